package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.LanguageRules;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;

/**
 * Says which types convert implicitly, and at what cost. An overload's cost is the sum over its arguments.
 *
 * <p>The costs are far enough apart that no number of cheap steps outweighs a dear one.
 */
final class ConversionRank {
    static final long IMPOSSIBLE = -1;

    private static final long LITERAL = 1L << 2;
    private static final long RESHAPE = 1L << 10;
    private static final long SPLAT = 1L << 17;
    private static final long PROMOTION = 1L << 24;
    private static final long NARROWING = 1L << 31;
    private static final long CHANGE_OF_FAMILY = 1L << 38;
    private static final long TRUNCATION = 1L << 45;
    private static final long AGGREGATE = 1L << 50;

    private final LanguageRules rules;

    ConversionRank(LanguageRules rules) {
        this.rules = rules;
    }

    /** The cost of passing a value. */
    long of(Expr value, Type to) {
        if (HeapElements.isUntyped(value)) {
            return to instanceof ObjectType object && object.kind.isResource() ? AGGREGATE : IMPOSSIBLE;
        }
        return of(value.type, to);
    }

    long of(Type from, Type to) {
        if (from == to || from == SimpleType.ERROR || to == SimpleType.ERROR) {
            return 0;
        }
        if (from instanceof NumericType source && to instanceof NumericType target) {
            return numeric(source, target);
        }
        if (from instanceof EnumType source) {
            return !source.scoped && to instanceof NumericType target
                    ? plus(numeric(source.underlying, target), RESHAPE)
                    : IMPOSSIBLE;
        }
        if (to instanceof EnumType target) {
            boolean fits = !target.scoped && from instanceof NumericType source && source.scalar.isInteger();
            return fits ? plus(of(from, target.underlying), AGGREGATE) : IMPOSSIBLE;
        }
        if (from instanceof ObjectType object) {
            return ofObject(object, to);
        }
        int distance = from.distanceToBase(to);
        if (distance >= 0) {
            return distance * PROMOTION;
        }
        return convertsByLayout(from, to) ? AGGREGATE : IMPOSSIBLE;
    }

    private long ofObject(ObjectType from, Type to) {
        if (from.kind.family == ObjectKind.Family.BLOCK && !(to instanceof ObjectType)) {
            return plus(of(from.element, to), RESHAPE);
        }
        return to instanceof ObjectType target && areInterchangeable(from, target) ? RESHAPE : IMPOSSIBLE;
    }

    /** Whether two object types are one type in a module. */
    private static boolean areInterchangeable(ObjectType from, ObjectType to) {
        return from.kind == to.kind
                && from.kind.isImage()
                && from.element instanceof NumericType source
                && to.element instanceof NumericType target
                && source.with(source.scalar.stored()) == target.with(target.scalar.stored());
    }

    private boolean convertsByLayout(Type from, Type to) {
        if (from instanceof ArrayType source && to instanceof ArrayType target && source.length == target.length) {
            boolean sameShape = source.element instanceof NumericType a
                    && target.element instanceof NumericType b
                    && a.with(b.scalar) == b;
            if (sameShape && !source.isUnsized()) {
                return true;
            }
        }
        return rules.aggregatesConvertByLayout
                && isAggregate(from)
                && isAggregate(to)
                && !from.holdsObject()
                && !to.holdsObject()
                && from.componentCount() == to.componentCount();
    }

    static boolean isAggregate(Type type) {
        return type instanceof StructType || (type instanceof ArrayType array && !array.isUnsized());
    }

    /** The cost of an {@code out} or {@code inout} argument, which is converted on the way back too. */
    long ofOutput(Type argument, Type parameter, boolean alsoInput) {
        if (argument.asNumeric() == null || parameter.asNumeric() == null) {
            return argument.isA(parameter) || parameter == SimpleType.ERROR ? of(argument, parameter) : IMPOSSIBLE;
        }
        long back = of(parameter, argument);
        return alsoInput ? plus(back, of(argument, parameter)) : back;
    }

    static long plus(long first, long second) {
        return first == IMPOSSIBLE || second == IMPOSSIBLE ? IMPOSSIBLE : Math.min(first + second, Long.MAX_VALUE / 2);
    }

    /** Whether one numeric shape can be repeated, truncated or rearranged into another. */
    static boolean shapeConverts(NumericType from, NumericType to) {
        int have = from.componentCount();
        int need = to.componentCount();
        if (have == 1 || need == 1) {
            return true;
        }
        if (from.isMatrix() && to.isMatrix()) {
            return from.rows >= to.rows && from.columns >= to.columns;
        }
        return have == need || (have > need && isLine(from) && isLine(to));
    }

    private static boolean isLine(NumericType type) {
        return type.rows == 1 || type.columns == 1;
    }

    private long numeric(NumericType from, NumericType to) {
        if (!shapeConverts(from, to)) {
            return IMPOSSIBLE;
        }
        int lost = from.componentCount() - to.componentCount();
        boolean sameShape = from.with(to.scalar) == to;
        if (rules.shapeOutranksScalar) {
            long shape = sameShape ? 0 : lost == 0 ? NARROWING : lost < 0 ? CHANGE_OF_FAMILY : TRUNCATION;
            int distance = Math.abs(height(from.scalar) - height(to.scalar));
            return shape + distance * RESHAPE + (from.scalar.isLiteral() || from.scalar == to.scalar ? 0 : PROMOTION);
        }
        long shape = sameShape ? 0 : lost == 0 ? RESHAPE : lost < 0 ? SPLAT - lost : TRUNCATION + lost * RESHAPE;
        return shape + scalar(from.scalar, to.scalar);
    }

    private static long scalar(Scalar from, Scalar to) {
        if (from == to) {
            return 0;
        }
        // Between otherwise equal choices, the 32-bit type wins.
        long unusual = to == Scalar.FLOAT || to == Scalar.INT || to == Scalar.UINT ? 0 : 2 * LITERAL;
        if (from.isFloat() != to.isFloat() || from == Scalar.BOOL || to == Scalar.BOOL) {
            boolean natural = from == Scalar.BOOL ? to.isSigned() : to != Scalar.BOOL;
            return CHANGE_OF_FAMILY + unusual + (natural ? 0 : LITERAL);
        }
        boolean changesSign = from.isSigned() != to.isSigned();
        if (from.isLiteral()) {
            return unusual + (changesSign ? LITERAL : 0);
        }
        int steps = to.ordinal() - from.ordinal();
        if (steps > 0 && !changesSign) {
            return PROMOTION + steps * LITERAL;
        }
        return NARROWING + Math.abs(steps) * LITERAL + (to.bits < from.bits ? PROMOTION : 0);
    }

    /** A scalar type's place on one line from {@code bool} to {@code double}, on which nearer is better. */
    private static int height(Scalar scalar) {
        return switch (scalar) {
            case BOOL -> 0;
            case MIN12INT, MIN16INT, INT16 -> 16;
            case MIN16UINT, UINT16 -> 17;
            case INT, LITERAL_INT -> 20;
            case UINT -> 21;
            case INT64 -> 30;
            case UINT64 -> 31;
            case MIN10FLOAT, MIN16FLOAT, FLOAT16, HALF -> 99;
            case FLOAT, LITERAL_FLOAT -> 100;
            case DOUBLE -> 110;
        };
    }
}
