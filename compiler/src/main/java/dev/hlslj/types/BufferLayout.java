package dev.hlslj.types;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every rule for placing data in a buffer. All sizes are in bytes. */
public final class BufferLayout {
    /** The ways to pack a buffer. */
    public enum Rule {
        /** GLSL's std140, strictly. */
        STD140(true),
        /** GLSL's std430, strictly. */
        STD430(false),
        /** std140, but a vector needs only its component's alignment, unless it would straddle 16 bytes. */
        RELAXED_STD140(true),
        /** std430, relaxed in the same way. */
        RELAXED_STD430(false),
        /**
         * glslang's constant buffers: relaxed std140, where a member may also follow right after an array's or a
         * matrix's last vector. A struct still takes as much room as in strict std140.
         */
        GLSLANG_CBUFFER(true),
        /** glslang's other buffers: relaxed std430, where a struct still takes as much room as in strict std430. */
        GLSLANG_STORAGE(false),
        /** glslang's push constants: as its other buffers, but the block's own members are placed strictly. */
        GLSLANG_PUSH_CONSTANTS(false),
        /** Direct3D's constant buffers. */
        D3D_CBUFFER(true),
        /** Everything aligned to its component, as in C and in Direct3D's structured buffers. */
        SCALAR(false);

        private final boolean roundsToRegisters;

        Rule(boolean roundsToRegisters) {
            this.roundsToRegisters = roundsToRegisters;
        }

        public boolean roundsToRegisters() {
            return roundsToRegisters;
        }
    }

    /** The structs that are a whole buffer. */
    public static final class Blocks {
        private final Set<StructType> structs = new HashSet<>();
        private final boolean alone;
        private @Nullable StructType looseConstants;

        /** {@code alone} says whether the members of other structs have their stated offsets ignored. */
        public Blocks(boolean alone) {
            this.alone = alone;
        }

        public void add(StructType struct) {
            structs.add(struct);
        }

        /**
         * Names the struct of the globals outside any buffer. Its members without a stated offset go after all those
         * with one, except under glslang's rule, which places them in order and strictly.
         */
        public void setLooseConstants(StructType struct) {
            looseConstants = struct;
        }
    }

    private static final int REGISTER = 16;

    /** A struct's members, by slot. {@code end} is where the last of them stops. */
    private record Members(int[] offsets, int alignment, int end) {}

    public final Rule rule;
    private final Map<StructType, Members> rowMajorStructs = new HashMap<>();
    private final Map<StructType, Members> columnMajorStructs = new HashMap<>();

    /** The strict layout that sizes this one's structs, under glslang's rules. */
    private final @Nullable BufferLayout strict;

    private final Blocks blocks;

    public BufferLayout(Rule rule, Blocks blocks) {
        this.rule = rule;
        this.blocks = blocks;
        boolean sizesStrictly =
                rule == Rule.GLSLANG_CBUFFER || rule == Rule.GLSLANG_STORAGE || rule == Rule.GLSLANG_PUSH_CONSTANTS;
        strict = sizesStrictly ? new BufferLayout(rule.roundsToRegisters ? Rule.STD140 : Rule.STD430, blocks) : null;
    }

    /** The offset of a field. {@code majority} is what the struct's own declaration passes down to its fields. */
    public int offset(StructType struct, Field field, Majority majority) {
        return members(struct, majority).offsets[field.slot];
    }

    /** The distance between the elements of an array of this type. */
    public int stride(Type element, Majority majority) {
        return stride(size(element, majority), alignment(element, majority));
    }

    private int stride(int size, int alignment) {
        // A stride cannot be zero, even for empty structs.
        return roundUp(size == 0 ? Integer.BYTES : size, compoundAlignment(alignment));
    }

    /** The distance between a matrix's rows if it is row-major, and otherwise between its columns. */
    public int matrixStride(NumericType matrix, Majority majority) {
        return stride(NumericType.of(matrix.scalar, vectorLength(matrix, majority)), majority);
    }

    /** The bytes from a value's start to where the next one may start. */
    public int size(Type type, Majority majority) {
        if (type instanceof NumericType numeric) {
            int bytes = numeric.scalar.stored().bits / 8;
            if (!isStrided(numeric, majority)) {
                return bytes * numeric.componentCount();
            }
            int length = vectorLength(numeric, majority);
            return repeated(numeric.componentCount() / length, matrixStride(numeric, majority), bytes * length);
        }
        if (type instanceof ArrayType array) {
            int each = size(array.element, majority);
            return repeated(array.length, stride(each, alignment(array.element, majority)), each);
        }
        if (type instanceof StructType struct) {
            Members members = members(struct, majority);
            int size = rule == Rule.D3D_CBUFFER ? members.end : roundUp(members.end, members.alignment);
            return strict == null ? size : Math.max(size, strict.size(struct, majority));
        }
        return type instanceof EnumType enumeration ? size(enumeration.underlying, majority) : Long.BYTES;
    }

    public int alignment(Type type, Majority majority) {
        if (type instanceof NumericType numeric) {
            return isStrided(numeric, majority)
                    ? compoundAlignment(vectorAlignment(numeric, vectorLength(numeric, majority)))
                    : vectorAlignment(numeric, numeric.componentCount());
        }
        if (type instanceof ArrayType array) {
            return compoundAlignment(alignment(array.element, majority));
        }
        if (type instanceof StructType struct) {
            return members(struct, majority).alignment;
        }
        return type instanceof EnumType enumeration ? alignment(enumeration.underlying, majority) : Long.BYTES;
    }

    /**
     * Whether a matrix of one row or one column is stored as an array of its components, {@link #matrixStride} apart,
     * and not as a vector. Direct3D gives each of its rows or columns a register.
     */
    public boolean isSpread(NumericType type, Majority majority) {
        return rule == Rule.D3D_CBUFFER
                && type.isMatrix()
                && type.componentCount() > 1
                && vectorLength(type, majority) == 1;
    }

    /** Whether a type is stored as several vectors. */
    private boolean isStrided(NumericType type, Majority majority) {
        return (type.rows > 1 && type.columns > 1) || isSpread(type, majority);
    }

    private static int vectorLength(NumericType matrix, Majority majority) {
        return majority == Majority.ROW_MAJOR ? matrix.columns : matrix.rows;
    }

    private int vectorAlignment(NumericType type, int length) {
        int bytes = type.scalar.stored().bits / 8;
        return rule == Rule.SCALAR || rule == Rule.D3D_CBUFFER ? bytes : bytes * (length == 3 ? 4 : length);
    }

    private int compoundAlignment(int alignment) {
        return rule.roundsToRegisters ? Math.max(alignment, REGISTER) : alignment;
    }

    private boolean padsTails() {
        return rule != Rule.D3D_CBUFFER && rule != Rule.GLSLANG_CBUFFER;
    }

    private int repeated(int count, int stride, int lastSize) {
        return count <= 0 ? 0 : (count - 1) * stride + (padsTails() ? stride : lastSize);
    }

    private Members members(StructType struct, Majority majority) {
        boolean isPushConstants = rule == Rule.GLSLANG_PUSH_CONSTANTS && blocks.structs.contains(struct);
        if (strict != null && (struct == blocks.looseConstants || isPushConstants)) {
            return strict.members(struct, majority);
        }
        Map<StructType, Members> known = majority == Majority.ROW_MAJOR ? rowMajorStructs : columnMajorStructs;
        Members members = known.get(struct);
        if (members == null) {
            members = place(struct, majority);
            known.put(struct, members);
        }
        return members;
    }

    private Members place(StructType struct, Majority outer) {
        int[] offsets = new int[struct.fields.size()];
        int alignment = 1;
        boolean statedFirst = struct == blocks.looseConstants && !blocks.alone;
        int next = statedFirst ? endOfStated(struct, outer) : 0;
        int end = 0;
        for (Field field : struct.fields) {
            if (field.opensSlot()) {
                Majority majority = field.qualifiers.majority.or(outer);
                int size = size(field.type, majority);
                int stated = blocks.alone && !blocks.structs.contains(struct) ? -1 : statedOffset(field);
                offsets[field.slot] = stated >= 0 ? stated : nextOffset(next, field.type, size, majority);
                next = statedFirst && stated >= 0 ? next : offsets[field.slot] + size;
                end = Math.max(end, offsets[field.slot] + size);
                alignment = Math.max(alignment, alignment(field.type, majority));
            }
        }
        return new Members(offsets, compoundAlignment(alignment), end);
    }

    private int endOfStated(StructType struct, Majority outer) {
        int end = 0;
        for (Field field : struct.fields) {
            if (statedOffset(field) >= 0) {
                end = Math.max(end, statedOffset(field) + size(field.type, field.qualifiers.majority.or(outer)));
            }
        }
        return end;
    }

    private static int statedOffset(Field field) {
        Attribute offset = field.qualifiers.attribute(AttributeKind.OFFSET);
        return offset != null ? offset.integer(0) : field.qualifiers.packOffset;
    }

    private int nextOffset(int free, Type type, int size, Majority majority) {
        boolean relaxed = rule != Rule.STD140 && rule != Rule.STD430 && rule != Rule.SCALAR;
        if (!relaxed || !(type instanceof NumericType numeric) || isStrided(numeric, majority)) {
            return roundUp(free, alignment(type, majority));
        }
        int bytes = numeric.scalar.stored().bits / 8;
        int offset = roundUp(free, strict != null && bytes > Float.BYTES ? alignment(type, majority) : bytes);
        boolean straddles =
                size <= REGISTER ? offset / REGISTER != (offset + size - 1) / REGISTER : offset % REGISTER != 0;
        return straddles ? roundUp(offset, REGISTER) : offset;
    }

    private static int roundUp(int value, int multiple) {
        return (value + multiple - 1) / multiple * multiple;
    }
}
