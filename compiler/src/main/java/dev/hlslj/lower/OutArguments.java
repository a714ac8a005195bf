package dev.hlslj.lower;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.SideEffects;
import dev.hlslj.tree.TreeRewriter;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Passes a temporary for each {@code out} argument that a parameter cannot simply be copied to. */
final class OutArguments {
    private OutArguments() {}

    /** Whether what a function does to a parameter reaches the argument. */
    static boolean isWrittenBack(Function function, int index) {
        return function.parameters.get(index).isOut() || (index == 0 && function.hasThis);
    }

    /** Lowers a call, with temporaries for the arguments at the indices in {@code indirect}. */
    static Expr throughTemporaries(Expr.Call call, BitSet indirect, TreeRewriter lowering) {
        long span = call.span;
        List<Expr> steps = new ArrayList<>();
        List<Expr> copiesBack = new ArrayList<>();
        List<Expr> arguments = new ArrayList<>(call.arguments);
        for (int i = 0; i < indirect.length(); i++) {
            Variable parameter = call.function.parameters.get(i);
            Expr argument = arguments.get(i);
            if (indirect.get(i)) {
                Expr place = PinnedPlaces.pin(argument, steps);
                Expr temporary = Trees.temporary(span, "tempArg", parameter.type);
                if (parameter.isIn()) {
                    steps.add(Trees.assign(span, temporary, converted(place, parameter.type)));
                }
                copiesBack.add(Trees.assign(span, place, converted(temporary, place.type)));
                arguments.set(i, temporary);
            } else if (!Trees.isRepeatable(argument)
                    || SideEffects.ANYWHERE.searchAll(call.arguments.subList(i + 1, indirect.length()))) {
                // This argument must still be evaluated before the later ones.
                boolean isPlace = isWrittenBack(call.function, i) || parameter.type.holdsObject();
                arguments.set(i, isPlace ? PinnedPlaces.pin(argument, steps) : PinnedPlaces.saved(argument, steps));
            }
        }
        Expr result = new Expr.Call(span, call.function, arguments);
        if (call.type == SimpleType.VOID) {
            if (steps.isEmpty() && copiesBack.size() == 1) {
                return new Expr.Comma(
                        span, lowering.rewrite(result), withoutValue(lowering.rewrite(copiesBack.get(0))));
            }
            steps.add(result);
            steps.addAll(copiesBack);
        } else {
            Expr returned = Trees.temporary(span, "tempReturn", call.type);
            steps.add(Trees.assign(span, returned, result));
            steps.addAll(copiesBack);
            steps.add(returned);
        }
        return lowering.rewrite(new Expr.Sequence(span, call.type, steps));
    }

    private static Expr withoutValue(Expr effect) {
        return Trees.steps(effect.span, effect instanceof Expr.Sequence sequence ? sequence.steps : List.of(effect));
    }

    private static Expr converted(Expr value, Type type) {
        return value.type == type ? value : Trees.convert(value, Trees.numeric(type));
    }
}
