package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.List;

/** The functions that are expressions in operators and other functions. */
final class Formulas {
    private static final double LOG10_OF_2 = 0.3010299956639812;

    /** Direct3D's factor for turning a colour into a byte by truncation. */
    private static final double BYTE_SCALE = 255.001953;

    private Formulas() {}

    static Expr lower(Call call) {
        Expansion e = call.out;
        return e.giving(
                switch (call.intrinsic) {
                    case SATURATE -> saturate(e, call.argument(0));
                    case SIGN -> sign(e, call.argument(0));
                    case MAD -> multiplyAdd(e, call.argument(0), call.argument(1), call.argument(2));
                    case RCP -> e.binary(BinaryOperator.DIVIDE, e.scalar(call.checked(0), 1), call.argument(0));
                    case LOG10 ->
                        e.binary(
                                BinaryOperator.MULTIPLY,
                                e.apply(Intrinsic.LOG2, call.argument(0)),
                                e.scalar(call.checked(0), LOG10_OF_2));
                    case LDEXP ->
                        e.binary(BinaryOperator.MULTIPLY, call.argument(0), e.apply(Intrinsic.EXP2, call.argument(1)));
                    case ISFINITE -> isFinite(e, e.saved("@finitetmp", call.argument(0)));
                    case ISNORMAL -> isNormal(e, e.once(e.apply(Intrinsic.ABS, call.argument(0))));
                    case SINCOS -> sineAndCosine(call);
                    case MODF, FREXP -> split(call);
                    case DST -> distanceVector(e, call.shared(0), call.shared(1));
                    case LIT -> lighting(e, call.shared(0), call.shared(1), call.argument(2));
                    case CLIP -> clip(e, call.argument(0));
                    case SELECT -> e.select(call.argument(0), call.argument(1), call.argument(2));
                    case AND -> e.binary(BinaryOperator.LOGICAL_AND, call.argument(0), call.argument(1));
                    case OR -> e.binary(BinaryOperator.LOGICAL_OR, call.argument(0), call.argument(1));
                    case MUL -> product(e, call.type, call.argument(0), call.argument(1));
                    case DOT2ADD -> dotAndAdd(call);
                    case COLOR_TO_BYTES -> colorToBytes(e, call.argument(0));
                    default -> acrossLanes(call);
                });
    }

    private static Expr saturate(Expansion e, Expr x) {
        return e.apply(Intrinsic.CLAMP, x, e.scalar(x, 0), e.scalar(x, 1));
    }

    private static Expr sign(Expansion e, Expr x) {
        boolean unsigned = Expansion.type(x).scalar.isUnsigned();
        return Trees.convert(
                unsigned ? e.binary(BinaryOperator.NOT_EQUAL, x, 0) : e.apply(Intrinsic.SIGNUM, x), Scalar.INT);
    }

    private static Expr multiplyAdd(Expansion e, Expr a, Expr b, Expr c) {
        return Expansion.type(a).scalar.isFloat()
                ? e.apply(Intrinsic.FMA, a, b, c)
                : e.binary(BinaryOperator.ADD, e.binary(BinaryOperator.MULTIPLY, a, b), c);
    }

    private static Expr isFinite(Expansion e, Expr x) {
        Type bools = Expansion.type(x).with(Scalar.BOOL);
        return e.binary(
                BinaryOperator.LOGICAL_AND,
                e.not(e.call(Intrinsic.ISNAN, bools, x)),
                e.not(e.call(Intrinsic.ISINF, bools, x)));
    }

    private static Expr isNormal(Expansion e, Expr magnitude) {
        double least = Expansion.type(magnitude).scalar.bits == 16 ? 0x1p-14 : Float.MIN_NORMAL;
        return e.binary(
                BinaryOperator.LOGICAL_AND,
                e.binary(BinaryOperator.GREATER_OR_EQUAL, magnitude, least),
                e.binary(BinaryOperator.LESS, magnitude, Double.POSITIVE_INFINITY));
    }

    private static Expr sineAndCosine(Call call) {
        Expansion e = call.out;
        Variable source = Trees.root(call.checked(0));
        Variable sine = Trees.root(call.checked(1));
        // The sine may be stored to what the angle was read from, and a buffer can go by two names.
        boolean overwritten = sine == null
                || sine == source
                || (source != null && source.type.holdsObject() && sine.type.holdsObject());
        Expr angle = overwritten ? e.saved("angle", call.argument(0)) : call.shared(0);
        return Trees.steps(
                e.span,
                List.of(call.output(1, e.apply(Intrinsic.SIN, angle)), call.output(2, e.apply(Intrinsic.COS, angle))));
    }

    /** The primitive stores its second result, which therefore goes through a variable unless it fits as it is. */
    private static Expr split(Call call) {
        if (call.checked(1).type == call.type && call.isAddressable(1)) {
            return call.kept();
        }
        Expansion e = call.out;
        Expr part = e.temporary("part", call.type);
        Expr fraction = e.saved("fraction", e.apply(call.intrinsic, call.argument(0), part));
        e.step(call.output(1, part));
        return fraction;
    }

    private static Expr distanceVector(Expansion e, Expr a, Expr b) {
        Expr y = e.binary(BinaryOperator.MULTIPLY, e.component(a, 1), e.component(b, 1));
        return e.construct(a.type, e.scalar(a, 1), y, e.component(a, 2), e.component(b, 3));
    }

    private static Expr lighting(Expansion e, Expr light, Expr half, Expr exponent) {
        Expr zero = e.scalar(light, 0);
        Expr one = e.scalar(light, 1);
        Expr unlit = e.binary(BinaryOperator.LESS, e.apply(Intrinsic.MIN, light, half), zero);
        Expr specular = e.select(unlit, zero, e.apply(Intrinsic.POW, half, exponent));
        NumericType result = NumericType.vector(Expansion.type(light).scalar, 4);
        return e.construct(result, one, e.apply(Intrinsic.MAX, light, zero), specular, one);
    }

    private static Expr clip(Expansion e, Expr x) {
        Expr negative = e.binary(BinaryOperator.LESS, x, 0);
        Expr condition = Expansion.type(x).isScalar() ? negative : e.call(Intrinsic.ANY, NumericType.BOOL, negative);
        return e.call(Intrinsic.DISCARD, SimpleType.VOID, condition);
    }

    private static Expr product(Expansion e, Type result, Expr a, Expr b) {
        if (Expansion.type(a).isScalar() || Expansion.type(b).isScalar()) {
            return e.binary(BinaryOperator.MULTIPLY, b, a);
        }
        return Expansion.type(a).isVector() && Expansion.type(b).isVector()
                ? e.call(Intrinsic.DOT, result, a, b)
                : e.call(Intrinsic.PRODUCT, result, b, a);
    }

    private static Expr dotAndAdd(Call call) {
        Expr a = Trees.convert(call.argument(0), Scalar.FLOAT);
        Expr b = Trees.convert(call.argument(1), Scalar.FLOAT);
        return call.out.binary(BinaryOperator.ADD, call.out.call(Intrinsic.DOT, call.type, a, b), call.argument(2));
    }

    private static Expr colorToBytes(Expansion e, Expr color) {
        return Trees.convert(
                e.binary(BinaryOperator.MULTIPLY, e.scalar(color, BYTE_SCALE), e.swizzle(color, 2, 1, 0, 3)),
                Scalar.INT);
    }

    private static Expr acrossLanes(Call call) {
        Expansion e = call.out;
        Expr vote = call.argument(0);
        return switch (call.intrinsic) {
            case WAVE_ACTIVE_COUNT_BITS -> e.call(Intrinsic.BALLOT_COUNT, call.type, ballot(e, vote));
            case WAVE_PREFIX_COUNT_BITS -> e.call(Intrinsic.BALLOT_PREFIX_COUNT, call.type, ballot(e, vote));
            case WAVE_MULTI_PREFIX_COUNT_BITS ->
                e.apply(Intrinsic.MULTI_PREFIX_SUM, Trees.convert(vote, Scalar.UINT), call.argument(1));
            case QUAD_ANY -> acrossQuad(e, BinaryOperator.LOGICAL_OR, e.once(vote));
            case QUAD_ALL -> acrossQuad(e, BinaryOperator.LOGICAL_AND, e.once(vote));
            default -> throw new IllegalArgumentException(call.intrinsic + " has no formula");
        };
    }

    private static Expr ballot(Expansion e, Expr vote) {
        return e.call(Intrinsic.WAVE_ACTIVE_BALLOT, NumericType.vector(Scalar.UINT, 4), vote);
    }

    private static Expr acrossQuad(Expansion e, BinaryOperator operator, Expr vote) {
        Expr row = e.once(e.binary(operator, vote, e.apply(Intrinsic.QUAD_READ_ACROSS_X, vote)));
        return e.binary(operator, row, e.apply(Intrinsic.QUAD_READ_ACROSS_Y, row));
    }
}
