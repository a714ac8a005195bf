package dev.hlslj.check;

import dev.hlslj.tree.Expr;
import dev.hlslj.types.NumericType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code .xyz}, {@code .rgba}, {@code ._m00_m11} and {@code ._11_22}. */
final class Swizzles {
    private static final int MOST = 4;

    private Swizzles() {}

    /** Null if the text names no components of the value. */
    static @Nullable Expr select(long span, Expr base, NumericType type, String text) {
        int[] components = type.isMatrix() ? matrixComponents(type, text) : vectorComponents(type, text);
        if (components == null) {
            return null;
        }
        NumericType result = NumericType.of(type.scalar, components.length);
        if (base instanceof Expr.Constant constant) {
            long[] values = new long[components.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = constant.components[components[i]];
            }
            return new Expr.Constant(span, result, values);
        }
        if (type.scalar.isLiteral()) {
            Expr settled = Nodes.settle(base);
            return select(span, settled, (NumericType) settled.type, text);
        }
        if (type.isScalar() || (type.componentCount() == 1 && components.length > 1)) {
            Expr scalar = Nodes.convert(base, type.component());
            return result.isScalar() ? scalar : new Expr.Construct(span, result, List.of(scalar));
        }
        if (type.isMatrix() && (components.length == 1 || isRow(type, components))) {
            Expr row = Nodes.element(span, base, components[0] / type.columns);
            return components.length == 1 ? Nodes.element(span, row, components[0] % type.columns) : row;
        }
        return components.length == 1
                ? Nodes.element(span, base, components[0])
                : new Expr.Swizzle(span, result, base, components);
    }

    /** What a swizzle of a type may name. */
    static String describe(NumericType type) {
        String names = type.isMatrix()
                ? "_11 to _" + type.rows + type.columns + ", or _m00 to _m" + (type.rows - 1) + (type.columns - 1)
                : "'" + "xyzw".substring(0, type.columns) + "', or of '" + "rgba".substring(0, type.columns) + "'";
        return "use up to four of " + names;
    }

    private static boolean isRow(NumericType matrix, int[] components) {
        for (int i = 0; i < components.length; i++) {
            if (components[i] != components[0] + i) {
                return false;
            }
        }
        return components.length == matrix.columns && components[0] % matrix.columns == 0;
    }

    private static int @Nullable [] vectorComponents(NumericType type, String text) {
        if (text.length() > MOST) {
            return null;
        }
        String letters = text.charAt(0) >= 'w' ? "xyzw" : "rgba";
        int[] components = new int[text.length()];
        for (int i = 0; i < components.length; i++) {
            components[i] = letters.indexOf(text.charAt(i));
            if (components[i] < 0 || components[i] >= type.columns) {
                return null;
            }
        }
        return components;
    }

    private static int @Nullable [] matrixComponents(NumericType type, String text) {
        int[] components = new int[MOST];
        int count = 0;
        int at = 0;
        while (at < text.length()) {
            boolean fromZero = text.startsWith("_m", at);
            int digits = at + (fromZero ? 2 : 1);
            if (count == MOST || text.charAt(at) != '_' || digits + 2 > text.length()) {
                return null;
            }
            int row = text.charAt(digits) - (fromZero ? '0' : '1');
            int column = text.charAt(digits + 1) - (fromZero ? '0' : '1');
            if (row < 0 || row >= type.rows || column < 0 || column >= type.columns) {
                return null;
            }
            components[count++] = row * type.columns + column;
            at = digits + 2;
        }
        return Arrays.copyOf(components, count);
    }
}
