package dev.hlslj.ir;

import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Checks the rules that {@link Region}, {@link Exit} and {@link IrOp} state, and the types of memory accesses, calls
 * and phis. A broken rule is a bug in whatever made the module.
 */
public final class Verifier {
    private final boolean allowsFarExits;
    private final Set<Node> visible = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Instruction> scope = new ArrayList<>();
    private final Set<Integer> ids = new HashSet<>();

    /** The constructs around the present instruction, outermost first, and the region of each that it is in. */
    private final List<Construct> constructs = new ArrayList<>();

    private final List<Region> regions = new ArrayList<>();

    private Verifier(boolean allowsFarExits) {
        this.allowsFarExits = allowsFarExits;
    }

    /**
     * Throws an {@link IllegalStateException} for the first broken rule, and otherwise returns true, for an assertion.
     *
     * @param allowsFarExits whether a break may leave several loops and switches, as it may between passes
     */
    public static boolean verify(IrModule module, boolean allowsFarExits) {
        Verifier verifier = new Verifier(allowsFarExits);
        verifier.visible.addAll(module.globals);
        verifier.visible.addAll(module.texts);
        verifier.visible.addAll(module.functions);
        for (IrFunction function : module.functions) {
            function.parameters.forEach(verifier::define);
            function.locals.forEach(verifier::define);
            verifier.check(function.body, function);
            verifier.forget(0);
        }
        return true;
    }

    private static void require(boolean holds, Instruction where, String rule) {
        if (!holds) {
            throw new IllegalStateException("bad IR at %" + where.id + " = " + IrText.opName(where.op) + ": " + rule);
        }
    }

    private void define(Instruction value) {
        require(ids.add(value.id), value, "a value is defined once");
        visible.add(value);
        scope.add(value);
    }

    private void forget(int size) {
        while (scope.size() > size) {
            visible.remove(scope.remove(scope.size() - 1));
        }
    }

    private void check(Region region, IrFunction function) {
        require(!region.instructions.isEmpty(), function, "a region is not empty");
        int size = scope.size();
        for (Instruction instruction : region.instructions) {
            require(instruction.endsRegion() == (instruction == region.last()), instruction, "a region ends just once");
            require(instruction.op != IrOp.Phi, instruction, "a phi stands in no region");
            for (Instruction operand : instruction.operands) {
                require(visible.contains(operand), instruction, "its operand %" + operand.id + " is in scope");
            }
            checkArguments(instruction);
            if (instruction instanceof Construct construct) {
                check(construct, function);
            } else if (instruction instanceof Exit exit) {
                checkTarget(exit);
            } else {
                checkTypes(instruction, function);
                if (instruction.id != 0) {
                    define(instruction);
                }
            }
        }
        forget(size);
    }

    private void check(Construct construct, IrFunction function) {
        int count = construct.regions.size();

        boolean complete = switch (construct.op) {
            case IrOp.If -> count == 2 || (count == 1 && construct.results.length == 0);
            case IrOp.Loop -> count == 2;
            default -> construct.defaultRegion() >= 0 || construct.results.length == 0;
        };
        require(complete, construct, "a construct has all its regions");
        int size = scope.size();
        constructs.add(construct);
        for (Region region : construct.regions) {
            Arrays.stream(region.parameters).forEach(this::define);
            regions.add(region);
            check(region, function);
            regions.remove(regions.size() - 1);
            if (construct.op != IrOp.Loop) {
                forget(size);
            }
        }
        constructs.remove(constructs.size() - 1);
        forget(size);
        Arrays.stream(construct.results).forEach(this::define);
    }

    private static void checkArguments(Instruction edge) {
        if (!(edge instanceof Construct || edge instanceof Exit)) {
            return;
        }
        Instruction[] phis = edge.receivers();
        int from = switch (edge.op) {
            case IrOp.If, IrOp.Switch, IrOp.RepeatIf, IrOp.BreakUnless -> 1;
            default -> 0;
        };
        require(edge.operands.length == from + phis.length, edge, "there is one argument for each phi");
        for (int i = 0; i < phis.length; i++) {
            require(fits(edge.operands[from + i], phis[i].type), edge, "an argument has its phi's type");
        }
        boolean tests = from == 1 && edge.op != IrOp.Switch;
        require(!tests || edge.operands[0].type.op == Op.TypeBool, edge, "a condition is a bool");
    }

    private void checkTarget(Exit exit) {
        int level = constructs.lastIndexOf(exit.target);
        require(level >= 0, exit, "an exit is inside its target");
        int region = exit.target.regions.indexOf(regions.get(level));
        boolean direct = level == constructs.size() - 1;
        boolean isLoop = exit.target.op == IrOp.Loop;
        boolean placed = switch (exit.op) {
            case IrOp.Repeat, IrOp.RepeatIf -> isLoop && direct && region == 1;
            case IrOp.BreakUnless -> isLoop && direct && region == 0;
            case IrOp.Continue -> isLoop && region == 0;
            case IrOp.FallThrough -> direct && region + 1 < exit.target.regions.size();
            default -> exit.target.op == IrOp.If ? direct : !isLoop || region == 0;
        };
        require(placed, exit, "an exit stands in a region that may have it");
        for (Construct crossed : constructs.subList(level + 1, constructs.size())) {
            boolean mayCross = crossed.op == IrOp.If || (isLoop ? crossed.op == IrOp.Switch : allowsFarExits);
            require(mayCross, exit, "an exit leaves only the innermost loop or switch");
        }
    }

    private static void checkTypes(Instruction instruction, IrFunction function) {
        Instruction[] operands = instruction.operands;
        boolean agree = switch (instruction.op) {
            case Op.Load -> fits(instruction, operands[0].type.element());
            case Op.Store -> fits(operands[1], operands[0].type.element());
            case Op.ReturnValue -> fits(operands[0], function.type);
            case Op.Select -> fits(operands[1], instruction.type) && fits(operands[2], instruction.type);
            case Op.FunctionCall -> operands.length == ((IrFunction) operands[0]).parameters.size() + 1;
            default -> true;
        };
        require(agree, instruction, "its types agree");
    }

    /** Until it is legalized, a resource may stand in for one of another format or layout. */
    private static boolean fits(Instruction value, IrType type) {
        return value.type == type || (value.type.holdsHandle && type.holdsHandle);
    }
}
