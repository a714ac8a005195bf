package dev.hlslj.passes;

import dev.hlslj.ir.Instruction;
import dev.hlslj.spirv.grammar.ImageOperands;
import dev.hlslj.spirv.grammar.Op;
import org.jspecify.annotations.Nullable;

/** Finds the texel offset among the operands of a sampling instruction. Only a gather's may vary at run time. */
final class TexelOffset {
    private static final int ANY = ImageOperands.ConstOffset | ImageOperands.Offset;

    private TexelOffset() {}

    private static @Nullable Instruction operand(Instruction sampling, Instruction[] operands) {
        int mask = sampling.literals.length == 0 ? 0 : sampling.literals[0];
        if ((mask & ANY) == 0) {
            return null;
        }
        int before = Integer.bitCount(mask & (ImageOperands.Bias | ImageOperands.Lod));
        return operands[sampling.literalsAt + before + ((mask & ImageOperands.Grad) != 0 ? 2 : 0)];
    }

    /** Whether an offset is known by the time the pipeline is made. */
    private static boolean isFixed(Instruction offset) {
        return offset.isConstant() || offset.isSpecializable();
    }

    /** The instruction's literals for new operands, whose offset may have become fixed. */
    static int[] literals(Instruction sampling, Instruction[] operands) {
        Instruction offset = operand(sampling, operands);
        if (offset == null) {
            return sampling.literals;
        }
        return new int[] {
            (sampling.literals[0] & ~ANY) | (isFixed(offset) ? ImageOperands.ConstOffset : ImageOperands.Offset)
        };
    }

    static boolean isLegal(Instruction sampling) {
        Instruction offset = operand(sampling, sampling.operands);
        if (offset == null) {
            return true;
        }
        if ((sampling.literals[0] & ImageOperands.Offset) == 0) {
            return isFixed(offset);
        }
        return switch (sampling.op) {
            case Op.ImageGather, Op.ImageDrefGather, Op.ImageSparseGather, Op.ImageSparseDrefGather -> true;
            default -> false;
        };
    }
}
