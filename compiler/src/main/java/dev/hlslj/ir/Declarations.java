package dev.hlslj.ir;

import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.StorageClass;

/** Facts about global variables and their types. */
public final class Declarations {
    private Declarations() {}

    /** Whether variables of a storage class are bound through descriptors. */
    public static boolean isDescriptor(int storage) {
        return storage == StorageClass.UniformConstant
                || storage == StorageClass.Uniform
                || storage == StorageClass.StorageBuffer;
    }

    /** Whether variables of a storage class belong to one invocation. */
    public static boolean isLocal(int storage) {
        return storage == StorageClass.Function || storage == StorageClass.Private;
    }

    public static boolean isStageVariable(int storage) {
        return storage == StorageClass.Input || storage == StorageClass.Output;
    }

    /** Whether a block is a uniform buffer's. Before SPIR-V 1.3, storage buffers have the same storage class. */
    public static boolean isUniformBuffer(int storage, IrType block) {
        return storage == StorageClass.Uniform && !block.has(Decoration.BufferBlock);
    }

    /** A variable's name, or its block's if it has none. */
    public static String name(Instruction variable) {
        String name = variable.name == null || variable.name.isEmpty()
                ? variable.type.element().withoutArrays().name
                : variable.name;
        return name == null ? "" : name;
    }

    /** Whether variables of a storage class have explicit layouts, if they are structs or arrays of them. */
    public static boolean isLaidOut(int storage) {
        return storage == StorageClass.Uniform
                || storage == StorageClass.StorageBuffer
                || storage == StorageClass.PushConstant
                || storage == StorageClass.ShaderRecordBufferKHR
                || storage == StorageClass.PhysicalStorageBuffer;
    }
}
