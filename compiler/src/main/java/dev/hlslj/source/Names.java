package dev.hlslj.source;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Interns the identifiers of one job, and the spellings of its literals. */
public final class Names {
    private Name[] byId = new Name[256];

    /** An open-addressed table, at most half full. */
    private @Nullable Name[] slots = new Name[byId.length * 2];

    private int count;

    public Name intern(String text) {
        return intern(new Spelling(text));
    }

    public Name intern(Spelling spelling) {
        int slot = slot(spelling);
        Name name = slots[slot];
        if (name == null) {
            name = new Name(spelling, count);
            slots[slot] = name;
            byId[count++] = name;
            if (count == byId.length) {
                grow();
            }
        }
        return name;
    }

    /** The name with this spelling, if the job has met it. */
    public @Nullable Name find(String text) {
        return slots[slot(new Spelling(text))];
    }

    public Name get(int id) {
        return byId[id];
    }

    public int count() {
        return count;
    }

    /** The slot that has this spelling's name, or else the empty one where it belongs. */
    private int slot(Spelling spelling) {
        int slot = Spelling.firstSlot(spelling.hash, slots.length);
        for (Name name = slots[slot]; name != null; name = slots[slot]) {
            if (name.spelling.hash == spelling.hash && name.text.equals(spelling.text)) {
                break;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void grow() {
        byId = Arrays.copyOf(byId, count * 4);
        slots = new Name[byId.length * 2];
        for (int id = 0; id < count; id++) {
            slots[slot(byId[id].spelling)] = byId[id];
        }
    }
}
