package dev.hlslj.lower;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.SideEffects;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.TreeRewriter;
import dev.hlslj.tree.Variable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Lowers the initializer of a static variable once code needs the variable, so that an idle one uses no resource. */
final class StaticInitializers {
    private final List<Expr> all = new ArrayList<>();
    private final Map<Variable, Expr> waiting = new HashMap<>();
    private final Deque<Expr> needed = new ArrayDeque<>();
    private final IdentityHashMap<Expr, Expr> lowered = new IdentityHashMap<>(4);

    StaticInitializers(List<Item> items) {
        for (Item item : items) {
            if (item instanceof Stmt.Declaration declaration) {
                for (Expr initializer : declaration.initializers()) {
                    add(initializer);
                }
            }
        }
    }

    private void add(Expr initializer) {
        all.add(initializer);
        if (initializer instanceof Expr.Assign assign
                && assign.target instanceof Expr.Reference target
                && !SideEffects.ANYWHERE.search(assign.value)) {
            waiting.put(target.variable, initializer);
        } else {
            needed.add(initializer);
        }
    }

    void need(Variable variable) {
        Expr initializer = waiting.remove(variable);
        if (initializer != null) {
            needed.add(initializer);
        }
    }

    /** Lowers the initializers that are needed so far, and says whether there were any. */
    boolean lowerNeeded(TreeRewriter lowering) {
        boolean any = !needed.isEmpty();
        while (!needed.isEmpty()) {
            Expr initializer = needed.remove();
            lowered.put(initializer, lowering.rewrite(initializer));
        }
        return any;
    }

    void lowerRest(TreeRewriter lowering) {
        for (Expr initializer : all) {
            if (!lowered.containsKey(initializer)) {
                lowered.put(initializer, lowering.rewrite(initializer));
            }
        }
    }

    Stmt.Declaration lowered(Stmt.Declaration declaration) {
        List<Expr> initializers = new ArrayList<>();
        for (Expr initializer : declaration.initializers()) {
            initializers.add(Objects.requireNonNull(lowered.get(initializer)));
        }
        return new Stmt.Declaration(declaration.span(), declaration.variables(), initializers);
    }
}
