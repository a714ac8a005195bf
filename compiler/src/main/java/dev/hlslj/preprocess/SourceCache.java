package dev.hlslj.preprocess;

import dev.hlslj.source.SourceText;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lexed files, shared between jobs and threads. Those used least recently are dropped to bound its memory.
 *
 * <p>An entry is used only if its content equals what was just read. Time stamps would save the read, but they miss
 * an edit that comes within the clock's tick, and a copy that keeps its time.
 */
public final class SourceCache {
    private record Entry(byte @Nullable [] bytes, LexedFile lexed, long weight) {}

    private static final long CAPACITY_BYTES = 32 << 20;
    private static final int BYTES_PER_CHARACTER = 3;
    private static final int BYTES_PER_TOKEN = 12;
    private static final int BYTES_PER_SPELLING = 80;
    private static final int BYTES_PER_ENTRY = 512;

    private final Map<Object, Entry> entries = new LinkedHashMap<>(64, 0.75f, true);
    private long weight;

    LexedFile lex(Object key, byte[] bytes) {
        Entry entry = get(key);
        if (entry != null && Arrays.equals(entry.bytes(), bytes)) {
            return entry.lexed();
        }
        return put(key, bytes, Lexer.lex(SourceText.decode(bytes)));
    }

    LexedFile lex(String key, String text) {
        Entry entry = get(key);
        if (entry != null && entry.lexed().text().characters.equals(text)) {
            return entry.lexed();
        }
        return put(key, null, Lexer.lex(text));
    }

    private synchronized @Nullable Entry get(Object key) {
        return entries.get(key);
    }

    private synchronized LexedFile put(Object key, byte @Nullable [] bytes, LexedFile lexed) {
        long added = BYTES_PER_ENTRY
                + (long) BYTES_PER_CHARACTER * lexed.text().characters.length()
                + (long) BYTES_PER_TOKEN * lexed.tokens().length
                + (long) BYTES_PER_SPELLING * lexed.spellings().length;
        Entry replaced = entries.put(key, new Entry(bytes, lexed, added));
        weight += added - (replaced == null ? 0 : replaced.weight());
        for (Iterator<Entry> oldest = entries.values().iterator(); weight > CAPACITY_BYTES; oldest.remove()) {
            weight -= oldest.next().weight();
        }
        return lexed;
    }
}
