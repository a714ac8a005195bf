package dev.hlslj.passes;

import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.OpKinds;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.ExecutionModel;
import dev.hlslj.spirv.grammar.Op;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds derivatives and discards in a module whose stages have none, under a condition that may never hold.
 *
 * <p>Code that is shared between stages is written that way, and is legal if optimizing removes the branch.
 */
final class StageMisfits {
    private boolean allowsDerivatives;
    private final Set<IrFunction> guarded = new HashSet<>();
    private final Set<IrFunction> unguarded = new HashSet<>();
    private final Job job;

    private StageMisfits(Job job) {
        this.job = job;
    }

    static boolean areGuarded(Job job, IrModule module) {
        StageMisfits search = new StageMisfits(job);
        for (IrEntryPoint entry : module.entryPoints) {
            int model = entry.model();
            search.allowsDerivatives = model == ExecutionModel.GLCompute
                    || model == ExecutionModel.MeshEXT
                    || model == ExecutionModel.TaskEXT;
            search.guarded.clear();
            search.unguarded.clear();
            if (model != ExecutionModel.Fragment && search.finds(entry.function().body, false, 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean finds(Region region, boolean conditional, int depth) {
        job.nesting.reach(depth);
        for (Instruction instruction : region.instructions) {
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    if (finds(inner, true, depth + 1)) {
                        return true;
                    }
                }
            } else if (instruction.op == Op.FunctionCall && instruction.operands[0] instanceof IrFunction callee) {
                if ((conditional ? guarded : unguarded).add(callee) && finds(callee.body, conditional, depth + 1)) {
                    return true;
                }
            } else if (conditional && isMisfit(instruction.op)) {
                return true;
            }
        }
        return false;
    }

    private boolean isMisfit(int op) {
        return OpKinds.discards(op) || (!allowsDerivatives && OpKinds.isDerivative(op));
    }
}
