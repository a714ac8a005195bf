package dev.hlslj.lower;

import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps each function's body as the checker left it, since lowering replaces it in place. */
final class CheckedBodies {
    private final Map<Function, Stmt.Block> replaced = new HashMap<>();

    /** The body that is now to be lowered; null if that was done before, or there is none. */
    Stmt.@Nullable Block take(Function function) {
        Stmt.Block body = function.body;
        return body != null && replaced.putIfAbsent(function, body) == null ? body : null;
    }

    boolean isTaken(Function function) {
        return replaced.containsKey(function);
    }

    Stmt.@Nullable Block of(Function function) {
        return replaced.getOrDefault(function, function.body);
    }
}
