package dev.hlslj.source;

import org.jspecify.annotations.Nullable;

/** A word or a literal of one lexed file. Jobs and threads share it. */
public final class Spelling {
    /** What the parser makes of a text in any job. It must be immutable, since threads race to set it. */
    public interface Reading {}

    /** Differs between runs, so that no file can be written whose words all collide. No result depends on it. */
    public static final int EMPTY_HASH = (int) System.nanoTime();

    public final String text;
    public final int hash;

    /** Saves later jobs their lookups in tables that have left the processor's caches. */
    public @Nullable Reading reading;

    public Spelling(String text) {
        this(text, hash(text));
    }

    /** For a lexer that has worked out the hash as it went. */
    public Spelling(String text, int hash) {
        this.text = text;
        this.hash = hash;
    }

    public static int hash(int before, char next) {
        return (Integer.rotateLeft(before, 5) ^ next) * 0x9E3779B9;
    }

    /** Where to start looking for a hash, in a table whose size is a power of two. */
    public static int firstSlot(int hash, int tableSize) {
        return hash >>> Integer.numberOfLeadingZeros(tableSize - 1);
    }

    private static int hash(String text) {
        int hash = EMPTY_HASH;
        for (int i = 0; i < text.length(); i++) {
            hash = hash(hash, text.charAt(i));
        }
        return hash;
    }
}
