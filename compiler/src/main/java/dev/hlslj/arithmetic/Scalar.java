package dev.hlslj.arithmetic;

/**
 * The scalar types of HLSL, from the lowest rank to the highest.
 *
 * <p>A constant of any of them is one {@code long}: 0 or 1 for a bool, an integer extended by its own signedness, or
 * the bits of the {@code double} that equals the floating-point value.
 */
public enum Scalar {
    BOOL("bool", Family.BOOL, 32),
    /** An integer literal without a suffix, whose context has not yet given it a width. */
    LITERAL_INT("literal int", Family.SIGNED, 64),
    MIN12INT("min12int", Family.SIGNED, 32),
    MIN16INT("min16int", Family.SIGNED, 32),
    MIN16UINT("min16uint", Family.UNSIGNED, 32),
    INT16("int16_t", Family.SIGNED, 16),
    UINT16("uint16_t", Family.UNSIGNED, 16),
    INT("int", Family.SIGNED, 32),
    UINT("uint", Family.UNSIGNED, 32),
    INT64("int64_t", Family.SIGNED, 64),
    UINT64("uint64_t", Family.UNSIGNED, 64),
    /** A floating-point literal without a suffix, whose context has not yet given it a width. */
    LITERAL_FLOAT("literal float", Family.FLOAT, 64),
    MIN10FLOAT("min10float", Family.FLOAT, 32),
    MIN16FLOAT("min16float", Family.FLOAT, 32),
    FLOAT16("float16_t", Family.FLOAT, 16),
    /** {@code half} without 16-bit types: a type of its own for overloading, stored as a float. */
    HALF("half", Family.FLOAT, 32),
    FLOAT("float", Family.FLOAT, 32),
    DOUBLE("double", Family.FLOAT, 64);

    private enum Family {
        BOOL,
        SIGNED,
        UNSIGNED,
        FLOAT
    }

    public final String spelling;

    /** The width in a module, and in a buffer. */
    public final int bits;

    private final Family family;

    Scalar(String spelling, Family family, int bits) {
        this.spelling = spelling;
        this.family = family;
        this.bits = bits;
    }

    public boolean isFloat() {
        return family == Family.FLOAT;
    }

    public boolean isInteger() {
        return family == Family.SIGNED || family == Family.UNSIGNED;
    }

    public boolean isSigned() {
        return family == Family.SIGNED;
    }

    public boolean isUnsigned() {
        return family == Family.UNSIGNED;
    }

    public boolean isLiteral() {
        return this == LITERAL_INT || this == LITERAL_FLOAT;
    }

    /** Whether a driver may compute with fewer bits than it stores. */
    public boolean isMinimumPrecision() {
        return this == MIN12INT || this == MIN16INT || this == MIN16UINT || this == MIN10FLOAT || this == MIN16FLOAT;
    }

    /** The type that stands for this one in a module: itself, or the 32-bit type of its family. */
    public Scalar stored() {
        return switch (this) {
            case LITERAL_INT, MIN12INT, MIN16INT -> INT;
            case MIN16UINT -> UINT;
            case LITERAL_FLOAT, MIN10FLOAT, MIN16FLOAT, HALF -> FLOAT;
            default -> this;
        };
    }

    /** This type, or for a literal the one that it has where nothing asks for another. */
    public Scalar concrete() {
        return isLiteral() ? stored() : this;
    }

    /** Whichever of two types has the higher rank. */
    public Scalar higher(Scalar other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** The constant of this type that an integer converts to. */
    public long fromLong(long value) {
        int spare = 64 - bits;
        return switch (family) {
            case BOOL -> value != 0 ? 1 : 0;
            case SIGNED -> value << spare >> spare;
            case UNSIGNED -> value << spare >>> spare;
            case FLOAT -> fromDouble(bits == 32 ? (double) (float) value : (double) value);
        };
    }

    /** The constant of this type that a real number converts to. Integers saturate, as in Direct3D. */
    public long fromDouble(double value) {
        return switch (family) {
            case BOOL -> value != 0 ? 1 : 0;
            case SIGNED -> Math.max(-1L << (bits - 1), Math.min((long) value, ~(-1L << (bits - 1))));
            case UNSIGNED -> bits < 64 ? Math.max(0, Math.min((long) value, ~(-1L << bits))) : toUnsigned64(value);
            case FLOAT -> Double.doubleToRawLongBits(rounded(value));
        };
    }

    /** The number that a constant of this type stands for. */
    public double toDouble(long constant) {
        if (isFloat()) {
            return Double.longBitsToDouble(constant);
        }
        return this == UINT64 && constant < 0 ? (double) halved(constant) * 2 : (double) constant;
    }

    /** A constant of type {@code from}, converted to this type. */
    public long convert(Scalar from, long constant) {
        if (isFloat() && from == UINT64 && constant < 0) {
            return fromDouble(toDouble(fromLong(halved(constant))) * 2);
        }
        return from.isFloat() ? fromDouble(from.toDouble(constant)) : fromLong(constant);
    }

    /** The bits that hold a constant of this type in memory. */
    public long encode(long constant) {
        if (!isFloat() || bits == 64) {
            return constant & (-1L >>> (64 - bits));
        }
        double value = Double.longBitsToDouble(constant);
        return bits == 16 ? Half.bits(value) : Float.floatToRawIntBits((float) value) & 0xFFFFFFFFL;
    }

    /** The constant of this type that these bits of memory hold. */
    public long decode(long memory) {
        if (!isFloat()) {
            return fromLong(memory);
        }
        return bits == 64
                ? memory
                : Double.doubleToRawLongBits(
                        bits == 16 ? Half.value((int) memory) : Float.intBitsToFloat((int) memory));
    }

    /** The nearest number that this floating-point type holds. */
    double rounded(double value) {
        return bits == 64 ? value : bits == 32 ? (double) (float) value : Half.value(Half.bits(value));
    }

    /** Half of an unsigned number, which rounds as the whole does because it keeps the lowest bit. */
    private static long halved(long unsigned) {
        return unsigned >>> 1 | (unsigned & 1);
    }

    private static long toUnsigned64(double value) {
        return value >= 0x1p63 ? (long) (value - 0x1p63) | Long.MIN_VALUE : Math.max(0, (long) value);
    }

    @Override
    public String toString() {
        return spelling;
    }
}
