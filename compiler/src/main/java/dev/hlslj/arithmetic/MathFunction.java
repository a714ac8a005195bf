package dev.hlslj.arithmetic;

/**
 * The built-in functions that work on one component at a time, and what they do to constants.
 *
 * <p>Only {@link StrictMath} and exactly rounded operations are used, so a result is the same on every JDK.
 */
public enum MathFunction {
    // For integers and floats.
    ABS,
    /** -1, 0 or 1, in the operand's type. */
    SIGN,
    /** Of a number and a NaN, the number; so too for {@link #MAX} and {@link #CLAMP}. */
    MIN,
    MAX,
    CLAMP,
    MAD,

    // For integers. A count or a bit number is in the operand's type, and "no such bit" is all ones.
    COUNT_BITS,
    REVERSE_BITS,
    FIRST_BIT_LOW,
    /** Counted from the lowest bit. In a negative number it finds the highest 0. */
    FIRST_BIT_HIGH,

    // For floats, giving a bool.
    IS_NAN,
    IS_INFINITE,
    IS_FINITE,

    // For floats.
    SATURATE,
    FLOOR,
    CEIL,
    TRUNC,
    /** Ties go to the even neighbour. */
    ROUND,
    FRAC,
    FMOD,
    RCP,
    SQRT,
    RSQRT,
    POW,
    EXP,
    EXP2,
    LOG,
    LOG2,
    LOG10,
    /** {@code x * exp2(y)}, where both are floats. */
    LDEXP,
    SIN,
    COS,
    TAN,
    ASIN,
    ACOS,
    ATAN,
    ATAN2,
    SINH,
    COSH,
    TANH,
    RADIANS,
    DEGREES,
    STEP,
    SMOOTHSTEP,
    LERP,
    FMA;

    /** Applies the function to constants of one type, in HLSL's order. Operands that it does not take are ignored. */
    public long apply(Scalar type, long a, long b, long c) {
        if (!type.isFloat()) {
            return type.fromLong(ofIntegers(type, a, b, c));
        }
        double x = type.toDouble(a);
        return switch (this) {
            case FMOD -> BinaryOperator.REMAINDER.apply(type, a, b);
            case IS_NAN -> Double.isNaN(x) ? 1 : 0;
            case IS_INFINITE -> Double.isInfinite(x) ? 1 : 0;
            case IS_FINITE -> Double.isFinite(x) ? 1 : 0;
            default -> type.fromDouble(ofReals(x, type.toDouble(b), type.toDouble(c)));
        };
    }

    private long ofIntegers(Scalar type, long a, long b, long c) {
        boolean negative = type.isSigned() && a < 0;
        return switch (this) {
            case ABS -> negative ? -a : a;
            case SIGN -> negative ? -1 : a == 0 ? 0 : 1;
            case MIN -> BinaryOperator.LESS.apply(type, b, a) != 0 ? b : a;
            case MAX -> BinaryOperator.LESS.apply(type, a, b) != 0 ? b : a;
            case CLAMP -> MIN.ofIntegers(type, MAX.ofIntegers(type, a, b, 0), c, 0);
            case MAD -> a * b + c;
            case COUNT_BITS -> Long.bitCount(type.encode(a));
            case REVERSE_BITS -> Long.reverse(a) >>> (64 - type.bits);
            case FIRST_BIT_LOW -> a == 0 ? -1 : Long.numberOfTrailingZeros(a);
            case FIRST_BIT_HIGH -> 63 - Long.numberOfLeadingZeros(negative ? ~a : a);
            default -> throw new IllegalStateException(name() + " takes no integer");
        };
    }

    private double ofReals(double x, double y, double z) {
        return switch (this) {
            case ABS -> Math.abs(x);
            case SIGN -> x > 0 ? 1 : x < 0 ? -1 : 0;
            case MIN -> least(x, y);
            case MAX -> greatest(x, y);
            case CLAMP -> least(greatest(x, y), z);
            case MAD, FMA -> Math.fma(x, y, z);
            case SATURATE -> least(greatest(x, 0), 1);
            case FLOOR -> Math.floor(x);
            case CEIL -> Math.ceil(x);
            case TRUNC -> x < 0 ? Math.ceil(x) : Math.floor(x);
            case ROUND -> Math.rint(x);
            case FRAC -> x - Math.floor(x);
            case RCP -> 1 / x;
            case SQRT -> Math.sqrt(x);
            case RSQRT -> 1 / Math.sqrt(x);
            case RADIANS -> x * (Math.PI / 180);
            case DEGREES -> x * (180 / Math.PI);
            case STEP -> y < x ? 0 : 1;
            case SMOOTHSTEP -> hermite(least(greatest((z - x) / (y - x), 0), 1));
            // As SPIR-V defines it, which ends at y however large x is.
            case LERP -> x * (1 - z) + y * z;
            default -> transcendental(x, y);
        };
    }

    private double transcendental(double x, double y) {
        return switch (this) {
            case POW -> StrictMath.pow(x, y);
            case EXP -> StrictMath.exp(x);
            case EXP2 -> StrictMath.pow(2, x);
            case LOG -> StrictMath.log(x);
            case LOG2 -> log2(x);
            case LOG10 -> StrictMath.log10(x);
            case LDEXP -> x * StrictMath.pow(2, y);
            case SIN -> StrictMath.sin(x);
            case COS -> StrictMath.cos(x);
            case TAN -> StrictMath.tan(x);
            case ASIN -> StrictMath.asin(x);
            case ACOS -> StrictMath.acos(x);
            case ATAN -> StrictMath.atan(x);
            case ATAN2 -> StrictMath.atan2(x, y);
            case SINH -> StrictMath.sinh(x);
            case COSH -> StrictMath.cosh(x);
            case TANH -> StrictMath.tanh(x);
            default -> throw new IllegalStateException(name() + " takes no float");
        };
    }

    /** Exact for a power of two. */
    private static double log2(double x) {
        int exponent = Math.getExponent(x);
        return x == Math.scalb(1.0, exponent) && Double.isFinite(x) ? exponent : StrictMath.log(x) / StrictMath.log(2);
    }

    private static double hermite(double t) {
        return t * t * (3 - 2 * t);
    }

    private static double least(double x, double y) {
        return y < x || Double.isNaN(x) ? y : x;
    }

    private static double greatest(double x, double y) {
        return y > x || Double.isNaN(x) ? y : x;
    }
}
