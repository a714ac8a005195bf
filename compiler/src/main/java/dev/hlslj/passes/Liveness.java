package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the effects of a function depend on, through data and through control.
 *
 * <p>Everything is dead until shown to be live, so values that only feed one another around a loop die too. A store to
 * a local variable is live only if that variable is read. A loop that waits for another invocation is an effect.
 */
final class Liveness {
    private final Graph graph;

    /** The construct that each value or construct stands in, or that a phi belongs to. */
    private final @Nullable Construct[] owners;

    /** The reads, inside constructs, of memory that another invocation may be writing. */
    private final List<Instruction> polls = new ArrayList<>();

    private Liveness(IrModule module, boolean keepsLocals) {
        graph = new Graph(module);
        owners = new Construct[module.bound()];
        for (IrFunction function : module.functions) {
            for (int i = 0; keepsLocals && i < function.locals.size(); i++) {
                graph.reach(function.locals.get(i));
            }
            link(function.body, null);
        }
        spread();
    }

    static Liveness of(IrModule module, boolean keepsLocals) {
        Liveness liveness = new Liveness(module, keepsLocals);
        liveness.keepWaits(module, keepsLocals);
        return liveness;
    }

    /** A loop waits if keeping it would keep a read of shared memory, which a second search tries out. */
    private void keepWaits(IrModule module, boolean keepsLocals) {
        Liveness trial = null;
        for (Instruction poll : polls) {
            Construct loop = isLive(poll) ? null : loopAround(poll);
            if (loop != null) {
                trial = trial != null ? trial : new Liveness(module, keepsLocals);
                trial.keep(loop);
            }
        }
        for (int i = 0; trial != null && i < polls.size(); i++) {
            if (trial.isLive(polls.get(i))) {
                keep(polls.get(i));
            }
        }
    }

    private @Nullable Construct loopAround(Instruction value) {
        Construct owner = owners[value.id];
        while (owner != null && owner.op != IrOp.Loop) {
            owner = owners[owner.mergeLabel];
        }
        return owner;
    }

    /** Makes a value live, with all that it needs. */
    void keep(Instruction value) {
        if (value.id < owners.length) {
            graph.reach(value);
            spread();
        }
    }

    private void spread() {
        for (Instruction node = graph.advance(); node != null; node = graph.advance()) {
            graph.reach(owners[Graph.key(node)]);
            int count = node.operands.length;
            if (node instanceof Construct) {
                count = node.op == IrOp.Loop ? 0 : 1;
            }
            for (int i = 0; i < count; i++) {
                graph.reach(node.operands[i]);
            }
        }
    }

    /** Whether a value, a construct or a function is needed. */
    boolean isLive(Instruction node) {
        return graph.isReached(node);
    }

    /** Whether an instruction must stay, given that its region does. */
    boolean stays(Instruction instruction) {
        if (instruction.id != 0 || instruction instanceof Construct) {
            return isLive(instruction) || instruction.debugNumber() >= 0;
        }
        return isLocalStore(instruction) ? isLive(instruction.operands[0].base()) : instruction.op != Op.Nop;
    }

    private static boolean isLocalStore(Instruction instruction) {
        if (instruction.op != Op.Store) {
            return false;
        }
        Instruction base = instruction.operands[0].base();
        return base.op == Op.Variable && base.type.storageClass() == StorageClass.Function;
    }

    private void link(Region region, @Nullable Construct owner) {
        Instruction previous = null;
        for (Instruction instruction : region.instructions) {
            if (instruction instanceof Construct construct) {
                link(construct, owner);
            } else if (instruction instanceof Exit exit) {
                graph.add(exit.target, owner);
                if (linkArguments(exit) > 0) {
                    graph.add(exit.target, exit.operands[0]);
                }
            } else if (instruction.op == Op.Unreachable) {
                // What makes a place unreachable has to stay with it.
                depend(owner, previous instanceof Construct ? previous : null);
            } else if (isLocalStore(instruction)) {
                Instruction variable = instruction.operands[0].base();
                graph.add(variable, instruction.operands[0]);
                graph.add(variable, instruction.operands[1]);
                graph.add(variable, owner);
            } else {
                linkOperation(instruction, owner);
            }
            previous = instruction;
        }
    }

    private void depend(@Nullable Construct owner, @Nullable Instruction needed) {
        if (owner == null) {
            graph.reach(needed);
        } else {
            graph.add(owner, needed);
        }
    }

    private void linkOperation(Instruction instruction, @Nullable Construct owner) {
        boolean acts = Effect.of(instruction) == Effect.ACTS;
        if (instruction.id != 0) {
            owners[instruction.id] = owner;
            graph.reach(acts ? instruction : null);
            if (owner != null && Memory.polls(instruction)) {
                polls.add(instruction);
            }
        } else if (acts) {
            graph.reach(owner);
            for (Instruction operand : instruction.operands) {
                graph.reach(operand);
            }
        }
    }

    private void link(Construct construct, @Nullable Construct owner) {
        owners[construct.mergeLabel] = owner;
        own(construct.results, construct);
        linkArguments(construct);
        for (Region region : construct.regions) {
            own(region.parameters, construct);
            link(region, construct);
        }
    }

    private void own(Instruction[] phis, Construct construct) {
        for (Instruction phi : phis) {
            owners[phi.id] = construct;
        }
    }

    /** Returns how many operands come before the arguments. */
    private int linkArguments(Instruction edge) {
        Instruction[] phis = edge.receivers();
        int from = edge.operands.length - phis.length;
        for (int i = 0; i < phis.length; i++) {
            graph.add(phis[i], edge.operands[from + i]);
        }
        return from;
    }
}
