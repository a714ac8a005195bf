package dev.hlslj.types;

import org.jspecify.annotations.Nullable;

/**
 * An HLSL type. Types are interned, so {@code ==} compares them; {@code toString} spells one as a user would.
 *
 * <p>A type says nothing of storage, layout or matrix majority: those belong to declarations.
 */
public abstract sealed class Type permits SimpleType, NumericType, EnumType, ArrayType, StructType, ObjectType {
    /** How many scalars a value flattens to, each object counting as one. Saturates instead of overflowing. */
    public abstract int componentCount();

    /** Whether a texture, sampler, buffer or other object is in this type at any depth. */
    public boolean holdsObject() {
        return false;
    }

    /** A numeric type itself, or an enum's underlying type; null for any other. */
    public @Nullable NumericType asNumeric() {
        return null;
    }

    /** How many steps of inheritance lead from this type to another: 0 to itself, and -1 if none do. */
    public int distanceToBase(Type base) {
        return this == base ? 0 : -1;
    }

    /** Whether this type is {@code base}, or derives from it. */
    public final boolean isA(Type base) {
        return distanceToBase(base) >= 0;
    }

    /** This type without its array dimensions. */
    public Type innermost() {
        return this;
    }
}
