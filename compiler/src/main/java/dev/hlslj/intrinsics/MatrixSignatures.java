package dev.hlslj.intrinsics;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Type;

/** The signatures whose shapes no {@link Pattern} can say. */
final class MatrixSignatures {
    private MatrixSignatures() {}

    /** A vector is a row on the left and a column on the right. The operand that is too long is truncated. */
    static Resolution product(Type[] arguments) {
        NumericType left = arguments[0].asNumeric();
        NumericType right = arguments[1].asNumeric();
        if (left == null || right == null) {
            int wrong = left == null ? 0 : 1;
            return Refusal.ofArgument(Intrinsic.MUL, wrong, "a number", arguments[wrong]);
        }
        Scalar common = left.scalar.higher(right.scalar).concrete();
        Scalar scalar = common == Scalar.BOOL ? Scalar.INT : common;
        if (left.isScalar() || right.isScalar()) {
            NumericType result = (left.isScalar() ? right : left).with(scalar);
            return Signature.of(Intrinsic.MUL, result, left.with(scalar), right.with(scalar));
        }
        int inner = Math.min(left.columns, right.length());
        NumericType vector = NumericType.vector(scalar, inner);
        NumericType result;
        if (left.isMatrix() && right.isMatrix()) {
            result = NumericType.matrix(scalar, left.rows, right.columns);
        } else {
            result = NumericType.vector(scalar, left.isMatrix() ? left.rows : right.isMatrix() ? right.columns : 0);
        }
        return Signature.of(
                Intrinsic.MUL,
                result,
                left.isMatrix() ? NumericType.matrix(scalar, left.rows, inner) : vector,
                right.isMatrix() ? NumericType.matrix(scalar, inner, right.columns) : vector);
    }

    static Resolution transpose(Type argument) {
        if (!(argument instanceof NumericType matrix) || matrix.isVector()) {
            return Refusal.ofArgument(Intrinsic.TRANSPOSE, 0, "a matrix", argument);
        }
        Scalar scalar = matrix.scalar.concrete();
        NumericType result = matrix.isScalar() ? matrix : NumericType.matrix(scalar, matrix.columns, matrix.rows);
        return Signature.of(Intrinsic.TRANSPOSE, result.with(scalar), matrix.with(scalar));
    }

    static Resolution determinant(Type argument) {
        if (!(argument instanceof NumericType matrix) || matrix.isVector()) {
            return Refusal.ofArgument(Intrinsic.DETERMINANT, 0, "a matrix", argument);
        }
        Scalar scalar = matrix.scalar.isFloat() ? matrix.scalar.concrete() : Scalar.FLOAT;
        int size = Math.min(matrix.rows, matrix.columns);
        return Signature.of(Intrinsic.DETERMINANT, NumericType.scalar(scalar), NumericType.matrix(scalar, size, size));
    }
}
