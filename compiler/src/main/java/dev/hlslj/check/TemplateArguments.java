package dev.hlslj.check;

import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.tree.Expr;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The arguments of one instance: a {@link Symbol.TypeName} or a {@link Symbol.Constant} for each parameter. */
final class TemplateArguments {
    private static final int LONGEST_TEXT = 200;

    final Symbol[] values;

    TemplateArguments(Symbol[] values) {
        this.values = values;
    }

    static boolean same(Symbol first, Symbol second) {
        if (first instanceof Symbol.TypeName a && second instanceof Symbol.TypeName b) {
            return a.type() == b.type() && a.isConst() == b.isConst();
        }
        return first instanceof Symbol.Constant a && second instanceof Symbol.Constant b && number(a) == number(b);
    }

    private static long number(Symbol.Constant constant) {
        return ((Expr.Constant) constant.value()).components[0];
    }

    static String text(Symbol value) {
        return value instanceof Symbol.TypeName name
                ? (name.isConst() ? "const " : "") + name.type()
                : Long.toString(number((Symbol.Constant) value));
    }

    /** A scope in which each parameter's name stands for its argument. */
    Scope bind(Template.Source source) {
        Scope scope = source.scope().instance();
        for (int i = 0; i < values.length; i++) {
            bind(source.syntax().parameters().get(i), values[i], scope);
        }
        return scope;
    }

    static void bind(DeclSyntax.TemplateParameter parameter, Symbol value, Scope scope) {
        if (parameter.name() != null) {
            scope.put(parameter.name(), value instanceof Symbol.TypeName ? Scope.Space.TYPE : Scope.Space.VALUE, value);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof TemplateArguments arguments) || arguments.values.length != values.length) {
            return false;
        }
        for (int i = 0; i < values.length; i++) {
            if (!same(values[i], arguments.values[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Symbol value : values) {
            hash = hash * 31
                    + (value instanceof Symbol.TypeName name
                            ? name.type().hashCode()
                            : Long.hashCode(number((Symbol.Constant) value)));
        }
        return hash;
    }

    /** Cut short, since arguments that nest can double the text at each level. */
    @Override
    public String toString() {
        StringJoiner joined = new StringJoiner(", ");
        for (Symbol value : values) {
            joined.add(text(value));
        }
        String text = joined.toString();
        return "<" + (text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT) + "..." : text) + ">";
    }
}
