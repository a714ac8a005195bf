package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.SimpleType;

/** The functions that reinterpret, count and pack bits. Vulkan's instructions on bits take only 32-bit integers. */
final class BitFormulas {
    private static final NumericType TWO_FLOATS = NumericType.vector(Scalar.FLOAT, 2);
    private static final NumericType TWO_WORDS = NumericType.vector(Scalar.UINT, 2);

    private BitFormulas() {}

    static Expr lower(Call call) {
        if (call.type == SimpleType.VOID) {
            return splitDoubles(call);
        }
        Expansion e = call.out;
        Expr x = call.argument(0);
        Scalar result = call.numericType().scalar;
        return e.giving(
                switch (call.intrinsic) {
                    case ASDOUBLE, HALF_TO_FLOAT, FLOAT_TO_HALF -> eachComponent(call, x);
                    case COUNTBITS -> Trees.convert(count(e, x), result);
                    case FIRSTBITLOW -> Trees.convert(lowest(e, x), result);
                    case FIRSTBITHIGH -> Trees.convert(highest(e, x), result);
                    case REVERSEBITS -> Trees.convert(reversed(e, x), result);
                    case PACK_U8, PACK_S8 -> pack(e, x);
                    case PACK_CLAMP_U8 -> pack(e, clamped(e, x, 0, 255));
                    case PACK_CLAMP_S8 -> pack(e, clamped(e, x, -128, 127));
                    case UNPACK_U8U16, UNPACK_U8U32, UNPACK_S8S16, UNPACK_S8S32 ->
                        Trees.convert(bytes(e, x, result.isSigned()), result);
                    case DOT4ADD_U8PACKED, DOT4ADD_I8PACKED -> packedDot(call, x);
                    case MSAD4 -> maskedDifferences(e, x, call.shared(1), call.argument(2));
                    case ADD_UINT64 -> addPairs(e, e.once(x), call.argument(1));
                    default -> e.call(Intrinsic.BITCAST, call.type, x);
                });
    }

    private static Expr eachComponent(Call call, Expr first) {
        Expansion e = call.out;
        NumericType type = call.numericType();
        Expr whole = type.isScalar() ? first : e.once(first);
        Expr high = call.count() == 1 ? whole : type.isScalar() ? call.argument(1) : call.shared(1);
        Expr[] components = new Expr[type.componentCount()];
        for (int i = 0; i < components.length; i++) {
            Expr x = e.component(whole, i);
            components[i] = switch (call.intrinsic) {
                case HALF_TO_FLOAT -> e.component(e.call(Intrinsic.UNPACK_HALVES, TWO_FLOATS, x), 0);
                case FLOAT_TO_HALF ->
                    e.call(Intrinsic.PACK_HALVES, NumericType.UINT, e.construct(TWO_FLOATS, x, e.scalar(x, 0)));
                default -> joined(e, Scalar.DOUBLE, x, e.component(high, i));
            };
        }
        return e.assembled(type, components);
    }

    /** A 64-bit scalar from its two words. */
    static Expr joined(Expansion e, Scalar scalar, Expr low, Expr high) {
        return e.call(Intrinsic.BITCAST, NumericType.scalar(scalar), e.construct(TWO_WORDS, low, high));
    }

    /** The two words of a 64-bit scalar, for any number of uses. */
    static Expr words(Expansion e, Expr scalar) {
        return e.saved("words", e.call(Intrinsic.BITCAST, TWO_WORDS, scalar));
    }

    private static Expr splitDoubles(Call call) {
        Expansion e = call.out;
        Expr doubles = call.shared(0);
        NumericType type = Expansion.type(doubles).with(Scalar.UINT);
        Expr[] low = new Expr[type.componentCount()];
        Expr[] high = new Expr[low.length];
        for (int i = 0; i < low.length; i++) {
            Expr words = words(e, e.component(doubles, i));
            low[i] = e.component(words, 0);
            high[i] = e.component(words, 1);
        }
        e.step(call.output(1, e.assembled(type, low)));
        e.step(call.output(2, e.assembled(type, high)));
        return e.done();
    }

    private static int bits(Expr integer) {
        return Expansion.type(integer).scalar.bits;
    }

    /** The low 32 bits, of which a 16-bit integer's upper ones are zero. */
    private static Expr low(Expr integer) {
        if (bits(integer) == 32) {
            return integer;
        }
        return Trees.convert(Trees.convert(integer, bits(integer) == 16 ? Scalar.UINT16 : Scalar.UINT64), Scalar.UINT);
    }

    private static Expr high(Expansion e, Expr wide) {
        return low(e.binary(BinaryOperator.SHIFT_RIGHT, wide, 32));
    }

    private static Expr count(Expansion e, Expr x) {
        if (bits(x) < 64) {
            return e.apply(Intrinsic.BIT_COUNT, low(x));
        }
        Expr wide = e.once(x);
        return e.binary(BinaryOperator.ADD, count(e, low(wide)), count(e, high(e, wide)));
    }

    private static Expr lowest(Expansion e, Expr x) {
        if (bits(x) < 64) {
            return e.apply(Intrinsic.LOWEST_BIT, low(x));
        }
        Expr wide = e.once(x);
        return e.select(
                e.binary(BinaryOperator.NOT_EQUAL, low(wide), 0),
                lowest(e, low(wide)),
                inHighWord(e, lowest(e, high(e, wide))));
    }

    private static Expr highest(Expansion e, Expr x) {
        boolean signed = Expansion.type(x).scalar.isSigned();
        if (bits(x) < 64) {
            return e.apply(Intrinsic.HIGHEST_BIT, Trees.convert(x, signed ? Scalar.INT : Scalar.UINT));
        }
        Expr wide = e.once(x);
        if (signed) {
            // The highest 0 of a negative number is the highest 1 of its complement.
            wide = e.once(e.binary(BinaryOperator.BIT_XOR, wide, e.binary(BinaryOperator.SHIFT_RIGHT, wide, 63)));
        }
        Expr high = e.once(high(e, wide));
        return e.select(
                e.binary(BinaryOperator.NOT_EQUAL, high, 0), inHighWord(e, highest(e, high)), highest(e, low(wide)));
    }

    /** Adds 32 to a bit's number, unless it is the all ones that mean no bit. */
    private static Expr inHighWord(Expansion e, Expr bit) {
        return e.binary(BinaryOperator.BIT_OR, bit, 32);
    }

    private static Expr reversed(Expansion e, Expr x) {
        if (bits(x) < 64) {
            Expr word = e.apply(Intrinsic.BIT_REVERSE, low(x));
            return bits(x) == 32 ? word : e.binary(BinaryOperator.SHIFT_RIGHT, word, 16);
        }
        Expr wide = e.once(x);
        Expr upper = e.binary(BinaryOperator.SHIFT_LEFT, Trees.convert(reversed(e, low(wide)), Scalar.UINT64), 32);
        return e.binary(BinaryOperator.BIT_OR, upper, Trees.convert(reversed(e, high(e, wide)), Scalar.UINT64));
    }

    private static Expr clamped(Expansion e, Expr x, int least, int most) {
        Expr signed = Trees.convert(x, Scalar.INT);
        return e.apply(Intrinsic.CLAMP, signed, e.filled(signed, least), e.filled(signed, most));
    }

    private static Expr pack(Expansion e, Expr four) {
        Expr bytes = e.binary(BinaryOperator.BIT_AND, Trees.convert(four, Scalar.UINT), 0xFF);
        Expr weights = new Expr.Constant(e.span, bytes.type, new long[] {1, 1 << 8, 1 << 16, 1 << 24});
        return e.call(Intrinsic.DOT, NumericType.UINT, bytes, weights);
    }

    /** The four bytes of a word, lowest first, each extended to 32 bits. */
    private static Expr bytes(Expansion e, Expr word, boolean signed) {
        NumericType four = NumericType.vector(signed ? Scalar.INT : Scalar.UINT, 4);
        Expr shifts = new Expr.Constant(e.span, four, new long[] {24, 16, 8, 0});
        return e.binary(
                BinaryOperator.SHIFT_RIGHT, e.binary(BinaryOperator.SHIFT_LEFT, Trees.convert(word, four), shifts), 24);
    }

    private static Expr packedDot(Call call, Expr first) {
        Expansion e = call.out;
        boolean signed = call.numericType().scalar.isSigned();
        Expr dot = e.call(Intrinsic.DOT, call.type, bytes(e, first, signed), bytes(e, call.argument(1), signed));
        return e.binary(BinaryOperator.ADD, dot, call.argument(2));
    }

    /** Compares the reference's nonzero bytes with each of four windows onto the source's eight. */
    private static Expr maskedDifferences(Expansion e, Expr reference, Expr source, Expr sums) {
        Expr wanted = e.once(Trees.convert(bytes(e, reference, false), Scalar.INT));
        Expr mask = e.once(Trees.convert(e.binary(BinaryOperator.NOT_EQUAL, wanted, 0), Scalar.INT));
        Expr[] differences = new Expr[4];
        for (int i = 0; i < 4; i++) {
            Expr window = e.component(source, 0);
            if (i > 0) {
                Expr rest = e.binary(BinaryOperator.SHIFT_LEFT, e.component(source, 1), 32 - 8 * i);
                window = e.binary(BinaryOperator.BIT_OR, e.binary(BinaryOperator.SHIFT_RIGHT, window, 8 * i), rest);
            }
            Expr each = e.binary(BinaryOperator.SUBTRACT, wanted, Trees.convert(bytes(e, window, false), Scalar.INT));
            differences[i] = e.call(Intrinsic.DOT, NumericType.INT, e.apply(Intrinsic.ABS, each), mask);
        }
        return e.binary(BinaryOperator.ADD, sums, Trees.convert(e.construct(wanted.type, differences), Scalar.UINT));
    }

    /** Each pair of components is the low and the high word of one number. */
    private static Expr addPairs(Expansion e, Expr a, Expr b) {
        Expr sum = e.once(e.binary(BinaryOperator.ADD, a, b));
        Expr[] carries = new Expr[Expansion.type(a).columns];
        for (int i = 0; i < carries.length; i += 2) {
            carries[i] = e.ofUint(0);
            carries[i + 1] =
                    Trees.convert(e.binary(BinaryOperator.LESS, e.component(sum, i), e.component(a, i)), Scalar.UINT);
        }
        return e.binary(BinaryOperator.ADD, sum, e.construct(a.type, carries));
    }
}
