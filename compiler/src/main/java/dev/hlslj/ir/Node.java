package dev.hlslj.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Anything that may have an id in a module: a type, a constant, a variable, a function or an instruction. */
public abstract sealed class Node permits IrType, Instruction {
    /** An {@link Op}, or an {@link IrOp}. A pass may turn an instruction into another that gives the same value. */
    public int op;

    /** From the module's one counter, as the node is made; 0 for an instruction without a result. */
    public int id;

    /** The debug name. It may be empty, which is not the same as absent. */
    public @Nullable String name;

    private List<Annotation> annotations = List.of();

    Node(int op, int id) {
        this.op = op;
        this.id = id;
    }

    public final List<Annotation> annotations() {
        return annotations;
    }

    public final void annotate(Annotation annotation) {
        if (annotations.isEmpty()) {
            annotations = new ArrayList<>(4);
        }
        annotations.add(annotation);
    }

    /** Adds a {@link Decoration} with literal operands. */
    public final void decorate(int decoration, int... literals) {
        annotate(new Annotation(Annotation.WHOLE, decoration, literals, null, null));
    }

    /** The decoration of the node itself, or with {@code member} of one member of a struct. */
    public final @Nullable Annotation annotation(int member, int decoration) {
        for (int i = 0; i < annotations.size(); i++) {
            Annotation annotation = annotations.get(i);
            if (annotation.decoration() == decoration && annotation.member() == member) {
                return annotation;
            }
        }
        return null;
    }

    public final boolean has(int decoration) {
        return annotation(Annotation.WHOLE, decoration) != null;
    }

    /** The first literal of a decoration, or -1 where the node lacks it. */
    public final int literal(int decoration) {
        Annotation annotation = annotation(Annotation.WHOLE, decoration);
        return annotation == null ? -1 : annotation.literals()[0];
    }
}
