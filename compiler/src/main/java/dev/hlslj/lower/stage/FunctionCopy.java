package dev.hlslj.lower.stage;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.TreeRewriter;
import dev.hlslj.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Copies a function, so that what becomes of the original's parameters does not concern the copy. */
final class FunctionCopy extends TreeRewriter {
    private final List<Variable> originals;
    private final List<Variable> copies = new ArrayList<>();

    private FunctionCopy(List<Variable> originals) {
        this.originals = originals;
        for (Variable original : originals) {
            copies.add(
                    new Variable(original.name, original.type, original.storage, original.qualifiers, original.span));
        }
    }

    static Function withOwnParameters(Function original) {
        FunctionCopy rewriter = new FunctionCopy(original.parameters);
        Function copy =
                new Function(original.name, original.returnType, rewriter.copies, original.qualifiers, original.span);
        copy.body = rewriter.block(Objects.requireNonNull(original.body));
        return copy;
    }

    @Override
    public Expr reference(Expr.Reference reference) {
        int index = originals.indexOf(reference.variable);
        return index < 0 ? reference : new Expr.Reference(reference.span, copies.get(index));
    }
}
