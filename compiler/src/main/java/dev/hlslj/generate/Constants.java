package dev.hlslj.generate;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.IrType;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;

/** Turns the flat components of a constant into nested IR constants. */
final class Constants {
    /** An array of more zeros than this is one {@code OpConstantNull}. */
    private static final int MOST_LISTED_ZEROS = 64;

    private final CodeRules rules;
    private final IrConstants constants;
    private final ValueTypes types;
    private long[] components = {};
    private int next;

    Constants(CodeRules rules, IrConstants constants, ValueTypes types) {
        this.rules = rules;
        this.constants = constants;
        this.types = types;
    }

    Instruction of(Expr.Constant constant) {
        components = constant.components;
        next = 0;
        return read(constant.type);
    }

    private Instruction read(Type type) {
        IrType translated = types.of(type);
        if (type instanceof StructType struct) {
            return struct(struct, translated);
        }
        if (type instanceof ArrayType array) {
            if (!rules.glslangInstructions && isManyZeros(array)) {
                next += array.componentCount();
                return constants.zero(translated);
            }
            Instruction[] elements = new Instruction[array.length];
            for (int i = 0; i < elements.length; i++) {
                elements[i] = read(array.element);
            }
            return constants.composite(translated, elements);
        }
        if (type instanceof ObjectType) {
            next++;
            return constants.undefined(translated);
        }
        return numeric(translated);
    }

    private boolean isManyZeros(ArrayType array) {
        if (array.componentCount() <= MOST_LISTED_ZEROS || !(array.innermost() instanceof NumericType)) {
            return false;
        }
        for (int i = 0; i < array.componentCount(); i++) {
            if (components[next + i] != 0) {
                return false;
            }
        }
        return true;
    }

    private Instruction numeric(IrType type) {
        if (type.isScalar()) {
            return constants.scalar(type.scalar(), components[next++]);
        }
        Instruction[] parts = new Instruction[type.length()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = numeric(type.element());
        }
        return constants.composite(type, parts);
    }

    private Instruction struct(StructType struct, IrType translated) {
        Instruction[] members = new Instruction[translated.length()];
        for (Field field : struct.fields) {
            if (field.isBitField()) {
                Scalar scalar = translated.parts[field.slot].scalar();
                long bits = (components[next++] & (-1L >>> -field.bitWidth)) << field.bitOffset;
                long earlier = field.opensSlot() ? 0 : members[field.slot].constant();
                members[field.slot] = constants.scalar(scalar, scalar.fromLong(earlier | bits));
            } else {
                members[field.slot] = read(field.type);
            }
        }
        return constants.composite(translated, members);
    }
}
