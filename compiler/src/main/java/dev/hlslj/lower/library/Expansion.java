package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;

/** Builds what one call turns into: steps that run first, and nodes with the call's span. */
final class Expansion {
    final long span;
    private final List<Expr> steps = new ArrayList<>(0);

    Expansion(long span) {
        this.span = span;
    }

    void step(Expr step) {
        steps.add(step);
    }

    /** The steps, and then a value. */
    Expr giving(Expr value) {
        if (steps.isEmpty()) {
            return value;
        }
        steps.add(value);
        return new Expr.Sequence(span, value.type, steps);
    }

    /** The steps, with no value. */
    Expr done() {
        return Trees.steps(span, steps);
    }

    Expr temporary(String name, Type type) {
        return Trees.temporary(span, name, type);
    }

    /** Evaluates a value now, into a new variable. */
    Expr saved(String name, Expr value) {
        Expr variable = temporary(name, value.type);
        step(assign(variable, value));
        return variable;
    }

    /**
     * An expression that can stand for a value many times. Of a place only the subscripts are saved, so it stays a
     * place, and a resource is still named where it is used.
     */
    Expr once(Expr value) {
        if (Trees.isRepeatable(value)) {
            return value;
        }
        if (value instanceof Expr.IntrinsicCall call && call.intrinsic == Intrinsic.NON_UNIFORM) {
            return call(Intrinsic.NON_UNIFORM, call.type, once(call.arguments.get(0)));
        }
        Expr base = Trees.base(value);
        if (base == null) {
            return saved("operand", value);
        }
        Expr kept = once(base);
        return Trees.withBase(
                value instanceof Expr.Index index ? new Expr.Index(span, index.type, kept, once(index.index)) : value,
                kept);
    }

    /** As {@link #once}, but what is only operators on such operands is left to be computed again. */
    Expr onceUnlessArithmetic(Expr value) {
        return isArithmetic(value) ? value : once(value);
    }

    private static boolean isArithmetic(Expr value) {
        if (value instanceof Expr.Construct construct) {
            for (Expr argument : construct.arguments) {
                if (!isArithmetic(argument)) {
                    return false;
                }
            }
            return true;
        }
        if (value instanceof Expr.IntrinsicCall call) {
            return call.intrinsic == Intrinsic.BITCAST && isArithmetic(call.arguments.get(0));
        }
        if (value instanceof Expr.Binary binary) {
            return isArithmetic(binary.left) && isArithmetic(binary.right);
        }
        return value instanceof Expr.Convert convert ? isArithmetic(convert.operand) : Trees.isRepeatable(value);
    }

    Expr assign(Expr target, Expr value) {
        return Trees.assign(span, target, value);
    }

    Expr call(Intrinsic primitive, Type type, Expr... arguments) {
        return new Expr.IntrinsicCall(span, type, primitive, List.of(arguments));
    }

    /** A primitive whose result has the type of its first argument. */
    Expr apply(Intrinsic primitive, Expr... arguments) {
        return call(primitive, arguments[0].type, arguments);
    }

    Expr binary(BinaryOperator operator, Expr left, Expr right) {
        NumericType shape = type(type(left).isScalar() ? right : left);
        return new Expr.Binary(
                span, shape.with(operator.isComparison() ? Scalar.BOOL : type(left).scalar), operator, left, right);
    }

    /** An operator between a value and the same number in each component. */
    Expr binary(BinaryOperator operator, Expr left, double right) {
        return binary(operator, left, filled(left, right));
    }

    Expr not(Expr bools) {
        return new Expr.Unary(span, bools.type, UnaryOperator.LOGICAL_NOT, bools);
    }

    /** Chooses each component, and evaluates both operands. */
    Expr select(Expr condition, Expr whenTrue, Expr whenFalse) {
        return new Expr.Conditional(span, whenTrue.type, condition, whenTrue, whenFalse, false);
    }

    Expr construct(Type type, Expr... arguments) {
        return new Expr.Construct(span, type, List.of(arguments));
    }

    /** A number from all its components. */
    Expr assembled(NumericType type, Expr[] components) {
        return type.isScalar() ? components[0] : construct(type, components);
    }

    /** One component of a number, a matrix's counted row by row. */
    Expr component(Expr value, int index) {
        NumericType type = type(value);
        if (type.isScalar()) {
            return value;
        }
        Expr row = type.isMatrix() ? Trees.element(span, value, index / type.columns) : value;
        return Trees.element(span, row, index % type.columns);
    }

    Expr swizzle(Expr vector, int... components) {
        return new Expr.Swizzle(span, NumericType.of(type(vector).scalar, components.length), vector, components);
    }

    Expr bitcast(Expr value, Scalar scalar) {
        return type(value).scalar == scalar
                ? value
                : call(Intrinsic.BITCAST, type(value).with(scalar), value);
    }

    /** A scalar of the type of a value's components. */
    Expr scalar(Expr like, double number) {
        return Expr.Constant.filled(span, type(like).component(), number);
    }

    /** A constant of a value's type. */
    Expr filled(Expr like, double number) {
        return Expr.Constant.filled(span, type(like), number);
    }

    Expr ofInt(int number) {
        return Expr.Constant.ofInt(span, number);
    }

    Expr ofUint(int number) {
        return Expr.Constant.ofUint(span, number);
    }

    static NumericType type(Expr number) {
        return Trees.numeric(number.type);
    }
}
