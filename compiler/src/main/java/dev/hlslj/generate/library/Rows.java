package dev.hlslj.generate.library;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Op;

/** SPIR-V's instructions take scalars and vectors, so a matrix goes through them one row at a time. */
public final class Rows {
    static final int NO_LITERAL = -1;

    private Rows() {}

    /** Whether a type is a matrix of HLSL with several rows and columns. One that is not of floats is an array. */
    public static boolean isMatrix(IrType type) {
        return type.op == Op.TypeMatrix || type.op == Op.TypeArray;
    }

    /** The type of a matrix's row, or a scalar's or a vector's own. */
    public static IrType row(IrType type) {
        return isMatrix(type) ? type.element() : type;
    }

    /** One instruction, or one for each row. Any literal follows the first operand. */
    static Instruction apply(IrBuilder builder, int op, int literal, IrType type, Instruction... operands) {
        if (!isMatrix(type)) {
            Instruction instruction = builder.value(op, type, operands);
            return literal == NO_LITERAL ? instruction : instruction.withLiterals(1, literal);
        }
        Instruction[] rows = new Instruction[type.length()];
        for (int row = 0; row < rows.length; row++) {
            Instruction[] parts = new Instruction[operands.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = isMatrix(operands[i].type) ? builder.extract(operands[i], row) : operands[i];
            }
            rows[row] = apply(builder, op, literal, type.element(), parts);
        }
        return builder.value(Op.CompositeConstruct, type, rows);
    }

    /** A composite from its parts, of which there is one for a scalar. */
    static Instruction assemble(IrBuilder builder, IrType type, Instruction... parts) {
        return parts.length == 1 ? parts[0] : builder.value(Op.CompositeConstruct, type, parts);
    }

    /** A part of a composite, or a scalar itself. */
    static Instruction part(IrBuilder builder, Instruction value, int index) {
        return value.type.isScalar() ? value : builder.extract(value, index);
    }
}
