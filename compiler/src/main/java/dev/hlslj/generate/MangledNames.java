package dev.hlslj.generate;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;

/** Spells a function's name with the types of its parameters, as glslang's modules and tree do. */
public final class MangledNames {
    /** Structs that hold each other twice over would otherwise double the name at every level. */
    private static final int LONGEST = 1024;

    private MangledNames() {}

    public static String of(Function function) {
        StringBuilder name = new StringBuilder(function.name).append('(');
        for (int i = function.hasThis ? 1 : 0; i < function.parameters.size(); i++) {
            append(name, function.parameters.get(i).type);
            name.append(';');
        }
        return name.toString();
    }

    private static void append(StringBuilder name, Type type) {
        Type element = type.innermost();
        if (element instanceof StructType struct) {
            name.append("struct-").append(struct.name);
            members(name, struct);
        } else if (element instanceof ObjectType object) {
            object(name, object);
        } else if (element instanceof SimpleType) {
            name.append('1');
        } else {
            numeric(name, Trees.numeric(element));
        }
        for (Type outer = type; outer instanceof ArrayType array; outer = array.element) {
            name.append('[').append(Math.max(array.length, 0)).append(']');
        }
    }

    private static void members(StringBuilder name, StructType struct) {
        for (int i = 0; i < struct.fields.size() && name.length() < LONGEST; i++) {
            append(name.append('-'), struct.fields.get(i).type);
        }
        name.append('1');
    }

    private static void numeric(StringBuilder name, NumericType type) {
        name.append(type.isMatrix() ? "m" : type.isVector() ? "v" : "").append(letters(type.scalar));
        if (type.isMatrix()) {
            name.append(type.rows);
        }
        name.append(type.columns);
    }

    private static String letters(Scalar scalar) {
        return switch (scalar.stored()) {
            case BOOL -> "b";
            case INT16 -> "i16";
            case UINT16 -> "u16";
            case INT -> "i";
            case UINT -> "u";
            case INT64 -> "i64";
            case UINT64 -> "u64";
            case FLOAT16 -> "f16";
            case DOUBLE -> "d";
            default -> "f";
        };
    }

    private static void object(StringBuilder name, ObjectType object) {
        switch (object.kind.family) {
            case IMAGE, SAMPLED_IMAGE -> image(name, object);
            case SAMPLER -> name.append("p1");
            case STREAM -> append(name, object.element);
            case PATCH -> {
                append(name, object.element);
                name.append('[').append(object.count).append(']');
            }
            case STRUCTURED, RAW -> {
                append(name.append("block--"), object.element);
                name.append("[0]1");
            }
            case BLOCK -> members(name.append("block-"), (StructType) object.element);
            default -> name.append(object.kind.spelling).append('1');
        }
    }

    private static void image(StringBuilder name, ObjectType image) {
        ObjectKind kind = image.kind;
        Scalar texel = ImageFormats.texel(image);
        name.append(texel.isFloat() ? "" : letters(texel));
        boolean storage = kind.writable || kind.dimension == ObjectKind.Dimension.SUBPASS;
        name.append(kind.family == ObjectKind.Family.SAMPLED_IMAGE ? 's' : storage ? 'I' : 't');
        name.append(kind.arrayed ? "A" : "");
        name.append(
                switch (kind.dimension) {
                    case D1 -> '1';
                    case D3 -> '3';
                    case CUBE -> 'C';
                    case BUFFER -> 'B';
                    case SUBPASS -> 'P';
                    default -> '2';
                });
        if (image.element instanceof StructType struct) {
            name.append("-tx-").append(struct.name).append('-');
        } else if (image.element.componentCount() < 4) {
            name.append(image.element.componentCount());
        }
        name.append(kind.multisampled ? "M1" : "1");
    }
}
