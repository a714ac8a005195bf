package dev.hlslj.ir;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A SPIR-V type. {@link IrTypes} interns all but structs, so {@code ==} compares them.
 *
 * <p>{@link #parts} are the types that it names and {@link #literals} its numbers, each in SPIR-V's order. An array
 * has its {@link #lengthConstant} as well.
 */
public final class IrType extends Node {
    private static final int MOST_LEAVES = 1 << 30;

    /** The type of an instruction that has no result. */
    public static final IrType NONE = new IrType(Op.Nop, 0, new IrType[0], new int[0], null);

    public final IrType[] parts;
    public final int[] literals;
    public final @Nullable Instruction lengthConstant;

    /** Whether this is a {@linkplain #isHandle() handle}, or a struct or an array with one inside. */
    public final boolean holdsHandle;

    /** How many values that are neither structs nor arrays a value of this type holds, at most 2^30. */
    public final int leaves;

    /** A struct's member names, or none. */
    public List<String> memberNames = List.of();

    /** Where a struct's members are declared, or null. */
    public long @Nullable [] memberSpans;

    IrType(int op, int id, IrType[] parts, int[] literals, @Nullable Instruction lengthConstant) {
        super(op, id);
        this.parts = parts;
        this.literals = literals;
        this.lengthConstant = lengthConstant;
        boolean handle = isHandle();
        long count = 1;
        if (isAggregate()) {
            count = 0;
            for (IrType part : parts) {
                handle |= part.holdsHandle;
                count += part.leaves;
            }
            if (op != Op.TypeStruct) {
                count *= lengthConstant == null ? MOST_LEAVES : lengthConstant.literals[0];
            }
        }
        holdsHandle = handle;
        leaves = (int) Math.min(count, MOST_LEAVES);
    }

    /** Whether values name a resource or a variable. Vulkan lets no variable, composite or phi hold such a value. */
    public boolean isHandle() {
        return switch (op) {
            case Op.TypeImage, Op.TypeSampler, Op.TypeSampledImage -> true;
            case Op.TypeAccelerationStructureKHR, Op.TypeRayQueryKHR -> true;
            case Op.TypePointer -> storageClass() != StorageClass.PhysicalStorageBuffer;
            default -> false;
        };
    }

    /** Whether this is a struct or an array. */
    public boolean isAggregate() {
        return op == Op.TypeStruct || isArray();
    }

    public boolean isArray() {
        return op == Op.TypeArray || op == Op.TypeRuntimeArray;
    }

    /** The element of an array of any rank, or else this type. */
    public IrType withoutArrays() {
        IrType type = this;
        while (type.isArray()) {
            type = type.element();
        }
        return type;
    }

    /** A vector's component, a matrix's column, an array's element, a pointer's pointee or an image's texel. */
    public IrType element() {
        return parts[0];
    }

    /** The type at one index of a composite. */
    public IrType part(int index) {
        return parts[op == Op.TypeStruct ? index : 0];
    }

    /** How many parts a composite has; 0 for a runtime array, and 1 for what is no composite. */
    public int length() {
        return switch (op) {
            case Op.TypeVector, Op.TypeMatrix -> literals[0];
            case Op.TypeArray -> Objects.requireNonNull(lengthConstant).literals[0];
            case Op.TypeRuntimeArray -> 0;
            case Op.TypeStruct -> parts.length;
            default -> 1;
        };
    }

    /** A pointer's {@link StorageClass}. */
    public int storageClass() {
        return literals[0];
    }

    /** The scalar type of a scalar, a vector or a matrix. */
    public IrType component() {
        return op == Op.TypeVector || op == Op.TypeMatrix ? parts[0].component() : this;
    }

    public boolean isScalar() {
        return op == Op.TypeFloat || op == Op.TypeInt || op == Op.TypeBool;
    }

    public boolean isComposite() {
        return op == Op.TypeVector || op == Op.TypeMatrix || op == Op.TypeArray || op == Op.TypeStruct;
    }

    /** The arithmetic of {@link #component()}. */
    public Scalar scalar() {
        IrType type = component();
        if (type.op == Op.TypeBool) {
            return Scalar.BOOL;
        }
        int bits = type.literals[0];
        if (type.op == Op.TypeFloat) {
            return bits == 32 ? Scalar.FLOAT : bits == 16 ? Scalar.FLOAT16 : Scalar.DOUBLE;
        }
        if (type.literals[1] != 0) {
            return bits == 32 ? Scalar.INT : bits == 16 ? Scalar.INT16 : Scalar.INT64;
        }
        return bits == 32 ? Scalar.UINT : bits == 16 ? Scalar.UINT16 : Scalar.UINT64;
    }
}
