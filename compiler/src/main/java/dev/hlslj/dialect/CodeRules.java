package dev.hlslj.dialect;

import dev.hlslj.Conventions;
import dev.hlslj.DebugInfo;

/** How the conventions differ in the types, names and instructions that are generated. */
public final class CodeRules {
    private static final int SPIRV_1_3 = 0x10300;
    private static final int SPIRV_1_4 = 0x10400;
    private static final int SPIRV_1_6 = 0x10600;

    /** What {@code discard} becomes. */
    public enum Discard {
        KILL,
        TERMINATE,
        DEMOTE
    }

    /**
     * Whether, among instructions that do the same, those of glslang's unoptimized listing are chosen, and not the
     * fewest: a vector is taken apart to build another, and a swizzle is stored one component at a time.
     */
    public final boolean glslangInstructions;

    /** Whether a local or a parameter that never changes is a value with no variable. */
    public final boolean unchangedVariablesAreValues;

    /** Whether the module has NonSemantic.Shader.DebugInfo.100. */
    public final boolean describesVariables;

    /** Whether an assignment's value is evaluated before the subscripts of its target, as C++ and DXC do. */
    public final boolean assignsRightToLeft;

    /** Whether globals that nothing mentions are declared all the same. */
    public final boolean declaresUnusedGlobals;

    /** Whether a function's name ends in the types of its parameters, and a block's is not {@code type.Name}. */
    public final boolean glslangNames;

    /** Whether an {@code inout} argument in memory that other invocations see is copied only where that shows. */
    public final boolean sharedArgumentsByReference;

    /** Whether writable buffers are in the StorageBuffer class, and not BufferBlocks in the Uniform class. */
    public final boolean storageBufferClass;

    /** Whether an image of {@code half} or minimum-precision texels has a 16-bit format. */
    public final boolean narrowImageFormats;

    /** Whether an image of three-component texels has the format with four, and not an unknown one. */
    public final boolean padsImageFormats;

    /** The depth operand of an image type: 0 for no depth image, and 2 for either. Vulkan ignores it. */
    public final int imageDepth;

    /** Whether each resource is decorated with the name of its HLSL type. */
    public final boolean namesResourceTypes;

    /** Whether {@code OpCopyLogical} changes layouts. The optimizer does better with the parts one by one. */
    public final boolean copiesLogically;

    /** Whether a vector, a struct or an array can be selected by one bool. */
    public final boolean selectsByScalar;

    public final Discard discard;

    public CodeRules(Settings settings) {
        boolean glslang = settings.conventions == Conventions.GLSLANG;
        boolean optimized = settings.optimization == Settings.Optimization.FULL;
        describesVariables = settings.debugInfo.compareTo(DebugInfo.RICH) >= 0;
        int version = settings.spirvVersion();
        glslangInstructions = glslang && !optimized;
        unchangedVariablesAreValues = optimized && !describesVariables;
        declaresUnusedGlobals = !optimized;
        glslangNames = glslang;
        assignsRightToLeft = !glslang;
        sharedArgumentsByReference = !glslangInstructions;
        storageBufferClass = version >= (glslang ? SPIRV_1_3 : SPIRV_1_4);
        narrowImageFormats = !glslang;
        padsImageFormats = glslang;
        namesResourceTypes = settings.reflectionDecorations && !glslang;
        imageDepth = glslang ? 0 : 2;
        selectsByScalar = version >= SPIRV_1_4;
        copiesLogically = version >= SPIRV_1_4 && glslangInstructions;
        if (settings.discardIsTerminate) {
            discard = version >= SPIRV_1_6 ? Discard.TERMINATE : Discard.KILL;
        } else {
            boolean demotes = settings.allowedExtensions.contains("SPV_EXT_demote_to_helper_invocation");
            discard = version >= SPIRV_1_6 || demotes ? Discard.DEMOTE : Discard.KILL;
        }
    }
}
