package dev.hlslj.ir;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An {@code if}, a loop or a {@code switch}: see {@link IrOp}. Its literals are SPIR-V's control mask. */
public final class Construct extends Instruction {
    public final List<Region> regions = new ArrayList<>(2);

    /** The values that its exits give to the code after it. */
    public Instruction[] results = NO_OPERANDS;

    /** The id of the block after the construct. */
    public int mergeLabel;

    /** The id of a loop's header block. */
    public int headerLabel;

    public Construct(int op, int control, Instruction... operands) {
        super(op, 0, IrType.NONE, operands);
        literals = new int[] {control};
    }

    /** The position of a switch's default region, or -1. */
    public int defaultRegion() {
        int index = regions.size() - 1;
        while (index >= 0 && !regions.get(index).isDefault) {
            index--;
        }
        return index;
    }

    @Override
    public Instruction[] receivers() {
        if (op == IrOp.Loop) {
            return regions.get(0).parameters;
        }
        if (operands.length == 1) {
            return NO_OPERANDS;
        }
        List<Instruction> all = new ArrayList<>();
        for (Region region : regions) {
            Collections.addAll(all, region.parameters);
        }
        return all.toArray(NO_OPERANDS);
    }
}
