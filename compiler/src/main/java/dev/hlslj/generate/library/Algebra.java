package dev.hlslj.generate.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.GlslStd450;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import java.util.List;

/**
 * What mixes the components of vectors and matrices.
 *
 * <p>SPIR-V has instructions only for floats, and no matrix with one row or column. The rest is written out.
 */
final class Algebra {
    /** A value seen as a matrix. With one row or one column it is a vector in the IR, and with both a scalar. */
    private record Grid(Instruction value, int rows, int columns) {}

    private final Emitter emitter;

    Algebra(Emitter emitter) {
        this.emitter = emitter;
    }

    Instruction emit(Expr.IntrinsicCall call) {
        List<Expr> arguments = call.arguments;
        Instruction first = emitter.value(arguments.get(0));
        NumericType shape = Trees.numeric(arguments.get(0).type);
        return switch (call.intrinsic) {
            case DOT -> dot(first, emitter.value(arguments.get(1)));
            case ANY -> vote(Op.Any, Op.LogicalOr, first);
            case ALL -> vote(Op.All, Op.LogicalAnd, first);
            case TRANSPOSE -> transpose(new Grid(first, shape.rows, shape.columns), emitter.type(call.type));
            case DETERMINANT -> determinant(first);
            default -> {
                NumericType left = Trees.numeric(arguments.get(1).type);
                yield product(
                        new Grid(emitter.value(arguments.get(1)), left.rows, left.columns),
                        new Grid(first, shape.length(), shape.isMatrix() ? shape.columns : 1),
                        Trees.numeric(call.type));
            }
        };
    }

    private Instruction dot(Instruction a, Instruction b) {
        IrBuilder builder = emitter.builder();
        if (!a.type.isScalar() && a.type.scalar().isFloat()) {
            return builder.value(Op.Dot, a.type.element(), a, b);
        }
        Instruction products = emitter.binary(BinaryOperator.MULTIPLY, a, b);
        Instruction sum = Rows.part(builder, products, 0);
        for (int i = 1; i < a.type.length(); i++) {
            sum = emitter.binary(BinaryOperator.ADD, sum, builder.extract(products, i));
        }
        return sum;
    }

    private Instruction vote(int op, int between, Instruction bools) {
        IrBuilder builder = emitter.builder();
        Instruction row = bools;
        if (Rows.isMatrix(bools.type)) {
            row = builder.extract(bools, 0);
            for (int i = 1; i < bools.type.length(); i++) {
                row = builder.value(between, row.type, row, builder.extract(bools, i));
            }
        }
        return row.type.isScalar() ? row : builder.value(op, row.type.element(), row);
    }

    private Instruction transpose(Grid matrix, IrType type) {
        IrBuilder builder = emitter.builder();
        if (!Rows.isMatrix(type)) {
            return matrix.value;
        }
        if (type.op == Op.TypeMatrix) {
            return builder.value(Op.Transpose, type, matrix.value);
        }
        Instruction[] rows = new Instruction[matrix.columns];
        for (int column = 0; column < rows.length; column++) {
            Instruction[] components = new Instruction[matrix.rows];
            for (int row = 0; row < components.length; row++) {
                components[row] = component(matrix, row, column);
            }
            rows[column] = Rows.assemble(builder, type.element(), components);
        }
        return Rows.assemble(builder, type, rows);
    }

    private Instruction determinant(Instruction matrix) {
        IrBuilder builder = emitter.builder();
        return matrix.type.isScalar()
                ? matrix
                : builder.extended(builder.module.glsl, GlslStd450.Determinant, matrix.type.component(), matrix);
    }

    /** HLSL's rows are SPIR-V's columns, so each instruction takes its operands in the reverse order. */
    private Instruction product(Grid left, Grid right, NumericType result) {
        IrBuilder builder = emitter.builder();
        IrType type = emitter.type(result);
        boolean leftIsMatrix = left.value.type.op == Op.TypeMatrix;
        boolean rightIsMatrix = right.value.type.op == Op.TypeMatrix;
        if (leftIsMatrix || rightIsMatrix) {
            int op = !leftIsMatrix ? Op.MatrixTimesVector : rightIsMatrix ? Op.MatrixTimesMatrix : Op.VectorTimesMatrix;
            return builder.value(op, type, right.value, left.value);
        }
        Instruction[] rows = new Instruction[left.rows];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = emitter.binary(BinaryOperator.MULTIPLY, row(right, 0), component(left, row, 0));
            for (int i = 1; i < left.columns; i++) {
                Instruction term = emitter.binary(BinaryOperator.MULTIPLY, row(right, i), component(left, row, i));
                rows[row] = emitter.binary(BinaryOperator.ADD, rows[row], term);
            }
        }
        return Rows.assemble(builder, type, rows);
    }

    private Instruction row(Grid matrix, int row) {
        return matrix.rows == 1 ? matrix.value : emitter.builder().extract(matrix.value, row);
    }

    private Instruction component(Grid matrix, int row, int column) {
        return Rows.part(emitter.builder(), row(matrix, row), column);
    }
}
