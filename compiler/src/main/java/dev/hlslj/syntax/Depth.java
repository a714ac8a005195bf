package dev.hlslj.syntax;

import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Nesting;
import dev.hlslj.diag.Problem;

/**
 * Measures the tree as it is built, for the phases that will recurse over it.
 *
 * <p>A chain such as {@code a + b + c} is parsed by a loop, yet each link pushes all that came before it a level down.
 */
final class Depth {
    /** How many nodes enclose the one that is being parsed. */
    int current;

    private final Nesting nesting;
    private final Cursor cursor;

    /** The deepest level within the innermost chain. */
    private int deepest;

    Depth(Nesting nesting, Cursor cursor) {
        this.nesting = nesting;
        this.cursor = cursor;
    }

    void enter() {
        if (++current > deepest) {
            reach(current);
        }
    }

    void leave() {
        current--;
    }

    /** Returns what {@link #endChain} needs. */
    int startChain() {
        int outer = deepest;
        deepest = current;
        return outer;
    }

    void link() {
        reach(deepest + 1);
    }

    void endChain(int outer) {
        deepest = Math.max(deepest, outer);
    }

    private void reach(int level) {
        deepest = level;
        if (level > Limits.SYNTAX_DEPTH) {
            throw cursor.stop(Problem.SYNTAX_TOO_DEEP, Limits.SYNTAX_DEPTH);
        }
        nesting.reach(level);
    }
}
