package dev.hlslj.check;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a value from the components of others, in order, as initializer lists, constructors and flat casts do.
 *
 * <p>A source is taken apart no further than the target needs, and is evaluated once, in its turn.
 */
final class Flattening {
    private final Checker checker;
    private final long span;

    /** Whether bit fields count as the words that hold them. */
    private final boolean seesWords;

    private final ArrayDeque<Expr> sources;

    /** Assignments to temporaries, which go before the next piece that is taken. */
    private @Nullable Expr pending;

    private boolean failed;

    private Flattening(Checker checker, long span, boolean seesWords, List<Expr> sources) {
        this.checker = checker;
        this.span = span;
        this.seesWords = seesWords;
        this.sources = new ArrayDeque<>(sources);
    }

    /** Components that the sources lack are zero. */
    static Expr initialize(Checker checker, long span, List<Expr> sources, Type type) {
        return new Flattening(checker, span, false, sources).build(type);
    }

    /** Components that the target has no room for are dropped. */
    static Expr cast(Checker checker, long span, Expr source, Type type) {
        return new Flattening(checker, span, true, List.of(source)).build(type);
    }

    private Expr build(Type type) {
        Expr value = take(type);
        if (failed) {
            return Reporter.invalid(span);
        }
        // A source without components is never taken, but it may still have effects.
        for (Expr rest : sources) {
            value = rest.type.componentCount() == 0 ? Nodes.after(rest, value) : value;
        }
        return afterPending(value);
    }

    private Expr take(Type type) {
        Expr next = sources.peekFirst();
        if (next != null && next.type == type) {
            return pop();
        }
        if (next != null && next.type.componentCount() > type.componentCount() && isAggregate(next)) {
            split();
            return take(type);
        }
        if (type instanceof StructType struct) {
            return takeStruct(struct);
        }
        if (type instanceof ArrayType array) {
            List<Expr> elements = new ArrayList<>(Math.max(array.length, 0));
            for (int i = 0; i < array.length; i++) {
                elements.add(take(array.element));
            }
            return Nodes.construct(span, type, elements);
        }
        NumericType numeric = type.asNumeric();
        return numeric == null ? takeObject(type) : Nodes.retype(takeNumbers(numeric), type);
    }

    private Expr takeStruct(StructType struct) {
        List<Expr> fields = new ArrayList<>(struct.fields.size());
        Expr word = null;
        for (Field field : struct.fields) {
            if (!seesWords && field.isPadding()) {
                fields.add(Nodes.zero(span, field.type));
            } else if (!seesWords || !field.isBitField()) {
                fields.add(take(field.type));
            } else if (word != null && !field.opensSlot()) {
                fields.add(BitFields.extract(word, field));
            } else {
                word = takeNumbers(Trees.numeric(field.type));
                Expr first = word;
                if (!Trees.isRepeatable(word)) {
                    word = Trees.temporary(span, "word", first.type);
                    first = Trees.assign(span, word, first);
                }
                fields.add(BitFields.extract(first, field));
            }
        }
        return Nodes.construct(span, struct, fields);
    }

    private Expr takeObject(Type type) {
        Expr next = nextLeaf();
        if (next == null) {
            return Trees.temporary(span, "unset", type);
        }
        Expr converted = checker.conversions.implicit(next, type);
        failed |= Reporter.isInvalid(converted);
        sources.removeFirst();
        return afterPending(converted);
    }

    private Expr takeNumbers(NumericType type) {
        List<Expr> pieces = new ArrayList<>(4);
        int missing = type.componentCount();
        while (missing > 0) {
            Expr next = nextLeaf();
            NumericType have = next == null ? null : next.type.asNumeric();
            if (next == null) {
                pieces.add(Nodes.zero(span, type.component()));
                missing--;
            } else if (have == null) {
                takeObject(type);
                return Nodes.zero(span, type);
            } else if (pieces.isEmpty() && have.with(type.scalar) == type) {
                return Nodes.convert(pop(), type);
            } else if (have.isMatrix() || have.componentCount() > missing) {
                split();
            } else {
                pieces.add(Nodes.convert(pop(), type.scalar));
                missing -= have.componentCount();
            }
        }
        return pieces.size() == 1 ? Nodes.convert(pieces.get(0), type) : Nodes.construct(span, type, pieces);
    }

    /** The next source that is no struct or array. */
    private @Nullable Expr nextLeaf() {
        while (!sources.isEmpty() && isAggregate(sources.getFirst())) {
            split();
        }
        return sources.peekFirst();
    }

    private static boolean isAggregate(Expr source) {
        return ConversionRank.isAggregate(source.type);
    }

    private Expr pop() {
        return afterPending(sources.removeFirst());
    }

    private Expr afterPending(Expr piece) {
        Expr first = pending;
        pending = null;
        return first == null ? piece : new Expr.Comma(piece.span, first, Nodes.settle(piece));
    }

    /** Replaces the next source with its fields, elements, rows or components. */
    private void split() {
        Expr whole = sources.removeFirst();
        if (!Trees.isRepeatable(whole)) {
            Expr value = Nodes.settle(whole);
            whole = Trees.temporary(value.span, "flattened", value.type);
            pending = afterPending(Trees.assign(value.span, whole, value));
        }
        if (whole.type instanceof StructType struct) {
            for (int i = struct.fields.size() - 1; i >= 0; i--) {
                Field field = struct.fields.get(i);
                if (!field.isBitField() || (!seesWords && !field.isPadding())) {
                    sources.addFirst(Nodes.member(whole.span, whole, i));
                } else if (seesWords && field.opensSlot()) {
                    sources.addFirst(BitFields.word(whole, i));
                }
            }
            return;
        }
        int length = whole.type instanceof ArrayType array ? array.length : ((NumericType) whole.type).length();
        for (int i = length - 1; i >= 0; i--) {
            sources.addFirst(Nodes.element(whole.span, whole, i));
        }
    }
}
