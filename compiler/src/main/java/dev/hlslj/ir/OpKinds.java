package dev.hlslj.ir;

import dev.hlslj.spirv.grammar.GlslStd450;
import dev.hlslj.spirv.grammar.ImageOperands;
import dev.hlslj.spirv.grammar.Op;

/** The families of opcodes that the passes and Vulkan's rules both tell apart. */
public final class OpKinds {
    private OpKinds() {}

    /** Whether an instruction reads or writes texels, so that its one literal is a mask of {@link ImageOperands}. */
    public static boolean accessesTexels(int op) {
        return (op >= Op.ImageSampleImplicitLod && op <= Op.ImageWrite) || isSparse(op);
    }

    public static boolean isSparse(int op) {
        return (op >= Op.ImageSparseSampleImplicitLod && op <= Op.ImageSparseDrefGather) || op == Op.ImageSparseRead;
    }

    /** Whether the opcode samples, gathers or fetches from an image that cannot be written. */
    public static boolean isSampling(int op) {
        return (op >= Op.ImageSampleImplicitLod && op <= Op.ImageDrefGather)
                || (op >= Op.ImageSparseSampleImplicitLod && op <= Op.ImageSparseDrefGather);
    }

    public static boolean isAtomic(int op) {
        return (op >= Op.AtomicLoad && op <= Op.AtomicXor)
                || op == Op.AtomicFAddEXT
                || op == Op.AtomicFMinEXT
                || op == Op.AtomicFMaxEXT;
    }

    public static boolean isInterpolation(Instruction instruction) {
        int number = instruction.glslNumber();
        return number >= GlslStd450.InterpolateAtCentroid && number <= GlslStd450.InterpolateAtOffset;
    }

    /** Whether the opcode works out a level of detail from neighbouring invocations. */
    public static boolean choosesLevel(int op) {
        return switch (op) {
            case Op.ImageSampleImplicitLod, Op.ImageSampleDrefImplicitLod, Op.ImageQueryLod -> true;
            case Op.ImageSparseSampleImplicitLod, Op.ImageSparseSampleDrefImplicitLod -> true;
            case Op.ImageSampleProjImplicitLod, Op.ImageSampleProjDrefImplicitLod -> true;
            default -> false;
        };
    }

    /** Whether the opcode takes differences between neighbouring invocations. */
    public static boolean isDerivative(int op) {
        return choosesLevel(op) || (op >= Op.DPdx && op <= Op.FwidthCoarse);
    }

    public static boolean discards(int op) {
        return op == Op.Kill || op == Op.TerminateInvocation || op == Op.DemoteToHelperInvocation;
    }
}
