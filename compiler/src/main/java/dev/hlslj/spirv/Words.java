package dev.hlslj.spirv;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing run of instructions. */
final class Words {
    /** The most words that one instruction can have. */
    static final int LONGEST_INSTRUCTION = 0xFFFF;

    /** The most bytes of text that fit in any instruction, beside its other operands. */
    static final int LONGEST_TEXT = (LONGEST_INSTRUCTION - 8) * 4;

    private int[] data;
    private int size;

    Words(int capacity) {
        data = new int[capacity];
    }

    int size() {
        return size;
    }

    void add(int word) {
        if (size == data.length) {
            data = Arrays.copyOf(data, size * 2);
        }
        data[size++] = word;
    }

    void add(int[] words) {
        for (int word : words) {
            add(word);
        }
    }

    void set(int at, int word) {
        data[at] = word;
    }

    /** Starts an instruction, and returns what {@link #end} needs. */
    int begin(int op) {
        add(op);
        return size - 1;
    }

    void end(int start) {
        data[start] |= (size - start) << 16;
    }

    void instruction(int op) {
        add(1 << 16 | op);
    }

    void instruction(int op, int operand) {
        add(2 << 16 | op);
        add(operand);
    }

    void instruction(int op, int first, int second) {
        add(3 << 16 | op);
        add(first);
        add(second);
    }

    void instruction(int op, int first, int second, int third) {
        add(4 << 16 | op);
        add(first);
        add(second);
        add(third);
    }

    /** Adds a string literal, or as much of it as an instruction can hold. */
    void text(String text) {
        text(text.getBytes(StandardCharsets.UTF_8), 0);
    }

    /** Adds as many whole characters as fit in one instruction, and returns where the rest start. */
    int text(byte[] utf8, int from) {
        int to = Math.min(utf8.length, from + LONGEST_TEXT);
        while (to < utf8.length && (utf8[to] & 0xC0) == 0x80) {
            to--;
        }
        int word = 0;
        for (int i = 0; i < to - from; i++) {
            // A zero byte would end the literal early, and make operands of the rest.
            int unit = utf8[from + i] == 0 ? ' ' : utf8[from + i] & 0xFF;
            word |= unit << (8 * (i & 3));
            if ((i & 3) == 3) {
                add(word);
                word = 0;
            }
        }
        add(word);
        return to;
    }

    static int[] join(Words... sections) {
        int length = 0;
        for (Words section : sections) {
            length += section.size;
        }
        int[] module = new int[length];
        int at = 0;
        for (Words section : sections) {
            System.arraycopy(section.data, 0, module, at, section.size);
            at += section.size;
        }
        return module;
    }
}
