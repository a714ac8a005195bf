package dev.hlslj.passes;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.SelectionControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the exits that inlining and unrolling leave legal in SPIR-V, where a break cannot cross a loop or a switch.
 *
 * <p>Such an exit leaves only the innermost one, which hands on a flag and the exit's operands as further results. A
 * test of the flag after that construct then continues the exit.
 */
final class FarExits {
    /** The loop or switch that is being walked, and the exits that leave it. */
    private static final class Level {
        final Construct construct;
        final List<Exit> own = new ArrayList<>();
        final List<Exit> far = new ArrayList<>();

        Level(Construct construct) {
            this.construct = construct;
        }
    }

    private final IrModule module;

    private FarExits(IrModule module) {
        this.module = module;
    }

    static void run(IrModule module) {
        FarExits pass = new FarExits(module);
        for (IrFunction function : module.functions) {
            pass.walk(function.body, null);
        }
    }

    private void walk(Region region, @Nullable Level level) {
        List<Instruction> instructions = region.instructions;
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            if (instruction instanceof Construct construct) {
                Level inner = construct.op == IrOp.If ? level : new Level(construct);
                for (Region part : construct.regions) {
                    walk(part, inner);
                }
                if (inner != level && inner != null && !inner.far.isEmpty()) {
                    route(inner, instructions, i + 1);
                }
            } else if (instruction instanceof Exit exit && level != null) {
                note(exit, level);
            }
        }
    }

    private static void note(Exit exit, Level level) {
        boolean givesResults = exit.op == IrOp.Break || exit.op == IrOp.BreakUnless || exit.op == IrOp.RepeatIf;
        if (givesResults && exit.target == level.construct) {
            level.own.add(exit);
        } else if (exit.op == IrOp.Break && exit.target.op == IrOp.Switch) {
            level.far.add(exit);
        }
    }

    /** Puts what continues the far exits at {@code after}, where the walk comes to it next. */
    private void route(Level level, List<Instruction> instructions, int after) {
        ensureDefault(level);
        while (!level.far.isEmpty()) {
            Construct target = level.far.get(0).target;
            boolean isOnlyWay = level.own.isEmpty() && allGoTo(level.far, target);
            Instruction[] added = redirect(level, target, !isOnlyWay);
            Exit onward = new Exit(IrOp.Break, target, Arrays.copyOf(added, target.results.length));
            onward.span = level.construct.span;
            if (isOnlyWay) {
                instructions.set(after, onward);
            } else {
                Construct test = module.construct(IrOp.If, SelectionControl.None, added[added.length - 1]);
                test.span = onward.span;
                module.region(test).instructions.add(onward);
                instructions.add(after, test);
            }
        }
    }

    private static boolean allGoTo(List<Exit> exits, Construct target) {
        for (Exit exit : exits) {
            if (exit.target != target) {
                return false;
            }
        }
        return true;
    }

    /** A switch that is to have results needs a region that gives them when no case matches. */
    private void ensureDefault(Level level) {
        Construct construct = level.construct;
        if (construct.op == IrOp.Switch && construct.defaultRegion() < 0) {
            Region rest = module.region(construct);
            rest.isDefault = true;
            level.own.add(new Exit(IrOp.Break, construct));
            rest.instructions.add(level.own.get(level.own.size() - 1));
        }
    }

    /** Makes the far exits to one target the level's own, and returns the results that this adds to it. */
    private Instruction[] redirect(Level level, Construct target, boolean flagged) {
        Construct construct = level.construct;
        Instruction no = module.constants.scalar(Scalar.BOOL, 0);
        Instruction[] padding = Instruction.concat(
                undefined(target.results), flagged ? new Instruction[] {no} : Instruction.NO_OPERANDS);
        for (Exit exit : level.own) {
            exit.operands = Instruction.concat(exit.operands, padding);
        }
        Instruction[] unused = undefined(construct.results);
        for (int i = 0; i < unused.length; i++) {
            // An earlier flag must read false.
            unused[i] = unused[i].type == no.type ? no : unused[i];
        }
        List<Exit> others = new ArrayList<>();
        for (Exit exit : level.far) {
            if (exit.target == target) {
                exit.target = construct;
                exit.operands = Instruction.concat(unused, exit.operands);
                if (flagged) {
                    exit.operands = Instruction.concat(exit.operands, module.constants.scalar(Scalar.BOOL, 1));
                }
                level.own.add(exit);
            } else {
                others.add(exit);
            }
        }
        level.far.clear();
        level.far.addAll(others);
        Instruction[] added = new Instruction[padding.length];
        for (int i = 0; i < added.length; i++) {
            added[i] = module.instruction(IrOp.Phi, padding[i].type);
        }
        construct.results = Instruction.concat(construct.results, added);
        return added;
    }

    private Instruction[] undefined(Instruction[] phis) {
        Instruction[] values = new Instruction[phis.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = module.constants.undefined(phis[i].type);
        }
        return values;
    }
}
