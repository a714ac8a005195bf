package dev.hlslj.dump;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.generate.ImageFormats;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.Majority;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Register;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;

/** How glslang's tree spells a type, less its qualifiers. It stores a matrix's rows as columns, as SPIR-V does. */
final class TypeSpellings {
    static final String PRECISE = " noContraction";

    private TypeSpellings() {}

    static String of(Type type) {
        return of(type, false);
    }

    /** In a buffer, a struct's members show the layouts that they state. */
    static String of(Type type, boolean inBuffer) {
        StringBuilder text = new StringBuilder();
        append(text, type, inBuffer);
        return text.toString();
    }

    /** What comes before the element type of an array. */
    static String dimensions(Type type) {
        StringBuilder text = new StringBuilder();
        for (Type outer = type; outer instanceof ArrayType array; outer = array.element) {
            text.append(array.isUnsized() ? "unsized 1" : Integer.toString(array.length))
                    .append("-element array of ");
        }
        return text.toString();
    }

    private static void append(StringBuilder text, Type type, boolean inBuffer) {
        text.append(dimensions(type));
        Type element = type.innermost();
        if (element instanceof StructType struct) {
            text.append("structure{");
            for (int i = 0; i < struct.fields.size(); i++) {
                Field field = struct.fields.get(i);
                text.append(i == 0 ? "" : ", ")
                        .append(memberQualifiers(field, inBuffer))
                        .append(' ');
                append(text, field.type, inBuffer);
                text.append(' ').append(field.name);
            }
            text.append('}');
        } else if (element instanceof ObjectType object) {
            object(text, object);
        } else if (element instanceof SimpleType) {
            text.append(element);
        } else {
            NumericType numeric = Trees.numeric(element);
            text.append(numeric.scalar.isMinimumPrecision() ? "mediump " : "");
            if (numeric.isMatrix()) {
                text.append(numeric.rows).append('X').append(numeric.columns).append(" matrix of ");
            } else if (numeric.isVector()) {
                text.append(numeric.columns).append("-component vector of ");
            }
            text.append(scalar(numeric.scalar));
        }
    }

    /** The qualifiers of a member of a struct that is no block. */
    static String memberQualifiers(Field field, boolean inBuffer) {
        return (inBuffer ? statedLayout(field) : "") + (field.qualifiers.has(Modifier.PRECISE) ? PRECISE : "")
                + " temp";
    }

    static String statedLayout(Field field) {
        Majority majority = field.qualifiers.majority;
        Register register = field.qualifiers.register;
        String binding = register == null || register.kind() == 'c' ? "" : " binding=" + register.number();
        String stated = binding + (majority == Majority.INHERITED ? "" : " " + majority(majority)) + offset(field);
        return stated.isEmpty() ? "" : "layout(" + stated + ")";
    }

    static String offset(Field field) {
        Attribute attribute = field.qualifiers.attribute(AttributeKind.OFFSET);
        int offset = attribute != null ? attribute.integer(0) : field.qualifiers.packOffset;
        return offset < 0 ? "" : " offset=" + offset;
    }

    /** The parenthesized type of a function's definition or call. */
    static String result(Function function) {
        return (function.qualifiers.has(Modifier.STATIC) ? " ( global " : " ( temp ") + of(function.returnType) + ")";
    }

    static String majority(Majority majority) {
        return majority == Majority.ROW_MAJOR ? "column_major" : "row_major";
    }

    static String scalar(Scalar scalar) {
        return scalar.stored().spelling;
    }

    private static void object(StringBuilder text, ObjectType object) {
        switch (object.kind.family) {
            case IMAGE, SAMPLED_IMAGE -> text.append(image(object));
            case SAMPLER -> text.append("sampler");
            case STREAM -> append(text, object.element, false);
            case PATCH -> append(text.append(object.count).append("-element array of "), object.element, false);
            default -> text.append(object);
        }
    }

    private static String image(ObjectType image) {
        ObjectKind kind = image.kind;
        Scalar texel = ImageFormats.texel(image);
        String prefix = texel.isFloat() ? "" : texel.isSigned() ? "i" : "u";
        String samples = kind.multisampled ? "MS" : "";
        if (kind.dimension == ObjectKind.Dimension.SUBPASS) {
            return prefix + "subpassInput" + samples;
        }
        String noun = kind.family == ObjectKind.Family.SAMPLED_IMAGE ? "sampler" : kind.writable ? "image" : "texture";
        String dimension = switch (kind.dimension) {
            case D1 -> "1D";
            case D3 -> "3D";
            case CUBE -> "Cube";
            case BUFFER -> "Buffer";
            default -> "2D";
        };
        return prefix + noun + dimension + samples + (kind.arrayed ? "Array" : "");
    }

    /** The name of the GLSL constructor of a type. */
    static String constructor(Type type) {
        NumericType numeric = type.innermost().asNumeric();
        if (numeric == null) {
            return "structure";
        }
        Scalar scalar = numeric.scalar.stored();
        if (!numeric.isMatrix() && numeric.columns == 1) {
            return scalar == Scalar.INT64 ? "int64" : scalar == Scalar.UINT64 ? "uint64" : scalar.spelling;
        }
        String prefix = switch (scalar) {
            case BOOL -> "b";
            case INT -> "i";
            case UINT -> "u";
            case INT16 -> "i16";
            case UINT16 -> "u16";
            case INT64 -> "i64";
            case UINT64 -> "u64";
            case FLOAT16 -> "f16";
            case DOUBLE -> "d";
            default -> "";
        };
        if (!numeric.isMatrix()) {
            return prefix + "vec" + numeric.columns;
        }
        return prefix + "mat" + numeric.rows + (numeric.rows == numeric.columns ? "" : "x" + numeric.columns);
    }
}
