package dev.hlslj.random;

import dev.hlslj.random.Part.Action;
import dev.hlslj.random.Part.Place;
import java.util.ArrayList;
import java.util.List;

/** A random, well-defined HLSL program, which also runs in Java, without the compiler. Its seed decides it. */
final class RandomProgram {
    /** The words that every program can read from {@code seeds}, which the compiler does not know. */
    static final int[] SEEDS = {3, 0, -7, 1, 0x7FFFFFF1, 12, 0x9E3779B9, 2};

    final Context context;

    /** All its declarations and functions. */
    final Action text;

    private final Expressions expressions;
    private final Statements statements;
    private final List<Action> globals = new ArrayList<>();
    private final List<Cell> buffers = new ArrayList<>();
    private final Routine entry;

    RandomProgram(long seed, boolean modern, int slot) {

        this.context = new Context(seed, modern, slot);
        this.expressions = new Expressions(context);
        this.statements = new Statements(context);
        declare("static uint " + context.hash.name + " = 0u;\n");
        for (int i = context.below(4); i > 0; i--) {
            addAggregate();
        }
        for (int i = context.below(3); i > 0; i--) {
            addStatic(context.numeric());
        }
        addInputs();
        for (int i = context.below(4); i > 0; i--) {
            boolean pure = context.oneIn(3);
            Shape result = pure || context.oneIn(2) ? context.shape() : null;
            context.routines.add(addRoutine(
                    new Routine(context.name("f"), result instanceof Shape.Array ? Shape.Numeric.INT : result, pure),
                    List.of(),
                    false));
        }
        entry = addEntry();
        text = Action.sequence(globals);
    }

    private void declare(String declaration) {
        globals.add(Action.simple(declaration, List.of(), true, () -> {}));
    }

    private void addAggregate() {
        List<Shape> members = new ArrayList<>();
        for (int i = 1 + context.below(3); i > 0; i--) {
            Shape member = context.shape();
            members.add(member.size() > 12 ? context.numeric() : member);
        }
        Shape shape = new Shape.Array(members.get(0), members.get(0).size() > 6 ? 2 : 1 + context.below(4));
        if (context.oneIn(2)) {
            shape = new Shape.Struct(context.name("S"), members);
            StringBuilder text = new StringBuilder("struct " + shape + " {");
            for (int i = 0; i < members.size(); i++) {
                text.append(' ').append(members.get(i).declare("m" + i)).append(';');
            }
            declare(text + " };\n");
        }
        addStatic(shape);
        context.aggregates.add(shape);
    }

    private void addStatic(Shape shape) {
        boolean constant = context.oneIn(3);
        globals.add(statements.declare(
                new Cell(context.name("g"), shape, constant ? Cell.Role.READ_ONLY : Cell.Role.GLOBAL),
                constant ? "static const " : "static "));
    }

    private void addInputs() {
        for (int i = 0; i < 3; i++) {
            int at = context.below(SEEDS.length);
            Cell input = new Cell("seeds[" + at + "]", Shape.Numeric.UINT, Cell.Role.READ_ONLY);
            input.scalars[0] = SEEDS[at];
            context.scope.add(input);
        }
        for (String name : List.of("left", "right")) {
            buffers.add(new Cell(name, new Shape.Array(Shape.Numeric.UINT, Context.WORDS), Cell.Role.BUFFER));
        }
        context.scope.addAll(0, buffers);
    }

    /** The main routine has no parameters, and is longer and deeper than those that it calls. */
    private Routine addRoutine(Routine routine, List<Cell> memory, boolean isMain) {
        int outer = context.scope.size();
        context.routine = routine;
        context.callsLeft = 3;
        List<Action> body = new ArrayList<>();
        for (int i = isMain ? 0 : context.below(4); i > 0; i--) {
            routine.parameters.add(parameter(routine));
        }
        routine.parameters.stream()
                .filter(parameter -> parameter.direction() != Routine.Direction.OUT)
                .forEach(parameter -> context.scope.add(parameter.cell()));
        List<Cell> unset = new ArrayList<>(memory);
        routine.parameters.stream()
                .filter(parameter -> parameter.direction() == Routine.Direction.OUT)
                .forEach(parameter -> unset.add(parameter.cell()));
        for (Cell cell : unset) {
            body.add(statements.assign(cell.whole(), expressions.of(cell.shape, 1), false));
            context.scope.add(cell);
        }
        body.add(statements.block(isMain ? 6 : 3, isMain ? 3 : 2, false));
        if (routine.result != null) {
            body.add(statements.leave(false));
        }
        context.scope.subList(outer, context.scope.size()).clear();
        routine.body = Action.sequence(body);
        define(routine);
        return routine;
    }

    private void define(Routine routine) {
        String parameters = String.join(
                ", ",
                routine.parameters.stream().map(Routine.Parameter::declare).toList());
        String head = (routine.result == null ? "void" : routine.result) + " " + routine.name + "(" + parameters + ")";
        globals.add(Action.simple(head + " {\n$}\n", List.of(routine.body), true, () -> {}));
    }

    private Routine.Parameter parameter(Routine routine) {
        if (context.oneIn(8)) {
            return new Routine.Parameter(
                    new Cell(context.name("b"), buffers.get(0).shape, Cell.Role.BUFFER), Routine.Direction.IN);
        }
        Routine.Direction direction =
                routine.isPure ? Routine.Direction.IN : context.any(List.of(Routine.Direction.values()));
        return new Routine.Parameter(new Cell(context.name("p"), context.shape(), Cell.Role.LOCAL), direction);
    }

    /** The entry runs a body that may use a structured buffer and groupshared memory, and then observes all globals. */
    private Routine addEntry() {
        List<Cell> memory = new ArrayList<>();
        if (context.oneIn(2)) {
            Shape shape = context.shape();
            declare("struct Record" + context.slot + " { " + shape.declare("data") + "; };\nRWStructuredBuffer<Record"
                    + context.slot + "> records" + context.slot + ";\n");
            memory.add(new Cell("records" + context.slot + "[1].data", shape, Cell.Role.GLOBAL));
        }
        if (context.oneIn(4)) {
            memory.add(new Cell(context.name("shared"), context.shape(), Cell.Role.GLOBAL));
            Cell shared = memory.get(memory.size() - 1);
            declare("groupshared " + shared.shape.declare(shared.name) + ";\n");
        }
        Routine body = addRoutine(new Routine(context.name("body"), null, false), memory, true);
        List<Action> actions = new ArrayList<>(
                List.of(Action.simple(body.name + "();\n", List.of(), false, () -> body.call(List.of()))));
        memory.addAll(context.scope);
        memory.stream()
                .filter(cell -> cell.role == Cell.Role.GLOBAL)
                .forEach(cell -> observeAll(cell.whole(), actions));
        actions.add(Action.simple(
                "results[" + context.slot + "] = " + context.hash.name + " + ticks[" + context.slot + "];\n",
                List.of(),
                false,
                () -> {}));
        Routine run = new Routine("run" + context.slot, null, false);
        run.body = Action.sequence(actions);
        define(run);
        return run;
    }

    private void observeAll(Place place, List<Action> actions) {
        if (place.shape instanceof Shape.Struct struct) {
            for (int i = 0; i < struct.members().size(); i++) {
                observeAll(Selection.member(struct, i).from(place), actions);
            }
        } else if (place.shape instanceof Shape.Array array) {
            for (int i = 0; i < array.length(); i++) {
                observeAll(Selection.element(array.element(), i).from(place), actions);
            }
        } else {
            actions.add(statements.observe(place.read()));
        }
    }

    /** Runs the program in Java. Gives its result, and then its words of {@code left} and of {@code right}. */
    int[][] run() {
        context.hash.scalars[0] = 0;
        context.ticks.scalars[0] = 0;

        buffers.forEach(buffer -> buffer.scalars = SEEDS.clone());
        text.run();
        entry.call(List.of());
        return new int[][] {
            {context.hash.scalars[0] + context.ticks.scalars[0]}, buffers.get(0).scalars, buffers.get(1).scalars
        };
    }
}
