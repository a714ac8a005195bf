package dev.hlslj.types;

import java.util.Objects;

/** A data member of a struct. */
public final class Field {
    public final String name;
    public final Type type;
    public final Qualifiers qualifiers;
    public final long span;

    /** A bit field's width, or 0. Set before the field is added to its struct. */
    public int bitWidth;

    /** Whether the field stands for a base class. */
    public boolean isBase;

    /** The member of the SPIR-V struct that holds the field. It is the field's index unless bit fields come before. */
    public int slot;

    /** Where in its slot a bit field starts. */
    public int bitOffset;

    public Field(String name, Type type, Qualifiers qualifiers, long span) {
        this.name = name;
        this.type = type;
        this.qualifiers = qualifiers;
        this.span = span;
    }

    public boolean isBitField() {
        return bitWidth > 0;
    }

    /** Whether this is an unnamed bit field, which only holds its slot open. */
    public boolean isPadding() {
        return isBitField() && name.isEmpty();
    }

    /** Whether the field is the first, or the only one, in its slot. */
    public boolean opensSlot() {
        return bitOffset == 0;
    }

    int slotBits() {
        return Objects.requireNonNull(type.asNumeric()).scalar.bits;
    }
}
