package dev.hlslj.preprocess;

import dev.hlslj.source.Spelling;
import java.util.Arrays;

/** The distinct spellings of one file's words and literals, each made into a string once. */
final class Spellings {
    private final char[] characters;
    private Spelling[] all;
    private int[] starts;

    /** Each spelling's token, which for a word tells whether it is a keyword. */
    private int[] tokens;

    /** An open-addressed table of indices plus one, at most half full. */
    private int[] slots;

    private int count;

    Spellings(char[] characters) {
        this.characters = characters;
        int capacity = Integer.highestOneBit(Math.min(characters.length / 16, 1024) + 4);
        all = new Spelling[capacity];
        starts = new int[capacity];
        tokens = new int[capacity];
        slots = new int[capacity * 2];
    }

    /** The token for a range of characters, which have this hash. */
    int token(TokenKind kind, int start, int end, int hash) {
        int slot = Spelling.firstSlot(hash, slots.length);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int index = slots[slot] - 1;
            if (all[index].hash == hash && matches(index, start, end)) {
                // A header's name is spelled like a string.
                return kind == TokenKind.NAME ? tokens[index] : Token.of(kind, index);
            }
        }
        String text = new String(characters, start, end - start);
        int token = Token.of(kind == TokenKind.NAME ? TokenKind.ofWord(text) : kind, count);
        all[count] = new Spelling(text, hash);
        starts[count] = start;
        tokens[count] = token;
        slots[slot] = ++count;
        if (count == all.length) {
            grow();
        }
        return token;
    }

    String text(int token) {
        return all[Token.value(token)].text;
    }

    Spelling[] toArray() {
        return Arrays.copyOf(all, count);
    }

    private boolean matches(int index, int start, int end) {
        return Arrays.equals(
                characters, start, end, characters, starts[index], starts[index] + all[index].text.length());
    }

    private void grow() {
        all = Arrays.copyOf(all, count * 2);
        starts = Arrays.copyOf(starts, count * 2);
        tokens = Arrays.copyOf(tokens, count * 2);
        slots = new int[count * 4];
        for (int index = 0; index < count; index++) {
            int slot = Spelling.firstSlot(all[index].hash, slots.length);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = index + 1;
        }
    }
}
