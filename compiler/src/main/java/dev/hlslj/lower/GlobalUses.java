package dev.hlslj.lower;

import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.Program;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Reads the whole program for the few uses that change how a global is declared. Most jobs need none of it. */
final class GlobalUses extends TreeSearch {
    /** The length of each unbounded array of resources whose subscripts are all constants. */
    final Map<Variable, Integer> inferredLengths = new HashMap<>();

    /** The groupshared variables that an amplification shader hands to its mesh shaders. */
    final Set<Variable> payloads = new LinkedHashSet<>();

    private final Set<Variable> unbounded = new HashSet<>();

    GlobalUses(InterfaceRules rules, Program program, boolean dispatchesMeshes) {
        for (Variable global : program.globals()) {
            if (rules.infersResourceArrayLengths
                    && global.type instanceof ArrayType array
                    && array.isUnsized()
                    && array.holdsObject()) {
                unbounded.add(global);
                inferredLengths.put(global, 1);
            }
        }
        if (unbounded.isEmpty() && !dispatchesMeshes) {
            return;
        }
        for (Item item : program.items()) {
            search(item instanceof Function function ? function.body : (Stmt.Declaration) item);
        }
    }

    @Override
    public Boolean index(Expr.Index index) {
        long subscript = Trees.constantIndex(index);
        if (subscript >= 0
                && subscript < Integer.MAX_VALUE
                && index.base() instanceof Expr.Reference array
                && unbounded.contains(array.variable())) {
            inferredLengths.computeIfPresent(
                    array.variable(), (variable, length) -> Math.max(length, (int) subscript + 1));
            return false;
        }
        return super.index(index);
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        inferredLengths.remove(reference.variable());
        return false;
    }

    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        if (call.intrinsic() == Intrinsic.DISPATCH_MESH
                && call.arguments().get(call.arguments().size() - 1) instanceof Expr.Reference payload
                && payload.variable().storage == Storage.GROUPSHARED) {
            payloads.add(payload.variable());
        }
        return super.intrinsicCall(call);
    }
}
