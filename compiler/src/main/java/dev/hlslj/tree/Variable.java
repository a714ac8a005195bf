package dev.hlslj.tree;

import dev.hlslj.types.Modifier;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Type;
import org.jspecify.annotations.Nullable;

/** A declared or generated variable. Nodes refer to it by identity. */
public final class Variable {
    /** With its namespaces and class, as in {@code a::b}, unless it is a local or a parameter. */
    public final String name;

    public final Type type;
    public final Storage storage;
    public final Qualifiers qualifiers;
    public final long span;

    /** The value of a constant, which the checker puts in place of its uses; or a specialization constant's default. */
    public Expr.@Nullable Constant value;

    /** Whether a static variable was declared inside a function. */
    public boolean inFunction;

    /** The {@code cbuffer} or {@code tbuffer} that declares the variable. */
    public @Nullable UniformBlock block;

    /** What lowering decided for a stage variable or a resource. */
    public @Nullable Placement placement;

    public Variable(String name, Type type, Storage storage, Qualifiers qualifiers, long span) {
        this.name = name;
        this.type = type;
        this.storage = storage;
        this.qualifiers = qualifiers;
        this.span = span;
    }

    /** Whether a parameter takes a value from its argument. */
    public boolean isIn() {
        return qualifiers.has(Modifier.IN) || !isOut();
    }

    /** Whether a parameter gives a value back to its argument. */
    public boolean isOut() {
        return qualifiers.has(Modifier.OUT);
    }

    @Override
    public String toString() {
        return name;
    }
}
