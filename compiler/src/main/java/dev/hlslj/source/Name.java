package dev.hlslj.source;

import org.jspecify.annotations.Nullable;

/** An identifier. One job has one of these for each spelling, so names are compared with {@code ==}. */
public final class Name {
    public final String text;
    public final Spelling spelling;

    /** A small number that no other name of the job has, for side tables. It is below {@link Names#count()}. */
    public final int id;

    Name(Spelling spelling, int id) {
        this.text = spelling.text;
        this.spelling = spelling;
        this.id = id;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** An object's first identity hash is a call into the JVM. */
    @Override
    public int hashCode() {
        return id;
    }

    @Override
    public String toString() {
        return text;
    }
}
