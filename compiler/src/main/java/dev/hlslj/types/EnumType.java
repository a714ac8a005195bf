package dev.hlslj.types;

/** An enumeration. Outside the checker it behaves as its underlying integer type. */
public final class EnumType extends Type {
    public final String name;
    public final NumericType underlying;

    /** Whether it is an {@code enum class}, which converts to nothing implicitly. */
    public final boolean scoped;

    public EnumType(String name, NumericType underlying, boolean scoped) {
        this.name = name;
        this.underlying = underlying;
        this.scoped = scoped;
    }

    @Override
    public NumericType asNumeric() {
        return underlying;
    }

    @Override
    public int componentCount() {
        return 1;
    }

    @Override
    public String toString() {
        return name;
    }
}
