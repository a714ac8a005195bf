package dev.hlslj.check;

import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Majority;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;

/** What a name stands for. */
sealed interface Symbol
        permits Symbol.Value,
                Symbol.Constant,
                Symbol.Member,
                Symbol.TypeName,
                Symbol.Namespace,
                Symbol.Ambiguous,
                Symbol.Invalid,
                OverloadSet,
                Template {
    Invalid INVALID = new Invalid(Span.NONE);

    /** Where the name is declared. */
    long span();

    /**
     * A variable.
     *
     * @param leaked whether it is a finished loop's variable, which another declaration may replace
     */
    record Value(Variable variable, boolean leaked) implements Symbol {
        @Override
        public long span() {
            return variable.span;
        }
    }

    /** An enum's constant, a template's value argument or a string. */
    record Constant(long span, Expr value) implements Symbol {}

    /** A field. */
    record Member(StructType owner, int index) implements Symbol {
        @Override
        public long span() {
            return owner.fields.get(index).span;
        }
    }

    /** A type, with what its {@code typedef} adds to each declaration that uses it. */
    record TypeName(long span, Type type, Majority majority, boolean isConst) implements Symbol {
        TypeName(long span, Type type) {
            this(span, type, Majority.INHERITED, false);
        }
    }

    /** A namespace. */
    record Namespace(long span, Scope scope) implements Symbol {}

    /** Two things of one name, from different namespaces. {@link Lookup} reports it, and passes none on. */
    record Ambiguous(Symbol first, Symbol second) implements Symbol {
        @Override
        public long span() {
            return first.span();
        }
    }

    /** A name whose declaration was wrong. Its uses are not reported. */
    record Invalid(long span) implements Symbol {}
}
