package dev.hlslj.dump;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;

/** glslang's names for the operators. */
final class OperatorSpellings {
    private OperatorSpellings() {}

    static String of(UnaryOperator operator) {
        return switch (operator) {
            case PLUS -> "Positive value";
            case NEGATE -> "Negate value";
            case LOGICAL_NOT -> "Negate conditional";
            case BIT_NOT -> "Bitwise not";
            case PRE_INCREMENT -> "Pre-Increment";
            case PRE_DECREMENT -> "Pre-Decrement";
            case POST_INCREMENT -> "Post-Increment";
            case POST_DECREMENT -> "Post-Decrement";
        };
    }

    static String of(Expr.Binary binary) {
        boolean vector = Trees.numeric(binary.left.type).componentCount() > 1;
        return switch (binary.operator) {
            case ADD -> "add";
            case SUBTRACT -> "subtract";
            case MULTIPLY -> product(Trees.numeric(binary.left.type), Trees.numeric(binary.right.type));
            case DIVIDE -> "divide";
            case REMAINDER -> "mod";
            case SHIFT_LEFT -> "left-shift";
            case SHIFT_RIGHT -> "right-shift";
            case BIT_AND -> "bitwise and";
            case BIT_OR -> "inclusive-or";
            case BIT_XOR -> "exclusive-or";
            case LOGICAL_AND -> "logical-and";
            case LOGICAL_OR -> "logical-or";
            case EQUAL -> vector ? "Equal" : "Compare Equal";
            case NOT_EQUAL -> vector ? "NotEqual" : "Compare Not Equal";
            case LESS -> "Compare Less Than";
            case GREATER -> "Compare Greater Than";
            case LESS_OR_EQUAL -> "Compare Less Than or Equal";
            case GREATER_OR_EQUAL -> "Compare Greater Than or Equal";
        };
    }

    private static String product(NumericType left, NumericType right) {
        NumericType larger = left.isScalar() ? right : left;
        if (left.isScalar() == right.isScalar()) {
            return "component-wise multiply";
        }
        return larger.isMatrix() ? "matrix-scale" : "vector-scale";
    }

    static String of(Expr.Assign assign) {
        BinaryOperator operator = assign.operator;
        if (operator == null) {
            return "move second child to first child";
        }
        String verb = switch (operator) {
            case ADD -> "add";
            case SUBTRACT -> "subtract";
            case MULTIPLY -> scaling(Trees.numeric(assign.type), Trees.numeric(assign.value.type));
            case DIVIDE -> "divide";
            case REMAINDER -> "mod";
            case SHIFT_LEFT -> "left shift";
            case SHIFT_RIGHT -> "right shift";
            case BIT_AND -> "and";
            case BIT_OR -> "or";
            default -> "exclusive or";
        };
        return verb + " second child into first child";
    }

    private static String scaling(NumericType target, NumericType value) {
        return target.isScalar() || !value.isScalar()
                ? "multiply"
                : target.isMatrix() ? "matrix scale" : "vector scale";
    }
}
