package dev.hlslj.lower;

import dev.hlslj.lower.stage.FunctionCopy;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Qualifiers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Binds a function to arguments that no pointer can stand for: a mesh shader's outputs and a geometry shader's
 * streams. The call goes to a copy that names those places itself, and takes only their subscripts.
 */
final class BoundCalls {
    private record Binding(List<Expr> arguments, BitSet bound, Function copy) {}

    private final Map<Function, List<Binding>> bindings = new HashMap<>();

    /** A checked call that does the same without the arguments at the indices in {@code bound}. */
    Expr.Call bind(Expr.Call call, BitSet bound, Stmt.Block checkedBody) {
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < call.arguments.size(); i++) {
            if (bound.get(i)) {
                Chains.addSubscripts(call.arguments.get(i), arguments);
            } else {
                arguments.add(call.arguments.get(i));
            }
        }
        List<Binding> known = bindings.get(call.function);
        if (known == null) {
            known = new ArrayList<>();
            bindings.put(call.function, known);
        }
        for (Binding binding : known) {
            if (fits(binding, call, bound)) {
                return new Expr.Call(call.span, binding.copy, arguments);
            }
        }
        Function copy = copy(call, bound, checkedBody);
        known.add(new Binding(call.arguments, bound, copy));
        return new Expr.Call(call.span, copy, arguments);
    }

    private static Function copy(Expr.Call call, BitSet bound, Stmt.Block checkedBody) {
        FunctionCopy copy = new FunctionCopy(call.function);
        for (int i = 0; i < call.arguments.size(); i++) {
            if (bound.get(i)) {
                List<Variable> subscripts = new ArrayList<>();
                copy.replace(
                        withParameters(call.arguments.get(i), call.function.parameters.get(i), subscripts), subscripts);
            } else {
                copy.keep();
            }
        }
        return copy.finish(checkedBody);
    }

    /** The same place, with a new parameter for each subscript that is not a constant. */
    private static Expr withParameters(Expr place, Variable replaced, List<Variable> subscripts) {
        Expr base = Trees.base(place);
        if (base == null) {
            return place;
        }
        Expr outer = withParameters(base, replaced, subscripts);
        if (!(place instanceof Expr.Index index) || index.index instanceof Expr.Constant) {
            return Trees.withBase(place, outer);
        }
        Variable subscript =
                new Variable("subscript", index.index.type, replaced.storage, new Qualifiers(), replaced.span);
        subscripts.add(subscript);
        return new Expr.Index(index.span, index.type, outer, Trees.reference(subscript));
    }

    private static boolean fits(Binding binding, Expr.Call call, BitSet bound) {
        if (!binding.bound.equals(bound)) {
            return false;
        }
        for (int i = bound.nextSetBit(0); i >= 0; i = bound.nextSetBit(i + 1)) {
            if (!Chains.areAlike(binding.arguments.get(i), call.arguments.get(i))) {
                return false;
            }
        }
        return true;
    }
}
