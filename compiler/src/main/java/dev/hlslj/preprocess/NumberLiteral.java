package dev.hlslj.preprocess;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.source.Spelling;
import java.util.Locale;

/**
 * The value of a number's spelling.
 *
 * @param type what its suffix says: LITERAL_INT or LITERAL_FLOAT for none
 * @param value an integer, or the bits of a double
 */
public record NumberLiteral(Scalar type, long value, boolean decimal) implements Spelling.Reading {
    private static final NumberLiteral AFTER_ERROR = new NumberLiteral(Scalar.LITERAL_INT, 1, true);

    /** A number with this many digits, and each power of ten up to it, is exact in a double. */
    private static final int EXACT_DIGITS = 15;

    /** Reads a number, or reports what is wrong with it. */
    public static NumberLiteral of(Spelling spelling, long span, Diagnostics diagnostics) {
        if (spelling.reading instanceof NumberLiteral known) {
            return known;
        }
        int errors = diagnostics.errorCount();
        NumberLiteral number = parse(spelling.text, span, diagnostics);
        if (diagnostics.errorCount() == errors) {
            spelling.reading = number;
        }
        return number;
    }

    private static NumberLiteral parse(String text, long span, Diagnostics diagnostics) {
        char prefix = text.length() > 2 && text.charAt(0) == '0' ? (char) (text.charAt(1) | ' ') : '0';
        if (prefix == 'x' && (text.indexOf('.') > 0 || text.indexOf('p') > 0 || text.indexOf('P') > 0)) {
            return hexadecimalReal(text, span, diagnostics);
        }
        if (prefix == 'x' || prefix == 'b') {
            return integer(text, 2, prefix == 'x' ? 16 : 2, span, diagnostics);
        }
        int end = digitsEnd(text, 0, 10);
        char next = end < text.length() ? (char) (text.charAt(end) | ' ') : ' ';
        if (next == '.' || next == 'e' || next == 'f' || next == 'h') {
            return real(text, end, span, diagnostics);
        }
        return integer(text, 0, end > 1 && text.charAt(0) == '0' ? 8 : 10, span, diagnostics);
    }

    private static NumberLiteral integer(String text, int from, int radix, long span, Diagnostics diagnostics) {
        int end = digitsEnd(text, from, radix);
        if (end == from || digitsEnd(text, end, 10) > end) {
            String why =
                    radix == 8 ? "a leading 0 makes it octal, which has no 8 or 9" : "expected digits of base " + radix;
            return malformed(text, why, span, diagnostics);
        }
        long value;
        try {
            value = Long.parseUnsignedLong(text, from, end, radix);
        } catch (NumberFormatException e) {
            diagnostics.report(Problem.INTEGER_TOO_LARGE, span, text);
            return AFTER_ERROR;
        }
        Scalar type = switch (suffix(text, end)) {
            case "" -> value < 0 ? Scalar.UINT64 : Scalar.LITERAL_INT;
            case "u" -> value >>> 32 == 0 ? Scalar.UINT : Scalar.UINT64;
            case "l", "ll" -> value < 0 ? Scalar.UINT64 : Scalar.INT64;
            case "ul", "lu", "ull", "llu" -> Scalar.UINT64;
            default -> null;
        };
        return type == null ? badSuffix(text, end, span, diagnostics) : new NumberLiteral(type, value, radix == 10);
    }

    private static NumberLiteral real(String text, int wholeEnd, long span, Diagnostics diagnostics) {
        int fractionEnd = text.startsWith(".", wholeEnd) ? digitsEnd(text, wholeEnd + 1, 10) : wholeEnd;
        int end = fractionEnd;
        double value;
        if (text.startsWith("#INF", end)) {
            end += "#INF".length();
            value = Double.POSITIVE_INFINITY;
        } else if (text.regionMatches(true, end, "e", 0, 1)) {
            end = exponentEnd(text, end);
            if (end < 0) {
                return malformed(text, "its exponent has no digits", span, diagnostics);
            }
            value = Double.parseDouble(text.substring(0, end));
        } else {
            value = end <= EXACT_DIGITS
                    ? shortDecimal(text, wholeEnd, end)
                    : Double.parseDouble(text.substring(0, end));
        }
        return withRealSuffix(text, end, value, span, diagnostics);
    }

    /** As in C: {@code 0x1.8p-3f}. */
    private static NumberLiteral hexadecimalReal(String text, long span, Diagnostics diagnostics) {
        int wholeEnd = digitsEnd(text, 2, 16);
        int fractionEnd = text.startsWith(".", wholeEnd) ? digitsEnd(text, wholeEnd + 1, 16) : wholeEnd;
        boolean hasDigits = wholeEnd > 2 || fractionEnd > wholeEnd + 1;
        int end = hasDigits && text.regionMatches(true, fractionEnd, "p", 0, 1) ? exponentEnd(text, fractionEnd) : -1;
        return end < 0
                ? malformed(text, "expected hexadecimal digits and an exponent, as in 0x1.8p3", span, diagnostics)
                : withRealSuffix(text, end, Double.parseDouble(text.substring(0, end)), span, diagnostics);
    }

    /** The end of the exponent whose letter has this index, or -1 if it has no digits. */
    private static int exponentEnd(String text, int letter) {
        int digits = letter + (text.startsWith("+", letter + 1) || text.startsWith("-", letter + 1) ? 2 : 1);
        int end = digitsEnd(text, digits, 10);
        return end == digits ? -1 : end;
    }

    private static NumberLiteral withRealSuffix(
            String text, int end, double value, long span, Diagnostics diagnostics) {
        Scalar type = switch (suffix(text, end)) {
            case "" -> Scalar.LITERAL_FLOAT;
            case "f" -> Scalar.FLOAT;
            case "h", "hf" -> Scalar.HALF;
            case "l", "lf" -> Scalar.DOUBLE;
            default -> null;
        };
        if (type == null) {
            return badSuffix(text, end, span, diagnostics);
        }
        boolean roundsTwice = type == Scalar.FLOAT && mayLieHalfwayBetweenFloats(value);
        double rounded = roundsTwice ? Float.parseFloat(text.substring(0, end)) : value;
        return new NumberLiteral(type, Double.doubleToRawLongBits(rounded), true);
    }

    /** Such a double no longer tells which float the digits were nearer to. It has at most one bit more than a float. */
    private static boolean mayLieHalfwayBetweenFloats(double value) {
        return (float) value != value && (Double.doubleToRawLongBits(value) & 0xFFFFFFF) == 0;
    }

    /** One division of two exact numbers is rounded rightly, and spares most jobs the loading of Java's parser. */
    private static double shortDecimal(String text, int dot, int end) {
        long digits = 0;
        long scale = 1;
        for (int i = 0; i < end; i++) {
            if (i != dot) {
                digits = digits * 10 + text.charAt(i) - '0';
                scale *= i > dot ? 10 : 1;
            }
        }
        return (double) digits / (double) scale;
    }

    private static String suffix(String text, int from) {
        return from == text.length() ? "" : text.substring(from).toLowerCase(Locale.ROOT);
    }

    private static int digitsEnd(String text, int from, int radix) {
        int end = from;
        while (end < text.length() && text.charAt(end) < 0x80 && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        return end;
    }

    private static NumberLiteral badSuffix(String text, int from, long span, Diagnostics diagnostics) {
        return malformed(text, "'" + text.substring(from) + "' is no suffix", span, diagnostics);
    }

    private static NumberLiteral malformed(String text, String why, long span, Diagnostics diagnostics) {
        diagnostics.report(Problem.MALFORMED_NUMBER, span, text, why);
        return AFTER_ERROR;
    }
}
