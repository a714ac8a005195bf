package dev.hlslj.check;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.StructType;
import java.util.List;

/** A cast sees the words that hold bit fields, rather than the fields: that is how shaders pack and unpack them. */
final class BitFields {
    private BitFields() {}

    /** The word that holds the bit field with this index, which opens its slot, and those after it. */
    static Expr word(Expr struct, int first) {
        long span = struct.span;
        List<Field> fields = ((StructType) struct.type).fields;
        NumericType type = Trees.numeric(fields.get(first).type);
        Expr word = Nodes.zero(span, type);
        for (int i = first; i < fields.size() && fields.get(i).slot == fields.get(first).slot; i++) {
            Field field = fields.get(i);
            Expr mask = Nodes.scalar(span, type.scalar, type.scalar.fromLong(-1L >>> (Long.SIZE - field.bitWidth)));
            Expr value = Nodes.convert(Nodes.member(span, struct, i), type);
            Expr masked = Nodes.binary(span, type, BinaryOperator.BIT_AND, value, mask);
            Expr placed = shifted(masked, BinaryOperator.SHIFT_LEFT, field);
            word = i == first ? placed : Nodes.binary(span, type, BinaryOperator.BIT_OR, word, placed);
        }
        return word;
    }

    /** The value of a bit field in a word, with the higher bits still on it. */
    static Expr extract(Expr word, Field field) {
        Expr bits = Nodes.convert(word, Trees.numeric(field.type));
        return Nodes.retype(shifted(bits, BinaryOperator.SHIFT_RIGHT, field), field.type);
    }

    private static Expr shifted(Expr value, BinaryOperator shift, Field field) {
        NumericType type = (NumericType) value.type;
        Expr distance = Nodes.scalar(value.span, type.scalar, field.bitOffset);
        return field.bitOffset == 0 ? value : Nodes.binary(value.span, type, shift, value, distance);
    }
}
