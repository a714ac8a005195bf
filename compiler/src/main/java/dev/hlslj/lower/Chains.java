package dev.hlslj.lower;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import java.util.Arrays;
import java.util.List;

/** Tells apart what is fixed in a chain of members, subscripts and swizzles, and what is known only at run time. */
final class Chains {
    private Chains() {}

    /** Adds the subscripts that are not constants, in the order in which they are evaluated. */
    static void addSubscripts(Expr chain, List<Expr> subscripts) {
        Expr base = Trees.base(chain);
        if (base != null) {
            addSubscripts(base, subscripts);
        }
        if (chain instanceof Expr.Index index && !(index.index instanceof Expr.Constant)) {
            subscripts.add(index.index);
        }
    }

    /** Whether two chains differ at most in the values of such subscripts. */
    static boolean areAlike(Expr first, Expr second) {
        Expr firstBase = Trees.base(first);
        Expr secondBase = Trees.base(second);
        if (firstBase == null || secondBase == null) {
            return firstBase == null && secondBase == null && Trees.root(first) == Trees.root(second);
        }
        return isSameStep(first, second) && areAlike(firstBase, secondBase);
    }

    private static boolean isSameStep(Expr first, Expr second) {
        if (first instanceof Expr.Swizzle swizzle) {
            return second instanceof Expr.Swizzle other && Arrays.equals(swizzle.components, other.components);
        }
        if (first instanceof Expr.Index index && !(index.index instanceof Expr.Constant)) {
            return second instanceof Expr.Index other
                    && !(other.index instanceof Expr.Constant)
                    && other.index.type == index.index.type;
        }
        return Trees.constantIndex(first) == Trees.constantIndex(second);
    }
}
