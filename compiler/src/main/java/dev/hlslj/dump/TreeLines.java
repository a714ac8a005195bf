package dev.hlslj.dump;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.source.SourceMap;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Field;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The lines of a tree: each is a source line, an indentation and some text. */
final class TreeLines {
    private static final int FLOAT_DIGITS = 7;
    private static final double SMALLEST_PLAIN = 1e-5;
    private static final double LARGEST_PLAIN = 1e12;

    final StringBuilder text = new StringBuilder();
    private final SourceMap sources;

    TreeLines(SourceMap sources) {
        this.sources = sources;
    }

    void add(long span, int depth, String words) {
        int line = span == Span.NONE ? 0 : sources.line(span);
        text.append(line == 0 ? "0:? " : "0:" + line)
                .append("  ".repeat(depth))
                .append(words)
                .append('\n');
    }

    /** A constant node. */
    void constant(long span, int depth, Expr.Constant constant) {
        add(span, depth, "Constant:");
        components(span, depth + 1, constant);
    }

    void components(long span, int depth, Expr.Constant constant) {
        List<Scalar> scalars = new ArrayList<>();
        flatten(constant.type, scalars);
        for (int i = 0; i < scalars.size(); i++) {
            add(span, depth, spell(scalars.get(i), constant.components[i]));
        }
    }

    private static void flatten(Type type, List<Scalar> scalars) {
        if (type instanceof StructType struct) {
            for (Field field : struct.fields) {
                flatten(field.type, scalars);
            }
        } else if (type instanceof ArrayType array) {
            for (int i = 0; i < array.length; i++) {
                flatten(array.element, scalars);
            }
        } else {
            Scalar scalar = type instanceof ObjectType ? Scalar.INT : Trees.numeric(type).scalar;
            scalars.addAll(Collections.nCopies(type.componentCount(), scalar));
        }
    }

    private static String spell(Scalar scalar, long value) {
        if (scalar.isFloat()) {
            return real(scalar.toDouble(value));
        }
        String number = scalar == Scalar.BOOL
                ? Boolean.toString(value != 0)
                : scalar.isSigned() ? Long.toString(value) : Long.toUnsignedString(value);
        return number + " (const " + TypeSpellings.scalar(scalar) + ")";
    }

    private static String real(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "1.#IND" : value > 0 ? "+1.#INF" : "-1.#INF";
        }
        // glslang keeps a literal as a double. A short decimal that gives the same float is the best guess at it.
        BigDecimal shortest = new BigDecimal(Float.toString((float) value));
        double meant = (float) value == value && shortest.precision() <= FLOAT_DIGITS ? shortest.doubleValue() : value;
        double size = Math.abs(meant);
        if (size != 0 && (size < SMALLEST_PLAIN || size > LARGEST_PLAIN)) {
            return String.format(Locale.ROOT, "%.13e", meant);
        }
        String digits = new BigDecimal(value == Math.rint(value) ? Math.abs(value) : size)
                .setScale(6, RoundingMode.HALF_EVEN)
                .toPlainString();
        return Math.copySign(1, value) < 0 ? "-" + digits : digits;
    }
}
