package dev.hlslj.lower.stage;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Finds the globals of one storage that checked functions name, themselves or in what they call. */
public class GlobalSearch extends TreeSearch {
    private final Storage storage;
    private final Set<Variable> named = new LinkedHashSet<>();
    private final Set<Function> reached = new HashSet<>();
    private final Deque<Function> waiting = new ArrayDeque<>();

    public GlobalSearch(Storage storage) {
        this.storage = storage;
    }

    /** Searches one more function, and gives all that was found so far. */
    public final Set<Variable> walk(Function function) {
        waiting.add(function);
        while (!waiting.isEmpty()) {
            search(waiting.remove().body);
        }
        return named;
    }

    @Override
    public final Boolean reference(Expr.Reference reference) {
        if (reference.variable.storage == storage) {
            named.add(reference.variable);
        }
        return false;
    }

    @Override
    public final Boolean call(Expr.Call call) {
        if (reached.add(call.function)) {
            waiting.add(call.function);
        }
        return super.call(call);
    }
}
