package dev.hlslj.cli.formats;

import dev.hlslj.cli.console.Version;

/** Writes a module's words as text that C can include. */
public final class ModuleText {
    private static final String DIGITS = "0123456789abcdef";

    private ModuleText() {}

    /** Numbers between commas, as {@code glslc -mfmt=num} writes them, without the last line's end. */
    public static String words(int[] module) {
        return numbers(module, 8, 4, "");
    }

    /** As {@code glslang -x} writes them. */
    public static String indentedWords(int[] module) {
        return "\t// hlslj " + Version.NUMBER + "\n" + numbers(module, 8, 8, "\t") + "\n";
    }

    /** As {@code glslang --vn} writes them. */
    public static String wordArray(int[] module, String name) {
        return "\t// hlslj " + Version.NUMBER + "\n\t #pragma once\nconst uint32_t " + name + "[] = {\n"
                + numbers(module, 8, 8, "\t") + "\n};\n";
    }

    /** As {@code dxc -Fh} writes them. */
    public static String byteArray(int[] module, String name) {
        int[] bytes = new int[module.length * 4];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = module[i / 4] >>> (i % 4 * 8);
        }
        return "const unsigned char " + name + "[] = {\n" + numbers(bytes, 2, 12, "  ") + "\n};\n";
    }

    private static String numbers(int[] values, int digits, int perLine, String indent) {
        StringBuilder text = new StringBuilder(values.length * (digits + 4));
        for (int i = 0; i < values.length; i++) {
            if (i > 0) {
                text.append(i % perLine == 0 ? ",\n" : ",");
            }
            text.append(i % perLine == 0 ? indent : "").append("0x");
            for (int shift = (digits - 1) * 4; shift >= 0; shift -= 4) {
                text.append(DIGITS.charAt(values[i] >>> shift & 0xF));
            }
        }
        return text.toString();
    }
}
