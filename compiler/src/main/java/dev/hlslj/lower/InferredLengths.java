package dev.hlslj.lower;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.Program;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import java.util.HashMap;
import java.util.Map;

/** Finds the length that each unbounded array of resources needs, if all its subscripts are constants. */
final class InferredLengths extends TreeSearch {
    private final Map<Variable, Integer> lengths = new HashMap<>();

    private InferredLengths() {}

    static Map<Variable, Integer> in(Program program) {
        InferredLengths search = new InferredLengths();
        for (Variable global : program.globals()) {
            if (global.type instanceof ArrayType array && array.isUnsized() && array.holdsObject()) {
                search.lengths.put(global, 1);
            }
        }
        for (int i = 0; i < program.items().size() && !search.lengths.isEmpty(); i++) {
            Item item = program.items().get(i);
            search.search(item instanceof Function function ? function.body : (Stmt.Declaration) item);
        }
        return search.lengths;
    }

    @Override
    public Boolean index(Expr.Index index) {
        long subscript = Trees.constantIndex(index);
        if (subscript < 0 || subscript >= Integer.MAX_VALUE || !(index.base instanceof Expr.Reference array)) {
            return super.index(index);
        }
        Integer length = lengths.get(array.variable);
        if (length != null && subscript >= length) {
            lengths.put(array.variable, (int) subscript + 1);
        }
        return false;
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        lengths.remove(reference.variable);
        return false;
    }
}
