package dev.hlslj.lower;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import java.util.ArrayList;
import java.util.List;

/** Evaluates the subscripts of a place ahead of time, so that it can be read now and written later. */
final class PinnedPlaces {
    private PinnedPlaces() {}

    /** The same checked place, whose subscripts {@code steps} evaluate once. */
    static Expr pin(Expr place, List<Expr> steps) {
        if (place instanceof Expr.IntrinsicCall call && namesStorage(call)) {
            List<Expr> arguments = new ArrayList<>();
            for (Expr argument : call.arguments) {
                arguments.add(argument.type.holdsObject() ? pin(argument, steps) : saved(argument, steps));
            }
            return new Expr.IntrinsicCall(call.span, call.type, call.intrinsic, arguments);
        }
        Expr base = Trees.base(place);
        if (base == null) {
            return place instanceof Expr.Reference ? place : saved(place, steps);
        }
        Expr pinned = pin(base, steps);
        if (place instanceof Expr.Index index) {
            return new Expr.Index(index.span, index.type, pinned, saved(index.index, steps));
        }
        return Trees.withBase(place, pinned);
    }

    /** Whether a call is a texel, a descriptor or the target of a pointer, and has no effect of its own. */
    private static boolean namesStorage(Expr.IntrinsicCall call) {
        return switch (call.intrinsic) {
            case TEXEL, SAMPLE_TEXEL, HEAP_ELEMENT, POINTER_GET -> true;
            default -> false;
        };
    }

    /** The value that an expression has once {@code steps} have run, whatever happens later. */
    static Expr saved(Expr value, List<Expr> steps) {
        if (isFixed(value)) {
            return value;
        }
        Expr copy = Trees.temporary(value.span, "tempIndex", value.type);
        steps.add(Trees.assign(value.span, copy, value));
        return copy;
    }

    /** Whether a value is a constant, or a part of one that the host set. */
    private static boolean isFixed(Expr value) {
        if (value instanceof Expr.Reference reference) {
            return reference.variable.storage == Storage.UNIFORM && !reference.type.holdsObject();
        }
        Expr base = Trees.base(value);
        return base == null
                ? value instanceof Expr.Constant
                : isFixed(base) && !(value instanceof Expr.Index index && !isFixed(index.index));
    }
}
