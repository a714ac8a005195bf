package dev.hlslj.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A struct or class, or the members of a buffer. A base class is a field, before the others. */
public final class StructType extends Type {
    public final String name;
    public final long span;
    public final List<Field> fields = new ArrayList<>();

    private final String spelling;
    private int componentCount;
    private boolean holdsObject;

    /** The bits taken in the last slot, or 0 if no bit field can join it. */
    private int usedBits;

    public StructType(String name, long span) {
        this(name, name, span);
    }

    /** {@code spelling} is how messages name it: with its namespaces and its template's arguments. */
    public StructType(String name, String spelling, long span) {
        this.name = name;
        this.spelling = spelling;
        this.span = span;
    }

    /** Appends a field. Bit fields share the slot of the one before them while they fit in it. */
    public void add(Field field) {
        boolean packs = fitsInLastSlot(field);
        if (!fields.isEmpty()) {
            field.slot = fields.get(fields.size() - 1).slot + (packs ? 0 : 1);
        }
        field.bitOffset = packs ? usedBits : 0;
        usedBits = field.bitOffset + field.bitWidth;
        fields.add(field);
        componentCount = (int) Math.min((long) componentCount + field.type.componentCount(), Integer.MAX_VALUE);
        holdsObject |= field.type.holdsObject();
    }

    /**
     * Leaves the bits of an unnamed bit field unused in the last slot, which a width of 0 closes. False if they need a
     * slot of their own, which only {@link #add} can open.
     */
    public boolean skip(Field padding) {
        boolean skips = padding.bitWidth == 0 || fitsInLastSlot(padding);
        if (skips) {
            usedBits = padding.bitWidth == 0 ? 0 : usedBits + padding.bitWidth;
        }
        return skips;
    }

    private boolean fitsInLastSlot(Field field) {
        return usedBits > 0
                && field.isBitField()
                && field.slotBits() == fields.get(fields.size() - 1).slotBits()
                && usedBits + field.bitWidth <= field.slotBits();
    }

    /** The struct that this one derives from. It can have only one. */
    public @Nullable StructType base() {
        return fields.isEmpty() || !fields.get(0).isBase ? null : (StructType) fields.get(0).type;
    }

    @Override
    public int distanceToBase(Type base) {
        int distance = 0;
        for (StructType struct = this; struct != null; struct = struct.base(), distance++) {
            if (struct == base) {
                return distance;
            }
        }
        return -1;
    }

    @Override
    public int componentCount() {
        return componentCount;
    }

    @Override
    public boolean holdsObject() {
        return holdsObject;
    }

    @Override
    public String toString() {
        return spelling;
    }
}
