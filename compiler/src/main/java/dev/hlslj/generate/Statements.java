package dev.hlslj.generate;

import dev.hlslj.DebugInfo;
import dev.hlslj.generate.debug.DebugScopes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.LoopControl;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.SelectionControl;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.SimpleType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generates the body of one function. */
final class Statements {
    private final Generator generator;
    private final Function function;
    private final IrBuilder builder;
    private final ControlFlow flow;
    private final Expressions expressions;

    Statements(Generator generator, Function function, IrFunction code) {
        this.generator = generator;
        this.function = function;
        // glslang's listing gives a function the line of its opening brace.
        boolean atBrace = generator.rules.glslangInstructions && generator.job.settings.debugInfo == DebugInfo.LINES;
        code.span = atBrace && function.body != null ? function.body.span() : function.span;
        builder = new IrBuilder(generator.module, code);
        flow = new ControlFlow(builder);
        expressions = new Expressions(generator, function, builder, flow);
        expressions.at(function.span);
        if (generator.debug != null) {
            generator.debug.beginFunction(builder, function);
        }
    }

    void bindParameters(Functions.Passing[] passing) {
        for (int i = 0; i < passing.length; i++) {
            Instruction parameter = builder.function.parameters.get(i);
            expressions.places.bind(function.parameters.get(i), parameter, passing[i] != Functions.Passing.VALUE);
            if (generator.debug != null) {
                generator.debug.declare(builder, function.parameters.get(i), parameter, i + 1);
            }
        }
    }

    void body() {
        if (function.body != null) {
            statements(function.body.statements());
            if (generator.debug != null) {
                generator.debug.endFunction(builder, function.body.span());
            }
        }
        if (function.returnType == SimpleType.VOID) {
            builder.effect(Op.Return);
        } else {
            builder.effect(Op.ReturnValue, builder.value(Op.Undef, builder.function.type));
        }
    }

    void statement(@Nullable Stmt statement) {
        if (statement == null) {
            return;
        }
        expressions.at(statement.span());
        if (statement instanceof Stmt.Evaluate evaluate) {
            expressions.effect(evaluate.expression());
        } else if (statement instanceof Stmt.Declaration declaration) {
            declaration(declaration);
        } else if (statement instanceof Stmt.Block block) {
            block(block);
        } else if (statement instanceof Stmt.If branch) {
            branch(branch);
        } else if (statement instanceof Stmt.Return exit) {
            exit(exit);
        } else if (statement instanceof Stmt.Loop loop) {
            loop(loop);
        } else if (statement instanceof Stmt.Switch choice) {
            choice(choice);
        } else {
            switch (((Stmt.Jump) statement).kind()) {
                case BREAK -> flow.breakOut();
                case CONTINUE -> flow.continueLoop();
                case DISCARD -> expressions.discard();
            }
        }
    }

    void statements(List<Stmt> statements) {
        for (int i = 0; i < statements.size(); i++) {
            statement(statements.get(i));
        }
    }

    private void block(Stmt.Block block) {
        if (generator.debug == null) {
            statements(block.statements());
            return;
        }
        generator.debug.beginBlock(builder, block.span());
        statements(block.statements());
        generator.debug.endBlock(builder);
    }

    private void describe(DebugScopes debug, List<Variable> variables) {
        for (Variable variable : variables) {
            if (variable.storage == Storage.LOCAL && variable.value == null) {
                debug.declare(builder, variable, expressions.pointer(Trees.reference(variable)), 0);
            }
        }
    }

    private void declaration(Stmt.Declaration declaration) {
        if (generator.debug != null) {
            describe(generator.debug, declaration.variables());
        }
        for (Expr initializer : declaration.initializers()) {
            if (initializer instanceof Expr.Assign assign
                    && assign.target instanceof Expr.Reference local
                    && local.variable.storage == Storage.LOCAL
                    && generator.functions.isValue(local.variable, function)) {
                expressions.places.bind(local.variable, expressions.value(assign.value), false);
            } else {
                expressions.effect(initializer);
            }
        }
    }

    private void exit(Stmt.Return exit) {
        Expr result = exit.value();
        if (result == null || function.returnType == SimpleType.VOID) {
            if (result != null) {
                expressions.effect(result);
            }
            flow.terminate(Op.Return);
            return;
        }
        Instruction value = expressions.stored(result);
        boolean precise = function.qualifiers.has(Modifier.PRECISE);
        if (precise || value.type != builder.function.type) {
            value = expressions.memory.through(builder.function.type, precise ? Instruction.PRECISE : 0, value);
        }
        expressions.at(exit.span());
        flow.terminate(Op.ReturnValue, value);
    }

    private void branch(Stmt.If branch) {
        Instruction condition = expressions.value(branch.condition());
        expressions.at(branch.span());
        flow.beginIf(condition, selectionControl(branch.hint()));
        statement(branch.whenTrue());
        if (branch.whenFalse() != null) {
            flow.beginElse();
            statement(branch.whenFalse());
        }
        flow.endIf();
    }

    private void loop(Stmt.Loop loop) {
        statement(loop.start());
        Expr first = loop.form() == Stmt.Loop.Form.DO ? null : loop.condition();
        Expr last = loop.form() == Stmt.Loop.Form.DO ? loop.condition() : null;
        expressions.at(loop.span());
        flow.beginLoop(loopControl(loop.hint()), first != null);
        if (first != null) {
            flow.breakUnless(expressions.value(first));
        }
        statement(loop.body());
        flow.beginContinuing();
        if (loop.step() != null) {
            expressions.effect(loop.step());
        }
        flow.endLoop(last == null ? null : expressions.value(last));
    }

    private void choice(Stmt.Switch choice) {
        if (choice.sections().isEmpty()) {
            expressions.effect(choice.selector());
            return;
        }
        Instruction selector = expressions.value(choice.selector());
        expressions.at(choice.span());
        Region[] regions = flow.beginSwitch(
                selector, selectionControl(choice.hint()), choice.sections().size());
        boolean hasDefault = false;
        for (int i = 0; i < regions.length; i++) {
            Stmt.Switch.Section section = choice.sections().get(i);
            label(regions[i], section.labels());
            hasDefault |= regions[i].isDefault;
            flow.beginSection(regions[i]);
            statements(section.statements());
        }
        if (choice.sections().get(regions.length - 1).statements().isEmpty()) {
            flow.breakOut();
        }
        flow.endSwitch(hasDefault);
    }

    private static void label(Region region, List<Stmt.Switch.Label> labels) {
        long[] cases = new long[labels.size()];
        int count = 0;
        for (Stmt.Switch.Label label : labels) {
            if (label.value() == null) {
                region.isDefault = true;
            } else {
                cases[count++] = label.value().components[0];
            }
        }
        region.cases = Arrays.copyOf(cases, count);
    }

    private static int selectionControl(Stmt.Hint hint) {
        return hint == Stmt.Hint.FLATTEN
                ? SelectionControl.Flatten
                : hint == Stmt.Hint.BRANCH ? SelectionControl.DontFlatten : SelectionControl.None;
    }

    private static int loopControl(Stmt.Hint hint) {
        return hint == Stmt.Hint.UNROLL
                ? LoopControl.Unroll
                : hint == Stmt.Hint.LOOP ? LoopControl.DontUnroll : LoopControl.None;
    }
}
