package dev.hlslj.check;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;

/** {@code ==} and {@code !=} on structs and arrays, as a comparison of each component. */
final class AggregateEquality {
    private AggregateEquality() {}

    static boolean applies(BinaryOperator operator, Type left, Type right) {
        return (operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL)
                && left == right
                && ConversionRank.isAggregate(left)
                && !left.holdsObject();
    }

    static Expr compare(long span, BinaryOperator operator, Expr left, Expr right) {
        List<Expr> steps = new ArrayList<>();
        Expr equal = areEqual(span, held(left, steps), held(right, steps));
        steps.add(operator == BinaryOperator.EQUAL ? equal : Nodes.unary(span, UnaryOperator.LOGICAL_NOT, equal));
        return steps.size() == 1 ? steps.get(0) : new Expr.Sequence(span, NumericType.BOOL, steps);
    }

    private static Expr held(Expr value, List<Expr> steps) {
        if (Trees.isRepeatable(value)) {
            return value;
        }
        Expr copy = Trees.temporary(value.span, "compared", value.type);
        steps.add(Trees.assign(value.span, copy, value));
        return copy;
    }

    private static Expr areEqual(long span, Expr left, Expr right) {
        Type type = left.type;
        if (type instanceof StructType struct) {
            return partsAreEqual(span, left, right, 0, struct.fields.size());
        }
        if (type instanceof ArrayType array) {
            return partsAreEqual(span, left, right, 0, array.length);
        }
        if (type instanceof NumericType numeric && !numeric.isScalar()) {
            return partsAreEqual(span, left, right, 0, numeric.length());
        }
        NumericType scalar = type instanceof ObjectType ? NumericType.scalar(Scalar.UINT64) : Trees.numeric(type);
        return Nodes.binary(
                span, NumericType.BOOL, BinaryOperator.EQUAL, Nodes.retype(left, scalar), Nodes.retype(right, scalar));
    }

    /** By halves, so that a long array makes no deep tree. */
    private static Expr partsAreEqual(long span, Expr left, Expr right, int from, int to) {
        if (to <= from) {
            return Nodes.scalar(span, Scalar.BOOL, 1);
        }
        if (to == from + 1) {
            return areEqual(span, part(span, left, from), part(span, right, from));
        }
        int middle = (from + to) >>> 1;
        Expr first = partsAreEqual(span, left, right, from, middle);
        Expr second = partsAreEqual(span, left, right, middle, to);
        return Nodes.binary(span, NumericType.BOOL, BinaryOperator.LOGICAL_AND, first, second);
    }

    private static Expr part(long span, Expr whole, int index) {
        return whole.type instanceof StructType ? Nodes.member(span, whole, index) : Nodes.element(span, whole, index);
    }
}
