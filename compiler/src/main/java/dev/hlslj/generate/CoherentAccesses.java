package dev.hlslj.generate;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.ImageTypes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Dim;
import dev.hlslj.spirv.grammar.ImageOperands;
import dev.hlslj.spirv.grammar.MemoryAccess;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.Scope;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Restates coherence for the Vulkan memory model, which wants it on each access and not on the variable.
 *
 * <p>Runs after legalizing, when every access names its global.
 */
final class CoherentAccesses {
    private final IrModule module;
    private final Set<Instruction> coherent = new HashSet<>();
    private final Set<Instruction> changing = new HashSet<>();

    private CoherentAccesses(IrModule module) {
        this.module = module;
    }

    static void run(IrModule module) {
        CoherentAccesses accesses = new CoherentAccesses(module);
        for (Node global : module.globals) {
            if (global instanceof Instruction variable && variable.has(Decoration.Coherent)) {
                accesses.coherent.add(variable);
            }
            if (global instanceof Instruction variable && variable.has(Decoration.Volatile)) {
                accesses.changing.add(variable);
            }
            if (!global.annotations().isEmpty()) {
                global.annotations()
                        .removeIf(annotation -> annotation.decoration() == Decoration.Coherent
                                || annotation.decoration() == Decoration.Volatile);
            }
        }
        for (IrFunction function : module.functions) {
            accesses.region(function.body);
        }
    }

    private void region(Region region) {
        for (Instruction instruction : region.instructions) {
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    region(inner);
                }
            }
            switch (instruction.op) {
                case Op.Load -> memory(instruction, 1, MemoryAccess.MakePointerVisible);
                case Op.Store -> memory(instruction, 2, MemoryAccess.MakePointerAvailable);
                case Op.ImageRead, Op.ImageSparseRead -> texel(instruction, 2, ImageOperands.MakeTexelVisible);
                case Op.ImageWrite -> texel(instruction, 3, ImageOperands.MakeTexelAvailable);
                default -> {}
            }
        }
    }

    private void memory(Instruction access, int maskAt, int coherence) {
        int storageClass = access.operands[0].type.storageClass();
        Instruction variable = variable(access.operands[0]);
        if (changing.contains(variable)) {
            add(access, maskAt, MemoryAccess.Volatile);
        } else if (storageClass == StorageClass.Workgroup) {
            add(access, maskAt, MemoryAccess.NonPrivatePointer | coherence, Scope.Workgroup);
        } else if (storageClass != StorageClass.UniformConstant && coherent.contains(variable)) {
            add(access, maskAt, MemoryAccess.NonPrivatePointer | coherence, Scope.QueueFamily);
        } else if (isWritableBuffer(variable, storageClass)) {
            // Barriers order only accesses that are not private.
            add(access, maskAt, MemoryAccess.NonPrivatePointer);
        }
    }

    private static boolean isWritableBuffer(Instruction variable, int storageClass) {
        if (storageClass != StorageClass.Uniform) {
            return storageClass == StorageClass.PhysicalStorageBuffer
                    || (storageClass == StorageClass.StorageBuffer && !variable.has(Decoration.NonWritable));
        }
        IrType block = variable.type.element().withoutArrays();
        return block.has(Decoration.BufferBlock) && !variable.has(Decoration.NonWritable);
    }

    private void texel(Instruction access, int maskAt, int coherence) {
        if (coherent.contains(variable(access.operands[0]))) {
            add(access, maskAt, ImageOperands.NonPrivateTexel | coherence, Scope.QueueFamily);
        } else if (ImageTypes.dim(access.operands[0].type) != Dim.SubpassData) {
            add(access, maskAt, ImageOperands.NonPrivateTexel);
        }
    }

    private static Instruction variable(Instruction part) {
        Instruction base = part;
        while (base.op == Op.AccessChain
                || base.op == Op.CopyObject
                || (base.op == Op.Load && base.type.op == Op.TypeImage)) {
            base = base.operands[0];
        }
        return base;
    }

    private void add(Instruction access, int maskAt, int bits, int scope) {
        add(access, maskAt, bits);
        access.operands = Arrays.copyOf(access.operands, access.operands.length + 1);
        access.operands[access.operands.length - 1] = module.constants.ofUint(scope);
    }

    private static void add(Instruction access, int maskAt, int bits) {
        int[] literals = Arrays.copyOf(access.literals, Math.max(access.literals.length, 1));
        literals[0] |= bits;
        access.withLiterals(maskAt, literals);
    }
}
