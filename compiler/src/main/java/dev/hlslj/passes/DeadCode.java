package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.Region;
import java.util.Arrays;
import java.util.List;

/** Removes the instructions, constructs, phis and local variables that {@link Liveness} does not find live. */
final class DeadCode {
    private final Liveness liveness;

    private DeadCode(Liveness liveness) {
        this.liveness = liveness;
    }

    static Liveness run(IrModule module, boolean keepsLocals) {
        Liveness liveness = Liveness.of(module, keepsLocals);
        if (module.hasDebugInfo()) {
            DebugSalvage.run(module, liveness);
        }
        DeadCode pass = new DeadCode(liveness);
        for (IrFunction function : module.functions) {
            pass.sweep(function.body.instructions);
            pass.sweep(function.locals);
        }
        return liveness;
    }

    private void sweep(List<Instruction> instructions) {
        int kept = 0;
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            if (liveness.stays(instruction)) {
                instructions.set(kept++, instruction);
                if (instruction instanceof Construct construct) {
                    sweep(construct);
                } else if (instruction instanceof Exit) {
                    sweepArguments(instruction);
                }
            }
        }
        instructions.subList(kept, instructions.size()).clear();
    }

    /** The phis go last, because each exit finds its arguments' receivers by position. */
    private void sweep(Construct construct) {
        sweepArguments(construct);
        for (Region region : construct.regions) {
            sweep(region.instructions);
        }
        for (Region region : construct.regions) {
            region.parameters = select(region.parameters, region.parameters);
        }
        construct.results = select(construct.results, construct.results);
    }

    private void sweepArguments(Instruction edge) {
        edge.operands = select(edge.operands, edge.receivers());
    }

    /** The values, less those among the last ones whose phi is dead. */
    private Instruction[] select(Instruction[] values, Instruction[] phis) {
        if (phis.length == 0) {
            return values;
        }
        Instruction[] kept = values.clone();
        int from = values.length - phis.length;
        int count = from;
        for (int i = 0; i < phis.length; i++) {
            if (liveness.isLive(phis[i])) {
                kept[count++] = values[from + i];
            }
        }
        return count == values.length ? values : Arrays.copyOf(kept, count);
    }
}
