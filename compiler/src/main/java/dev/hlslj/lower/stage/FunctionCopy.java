package dev.hlslj.lower.stage;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.TreeRewriter;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import java.util.ArrayList;
import java.util.List;

/** Copies a checked function. Each of its parameters, in order, is either kept or replaced by a place. */
public final class FunctionCopy extends TreeRewriter {
    private final Function original;
    private final List<Variable> parameters = new ArrayList<>();
    private final List<Expr> replacements = new ArrayList<>();
    private boolean hasThis;

    public FunctionCopy(Function original) {
        this.original = original;
    }

    /** Gives the copy a parameter of its own for the original's next one. */
    public void keep() {
        hasThis |= original.hasThis && replacements.isEmpty();
        Variable next = original.parameters.get(replacements.size());
        Variable own = new Variable(next.name, next.type, next.storage, next.qualifiers, next.span);
        replace(Trees.reference(own), List.of(own));
    }

    /** Puts a place wherever the original names its next parameter. The copy takes {@code needed} instead. */
    public void replace(Expr place, List<Variable> needed) {
        replacements.add(place);
        parameters.addAll(needed);
    }

    public Function finish(Stmt.Block checkedBody) {
        Function copy =
                new Function(original.name, original.returnType, parameters, original.qualifiers, original.span);
        copy.hasThis = hasThis;
        copy.body = block(checkedBody);
        return copy;
    }

    @Override
    public Expr reference(Expr.Reference reference) {
        int index = original.parameters.indexOf(reference.variable);
        if (index < 0) {
            return reference;
        }
        Expr place = replacements.get(index);
        return place instanceof Expr.Reference other ? new Expr.Reference(reference.span, other.variable) : place;
    }
}
