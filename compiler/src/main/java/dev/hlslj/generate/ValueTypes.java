package dev.hlslj.generate;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.generate.library.Rows;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.IrTypes;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Dim;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Placement;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Translates the types of values outside buffers.
 *
 * <p>A matrix's rows are SPIR-V's columns. One with a single row or column is a vector, and one whose components are
 * not floats is an array of its rows. A buffer is the pointer to its block.
 */
final class ValueTypes {
    // The values of an image type's Sampled operand.
    private static final int USED_WITH_SAMPLER = 1;
    private static final int USED_WITHOUT_SAMPLER = 2;

    final BufferTypes buffers;

    private final Job job;
    private final CodeRules rules;
    private final IrTypes types;
    private final Map<Type, IrType> known = new HashMap<>();

    ValueTypes(Job job, CodeRules rules, IrModule module) {
        this.job = job;
        this.rules = rules;
        this.types = module.types;
        this.buffers = new BufferTypes(job, rules, module, this);
    }

    IrType of(Type type) {
        if (type instanceof NumericType numeric && numeric.isScalar()) {
            return types.scalar(numeric.scalar);
        }
        IrType translated = known.get(type);
        if (translated == null) {
            translated = translate(type);
            known.put(type, translated);
        }
        return translated;
    }

    private IrType translate(Type type) {
        if (type instanceof NumericType numeric) {
            IrType component = types.scalar(numeric.scalar);
            return hasRows(numeric)
                    ? rows(types.vector(component, numeric.columns), numeric.rows)
                    : types.vector(component, numeric.componentCount());
        }
        if (type instanceof ArrayType array) {
            return types.array(of(array.element), array.length, 0);
        }
        if (type instanceof StructType struct) {
            IrType[] members = new IrType[slots(struct)];
            for (Field field : struct.fields) {
                if (field.opensSlot()) {
                    members[field.slot] = of(field.type);
                }
            }
            return struct(struct, members);
        }
        if (type instanceof ObjectType object) {
            return object(object);
        }
        return type instanceof EnumType enumeration ? of(enumeration.underlying) : types.simple(Op.TypeVoid);
    }

    /** Whether a numeric type is made of several vectors. */
    static boolean hasRows(NumericType type) {
        return type.rows > 1 && type.columns > 1;
    }

    /** The scalar type of a numeric value. */
    static Scalar scalar(IrType type) {
        return Rows.row(type).scalar();
    }

    static boolean isRelaxed(Type type) {
        return type.innermost() instanceof NumericType numeric && numeric.scalar.isMinimumPrecision();
    }

    IrType rows(IrType row, int count) {
        return row.component().op == Op.TypeFloat ? types.matrix(row, count) : types.array(row, count, 0);
    }

    /** The shape of a numeric IR type with another scalar. */
    IrType withScalar(IrType shape, Scalar scalar) {
        return Rows.isMatrix(shape)
                ? rows(withScalar(shape.element(), scalar), shape.length())
                : types.vector(types.scalar(scalar), shape.length());
    }

    static int slots(StructType struct) {
        return struct.fields.isEmpty() ? 0 : struct.fields.get(struct.fields.size() - 1).slot + 1;
    }

    /** A new struct with the names and the precisions of another's fields. */
    IrType struct(StructType struct, IrType[] members) {
        IrType type = types.struct(members);
        List<String> names = new ArrayList<>(members.length);
        long[] spans = new long[members.length];
        for (Field field : struct.fields) {
            if (field.opensSlot()) {
                names.add(field.isBase ? "" : field.name);
                spans[field.slot] = field.span;
                if (isRelaxed(field.type)) {
                    BufferTypes.decorate(type, field.slot, Decoration.RelaxedPrecision);
                }
            }
        }
        type.name = struct.name;
        type.memberNames = names;
        type.memberSpans = spans;
        return type;
    }

    private IrType object(ObjectType object) {
        return switch (object.kind.family) {
            case IMAGE, SAMPLED_IMAGE -> image(object, new Placement());
            case SAMPLER -> types.simple(Op.TypeSampler);
            case BLOCK, STRUCTURED, RAW ->
                types.pointer(buffers.storageClass(object.kind), buffers.block(null, object));
            case STREAM -> of(object.element);
            case PATCH -> types.array(of(object.element), object.count, 0);
            case ACCELERATION_STRUCTURE -> types.simple(Op.TypeAccelerationStructureKHR);
            case RAY_QUERY -> types.simple(Op.TypeRayQueryKHR);
            case POINTER -> buffers.pointer(object);
        };
    }

    /** An image as a variable with this placement declares it. */
    IrType image(ObjectType object, Placement placement) {
        int format = placement.imageFormat;
        ObjectKind kind = object.kind;
        IrType image = types.image(
                types.scalar(ImageFormats.texel(object)),
                dimension(kind),
                placement.depth ? 1 : rules.imageDepth,
                kind.arrayed ? 1 : 0,
                kind.multisampled ? 1 : 0,
                kind.writable || kind.dimension == ObjectKind.Dimension.SUBPASS
                        ? USED_WITHOUT_SAMPLER
                        : USED_WITH_SAMPLER,
                format != Placement.NONE ? format : ImageFormats.implied(object, job.settings, rules));
        return kind.family == ObjectKind.Family.SAMPLED_IMAGE || placement.combined ? types.sampledImage(image) : image;
    }

    private static int dimension(ObjectKind kind) {
        return switch (kind.dimension) {
            case D1 -> Dim.Dim1D;
            case D3 -> Dim.Dim3D;
            case CUBE -> Dim.Cube;
            case BUFFER -> Dim.Buffer;
            case SUBPASS -> Dim.SubpassData;
            default -> Dim.Dim2D;
        };
    }
}
