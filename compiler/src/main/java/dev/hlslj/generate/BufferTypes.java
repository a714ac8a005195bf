package dev.hlslj.generate;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.IrTypes;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.tree.Buffers;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.BufferLayout;
import dev.hlslj.types.Field;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Translates the types of data in buffers, with their offsets and strides.
 *
 * <p>A bool is stored as a uint. SPIR-V has no layout for a matrix that is not of floats, so a column-major one is an
 * array of its columns: see {@link #isTransposed}.
 */
final class BufferTypes {
    /** What makes two translations of one type the same. Not a record: those are slow to hash for the first time. */
    private static final class Key {
        private final Type type;
        private final int variety;

        Key(Type type, BufferLayout.Rule rule, Majority majority, int use) {
            this.type = type;
            this.variety = use << 16 | rule.ordinal() << 8 | majority.ordinal();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.type == type && key.variety == variety;
        }

        @Override
        public int hashCode() {
            return type.hashCode() * 31 + variety;
        }
    }

    // The uses of a type, which tell keys apart.
    private static final int MEMBER = 0;
    private static final int POINTER = 1;
    private static final int UNIFORM_BLOCK = 2;
    private static final int STORAGE_BLOCK = 3;
    private static final int READ_ONLY_ELEMENTS = 4;
    private static final int WRITABLE_ELEMENTS = 5;
    private static final int READ_ONLY_WORDS = 6;
    private static final int WRITABLE_WORDS = 7;

    private final Job job;
    private final CodeRules rules;
    private final IrModule module;
    private final IrTypes types;
    private final ValueTypes values;
    private final Map<Key, IrType> known = new HashMap<>();
    private final Set<IrType> transposed = new HashSet<>();

    BufferTypes(Job job, CodeRules rules, IrModule module, ValueTypes values) {
        this.job = job;
        this.rules = rules;
        this.module = module;
        this.types = module.types;
        this.values = values;
    }

    /** Whether a type is a matrix whose first index chooses a column. */
    boolean isTransposed(IrType type) {
        return type.op == Op.TypeArray && transposed.contains(type);
    }

    int storageClass(ObjectKind buffer) {
        return buffer != ObjectKind.CONSTANT_BUFFER && rules.storageBufferClass
                ? StorageClass.StorageBuffer
                : StorageClass.Uniform;
    }

    /** A buffer's block, which has no name until a variable gives it one. Buffers of the same contents share it. */
    IrType block(@Nullable Variable variable, ObjectType buffer) {
        BufferLayout.Rule rule = Buffers.rule(job, variable, buffer);
        Majority majority = Buffers.majority(job, variable, buffer);
        ObjectKind kind = buffer.kind;
        boolean uniform = kind == ObjectKind.CONSTANT_BUFFER;
        boolean holdsStruct = kind.family == ObjectKind.Family.BLOCK;
        Key key = new Key(buffer.element, rule, majority, use(kind));
        IrType block = known.get(key);
        if (block == null) {
            BufferLayout layout = job.layouts.layout(rule);
            block = holdsStruct
                    ? struct((StructType) buffer.element, layout, majority)
                    : elements(buffer.element, layout, majority);
            block.name = "";
            block.decorate(uniform || rules.storageBufferClass ? Decoration.Block : Decoration.BufferBlock);
            if (!uniform && !kind.writable) {
                decorateMembers(block, Decoration.NonWritable);
            }
            known.put(key, block);
        }
        return block;
    }

    private static int use(ObjectKind buffer) {
        return switch (buffer.family) {
            case RAW -> buffer.writable ? WRITABLE_WORDS : READ_ONLY_WORDS;
            case STRUCTURED -> buffer.writable ? WRITABLE_ELEMENTS : READ_ONLY_ELEMENTS;
            default -> buffer == ObjectKind.CONSTANT_BUFFER ? UNIFORM_BLOCK : STORAGE_BLOCK;
        };
    }

    private IrType elements(Type element, BufferLayout layout, Majority majority) {
        IrType stored = of(element, layout, majority);
        IrType block = types.struct(types.distinctArray(stored, ArrayType.UNSIZED, layout.stride(element, majority)));
        if (rules.glslangNames) {
            block.memberNames = List.of("@data");
        }
        place(block, 0, element, 0, layout, majority);
        return block;
    }

    /** A {@code vk::BufferPointer}, whose pointee may hold pointers of the same type. */
    IrType pointer(ObjectType pointer) {
        BufferLayout layout = job.layouts.layout(job.layouts.rule(pointer.kind));
        Majority majority = pointer.majority.or(job.settings.majority);
        if (!(pointer.element instanceof StructType struct)) {
            return types.pointer(StorageClass.PhysicalStorageBuffer, of(pointer.element, layout, majority));
        }
        Key key = new Key(struct, layout.rule, majority, POINTER);
        IrType type = known.get(key);
        if (type == null) {
            type = types.forwardPointer(StorageClass.PhysicalStorageBuffer);
            known.put(key, type);
            type.parts[0] = struct(struct, layout, majority);
            // A type has to follow its pointee. The writer declares it forward where that holds it.
            module.globals.add(module.globals.remove(module.globals.lastIndexOf(type)));
        }
        return type;
    }

    private IrType of(Type type, BufferLayout layout, Majority majority) {
        if (type instanceof ArrayType array) {
            IrType element = of(array.element, layout, majority);
            return types.distinctArray(element, array.length, layout.stride(array.element, majority));
        }
        if (type instanceof StructType struct) {
            Key key = new Key(struct, layout.rule, majority, MEMBER);
            IrType stored = known.get(key);
            if (stored == null) {
                stored = struct(struct, layout, majority);
                known.put(key, stored);
            }
            return stored;
        }
        return type instanceof NumericType numeric ? numeric(numeric, layout, majority) : values.of(type);
    }

    private IrType numeric(NumericType type, BufferLayout layout, Majority majority) {
        boolean isWhole = ValueTypes.hasRows(type) ? type.scalar.isFloat() : !layout.isSpread(type, majority);
        return isWhole ? values.of(type.with(stored(type))) : vectors(type, layout, majority);
    }

    private static Scalar stored(NumericType type) {
        return type.scalar == Scalar.BOOL ? Scalar.UINT : type.scalar;
    }

    /** A matrix as an array of its rows or of its columns. */
    private IrType vectors(NumericType type, BufferLayout layout, Majority majority) {
        int length = majority == Majority.ROW_MAJOR ? type.columns : type.rows;
        IrType vector = values.of(NumericType.of(stored(type), length));
        IrType array = types.distinctArray(vector, type.componentCount() / length, layout.matrixStride(type, majority));
        if (ValueTypes.hasRows(type) && majority != Majority.ROW_MAJOR) {
            transposed.add(array);
        }
        return array;
    }

    private IrType struct(StructType struct, BufferLayout layout, Majority outer) {
        IrType[] members = new IrType[ValueTypes.slots(struct)];
        for (Field field : struct.fields) {
            if (field.opensSlot()) {
                Majority majority = field.qualifiers.majority.or(outer);
                members[field.slot] = sharesLastRow(struct, field, layout, outer)
                        ? rowArrays(field.type, layout)
                        : of(field.type, layout, majority);
            }
        }
        IrType type = values.struct(struct, members);
        for (Field field : struct.fields) {
            if (field.opensSlot()) {
                int offset = layout.offset(struct, field, outer);
                place(type, field.slot, field.type, offset, layout, field.qualifiers.majority.or(outer));
            }
        }
        return type;
    }

    /**
     * Whether another member is packed into the padding of a row-major matrix's last row. To Vulkan that padding is
     * part of a matrix, but not of an array, so the matrix is then declared as an array of its rows.
     */
    private static boolean sharesLastRow(StructType struct, Field field, BufferLayout layout, Majority outer) {
        if (!(field.type.innermost() instanceof NumericType matrix)
                || !ValueTypes.hasRows(matrix)
                || field.qualifiers.majority.or(outer) != Majority.ROW_MAJOR) {
            return false;
        }
        int start = layout.offset(struct, field, outer);
        int end = start + layout.size(field.type, Majority.ROW_MAJOR);
        int paddedEnd =
                start + field.type.componentCount() / matrix.columns * layout.matrixStride(matrix, Majority.ROW_MAJOR);
        for (int i = 0; end < paddedEnd && i < struct.fields.size(); i++) {
            int offset = layout.offset(struct, struct.fields.get(i), outer);
            if (offset >= end && offset < paddedEnd) {
                return true;
            }
        }
        return false;
    }

    private IrType rowArrays(Type type, BufferLayout layout) {
        return type instanceof ArrayType array
                ? types.distinctArray(
                        rowArrays(array.element, layout),
                        array.length,
                        layout.stride(array.element, Majority.ROW_MAJOR))
                : vectors((NumericType) type, layout, Majority.ROW_MAJOR);
    }

    private static void place(
            IrType struct, int member, Type type, int offset, BufferLayout layout, Majority majority) {
        IrType stored = struct.parts[member].withoutArrays();
        if (stored.op == Op.TypeMatrix && type.innermost() instanceof NumericType matrix) {
            decorate(struct, member, majority == Majority.ROW_MAJOR ? Decoration.ColMajor : Decoration.RowMajor);
            decorate(struct, member, Decoration.MatrixStride, layout.matrixStride(matrix, majority));
        }
        decorate(struct, member, Decoration.Offset, offset);
    }

    static void decorateMembers(IrType struct, int decoration) {
        for (int member = 0; member < struct.parts.length; member++) {
            decorate(struct, member, decoration);
        }
    }

    static void decorate(IrType struct, int member, int decoration, int... literals) {
        struct.annotate(new Annotation(member, decoration, literals, null, null));
    }
}
