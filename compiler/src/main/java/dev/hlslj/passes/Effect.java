package dev.hlslj.passes;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.OpKinds;
import dev.hlslj.spirv.grammar.GlslStd450;
import dev.hlslj.spirv.grammar.MemoryAccess;
import dev.hlslj.spirv.grammar.Op;

/** What an instruction does besides giving its value, which says how freely a pass may treat it. */
enum Effect {
    /** Depends on its operands alone, and is safe to run where the source would not have. */
    PURE,
    /** The same operands give the same value, but it must stay under the conditions that guard it. */
    GUARDED,
    /** Reads state that may change. It may be dropped if nothing uses it, but never shared. */
    READS,
    /** Tells a debugger something. It keeps its place in the order, but keeps no computation alive. */
    DESCRIBES,
    /** Stays where it is. Any instruction that is not listed is taken to be one of these. */
    ACTS;

    static Effect of(Instruction instruction) {
        int op = instruction.op;
        if (isArithmetic(op)) {
            boolean divides = op == Op.UDiv || op == Op.SDiv || (op >= Op.UMod && op <= Op.SMod);
            return divides || op == Op.VectorExtractDynamic || op == Op.VectorInsertDynamic ? GUARDED : PURE;
        }
        if (OpKinds.isSampling(op) || OpKinds.isDerivative(op)) {
            return GUARDED;
        }
        return switch (op) {
            case Op.Undef, Op.Nop, Op.CopyLogical, Op.SDot, Op.UDot, Op.SUDot -> PURE;
            case Op.AccessChain, Op.ArrayLength, Op.ImageTexelPointer, IrOp.CounterOf -> GUARDED;
            case Op.SampledImage, Op.Image, Op.ImageSparseTexelsResident, Op.ConvertUToAccelerationStructureKHR ->
                GUARDED;
            case Op.ImageQuerySizeLod, Op.ImageQuerySize, Op.ImageQueryLevels, Op.ImageQuerySamples -> GUARDED;
            case Op.ImageRead, Op.ImageSparseRead -> READS;
            case Op.Load -> isVolatile(instruction) ? ACTS : READS;
            case Op.ExtInst -> ofExtended(instruction);
            default -> ACTS;
        };
    }

    private static boolean isArithmetic(int op) {
        return (op >= Op.VectorExtractDynamic && op <= Op.Transpose) || (op >= Op.ConvertFToU && op <= Op.BitCount);
    }

    private static boolean isVolatile(Instruction load) {
        return load.literals.length > 0 && (load.literals[0] & MemoryAccess.Volatile) != 0;
    }

    private static Effect ofExtended(Instruction instruction) {
        int number = instruction.glslNumber();
        if (number == 0 && instruction.debugNumber() >= 0) {
            return DESCRIBES;
        }
        if (number == 0 || number == GlslStd450.Modf || number == GlslStd450.Frexp) {
            return ACTS;
        }
        return OpKinds.isInterpolation(instruction) ? GUARDED : PURE;
    }

    /** Whether an instruction is a function of its operands that every stage may have. */
    static boolean isComputation(Instruction instruction) {
        return isArithmetic(instruction.op) || of(instruction) == PURE;
    }
}
