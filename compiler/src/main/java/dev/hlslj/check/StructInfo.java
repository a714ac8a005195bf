package dev.hlslj.check;

import dev.hlslj.types.StructType;
import org.jspecify.annotations.Nullable;

/** What only the checker knows of a struct. */
final class StructInfo {
    /** How much of the struct's definition has been seen. */
    enum State {
        DECLARED,
        BEING_DEFINED,
        COMPLETE
    }

    final StructType type;

    /** The namespace around the struct, whose functions a call with such an argument finds. */
    final Scope namespace;

    Scope scope;
    State state = State.DECLARED;
    boolean isInterface;

    /** Whether an instance has passed a limit, which has been reported. */
    boolean isTooLarge;

    /** Whether a field's type, at any depth, was wrong, so that the number of components means nothing. */
    boolean hasInvalidField;

    /** The template of which this is an instance, and that instance's arguments. */
    @Nullable
    Template template;

    @Nullable
    TemplateArguments arguments;

    /** See {@link Structs#padding}. */
    long padding;

    /** The measures that {@link TypeResolver} limits. */
    long leaves;

    int depth = 1;

    StructInfo(StructType type, Scope around) {
        this.type = type;
        this.scope = around.named(type.name, type);
        this.namespace = around.namespace();
    }
}
