package dev.hlslj.dialect;

import dev.hlslj.BufferPacking;
import dev.hlslj.Conventions;

/** How the conventions differ in the parts of a module that are not code. */
public final class ModuleRules {
    /** The version that {@code OpSource} gives: 660 is shader model 6.6. */
    public final int sourceVersion;

    /** Whether branches skip blocks that would do nothing. An unoptimized listing keeps those blocks. */
    public final boolean omitsIdleBlocks;

    /** Whether a packing that needs scalar block layout is worth a warning. It is not if the job asked for one. */
    public final boolean warnsOfScalarLayout;

    /** Whether quad operations in a thread group, and not only derivatives, make it say which threads are a quad. */
    public final boolean quadOperationsGroupThreads;

    /** Whether a hull shader's barrier may order the memory of its patch, as under the Vulkan memory model. */
    public final boolean patchIsMemoryScope;

    public ModuleRules(Settings settings) {
        patchIsMemoryScope = settings.vulkanMemoryModel;
        quadOperationsGroupThreads = settings.conventions != Conventions.GLSLANG;
        warnsOfScalarLayout = settings.packing != BufferPacking.SCALAR && settings.packing != BufferPacking.DIRECT3D;
        sourceVersion = settings.conventions == Conventions.GLSLANG ? 500 : settings.shaderModel * 10;
        omitsIdleBlocks = settings.optimization == Settings.Optimization.FULL;
    }
}
