package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Removes the run-once switch around inlined or unrolled code, where its exits can do without one.
 *
 * <p>At the end of a function they become returns. Elsewhere, {@code if (c) exit; rest} becomes {@code if (c) ... else
 * rest}, as long as the phis that each level of that needs cost less than the switch.
 */
final class EarlyExits {
    private static final int MOST_LEVELS = 4;
    private static final int MOST_EXTRA_PHIS = 3;
    private static final int NEVER = 1 << 20;

    private final IrModule module;

    /** Whether a rewrite would now find more to do. */
    private boolean unfinished;

    private EarlyExits(IrModule module) {
        this.module = module;
    }

    /** Returns whether it has made anything that a rewrite could simplify further. */
    static boolean run(IrModule module) {
        EarlyExits pass = new EarlyExits(module);
        for (IrFunction function : module.functions) {
            pass.walk(function.body.instructions);
        }
        return pass.unfinished;
    }

    private void walk(List<Instruction> instructions) {
        for (int i = 0; i < instructions.size(); i++) {
            while (instructions.get(i) instanceof Construct once && runsOnce(once) && dissolve(once, instructions, i)) {
                instructions.remove(i);
                instructions.addAll(i, once.regions.get(0).instructions);
            }
            if (instructions.get(i) instanceof Construct construct) {
                for (Region region : construct.regions) {
                    walk(region.instructions);
                }
            }
        }
    }

    private static boolean runsOnce(Construct construct) {
        return construct.op == IrOp.Switch && construct.regions.size() == 1 && construct.regions.get(0).isDefault;
    }

    /** Rewrites the body of a switch so that it can take the switch's place, if that is possible. */
    private boolean dissolve(Construct once, List<Instruction> around, int at) {
        Region body = once.regions.get(0);
        if (around.get(at + 1).op == Op.Return && once.results.length == 0) {
            redirect(body, once, null);
            around.remove(at + 1);
            return true;
        }
        int levels = levels(body.instructions, 0, once, 0);
        if (levels > MOST_LEVELS || (levels - 1) * once.results.length > MOST_EXTRA_PHIS) {
            return false;
        }
        if (levels == 0 && !body.last().isBreakTo(once)) {
            return false;
        }
        nest(body, once, once, once.results);
        Instruction[] values = body.instructions.remove(body.instructions.size() - 1).operands;
        for (int i = 0; levels == 0 && i < values.length; i++) {
            once.results[i].op = Op.CopyObject;
            once.results[i].operands = new Instruction[] {values[i]};
            body.instructions.add(once.results[i]);
            unfinished = true;
        }
        return true;
    }

    /** How many constructs must be given results to carry the exits from here on, or {@link #NEVER}. */
    private static int levels(List<Instruction> instructions, int from, Construct once, int depth) {
        int at = firstThatExits(instructions, from, once);
        if (at < 0 || depth == MOST_LEVELS) {
            return at < 0 ? 0 : NEVER;
        }
        Construct inner = (Construct) instructions.get(at);
        boolean isLast = instructions.get(at + 1).op == Op.Unreachable;
        if (inner.op != IrOp.If || inner.results.length > 0) {
            return inner.op == IrOp.Switch && isLast && inner.results.length == 0 ? 1 : NEVER;
        }
        int count = isLast ? 1 : 1 + levels(instructions, at + 1, once, depth + 1);
        int passing = 2 - inner.regions.size();
        for (Region arm : inner.regions) {
            boolean passes = arm.last().isBreakTo(inner);
            passing += passes ? 1 : 0;
            count += !passes ? levels(arm.instructions, 0, once, depth + 1) : arm.instructions.size() == 1 ? 0 : NEVER;
        }
        return passing == (isLast ? 0 : 1) ? Math.min(count, NEVER) : NEVER;
    }

    /** Makes a region give its owner what it gave {@code once}, through a construct with these results if need be. */
    private void nest(Region region, Construct once, Construct owner, Instruction[] results) {
        List<Instruction> instructions = region.instructions;
        int at = firstThatExits(instructions, 0, once);
        if (at < 0) {
            redirect(region, once, owner);
            return;
        }
        Construct inner = (Construct) instructions.get(at);
        List<Instruction> rest = instructions.subList(at + 1, instructions.size());
        if (inner.op == IrOp.If && inner.regions.size() == 1) {
            module.region(inner).instructions.add(new Exit(IrOp.Break, inner));
        }
        for (Region part : inner.regions) {
            if (inner.op == IrOp.Switch) {
                redirect(part, once, inner);
                continue;
            }
            if (part.last().isBreakTo(inner)) {
                part.instructions.clear();
                part.instructions.addAll(rest);
            }
            nest(part, once, inner, phisLike(results));
        }
        rest.clear();
        inner.results = results;
        instructions.add(new Exit(IrOp.Break, owner, results.clone()));
    }

    private Instruction[] phisLike(Instruction[] phis) {
        Instruction[] made = new Instruction[phis.length];
        for (int i = 0; i < made.length; i++) {
            made[i] = module.instruction(IrOp.Phi, phis[i].type);
            made[i].span = phis[i].span;
        }
        return made;
    }

    /** Gives all exits to one construct another target, or without one makes them returns. */
    private void redirect(Region region, Construct from, @Nullable Construct to) {
        for (Instruction instruction : region.instructions) {
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    redirect(inner, from, to);
                }
            }
        }
        if (region.last() instanceof Exit exit && exit.isBreakTo(from)) {
            if (to != null) {
                exit.target = to;
            } else {
                Instruction end = module.instruction(Op.Return, IrType.NONE);
                end.span = exit.span;
                region.instructions.set(region.instructions.size() - 1, end);
            }
        }
    }

    /** The position of the first construct with an exit to {@code once} inside, or -1. */
    private static int firstThatExits(List<Instruction> instructions, int from, Construct once) {
        for (int i = from; i < instructions.size(); i++) {
            if (instructions.get(i) instanceof Construct construct) {
                for (Region region : construct.regions) {
                    if (region.last().isBreakTo(once) || firstThatExits(region.instructions, 0, once) >= 0) {
                        return i;
                    }
                }
            }
        }
        return -1;
    }
}
