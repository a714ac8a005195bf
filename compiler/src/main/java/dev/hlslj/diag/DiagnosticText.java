package dev.hlslj.diag;

import dev.hlslj.Diagnostic;
import dev.hlslj.Diagnostic.Location;
import dev.hlslj.Severity;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes diagnostics for a terminal or a log. Every result ends with a line break. */
public final class DiagnosticText {
    private static final String BOLD = "\u001b[1m";
    private static final String RED = "\u001b[1;31m";
    private static final String YELLOW = "\u001b[1;33m";
    private static final String CYAN = "\u001b[1;36m";
    private static final String BLUE = "\u001b[1;34m";
    private static final String PLAIN = "\u001b[0m";
    private static final int TAB_WIDTH = 4;
    private static final int GUTTER_WIDTH = 5;

    private final StringBuilder text = new StringBuilder();
    private final boolean colour;

    private DiagnosticText(boolean colour) {
        this.colour = colour;
    }

    /** {@code FILE:LINE:COLUMN: error: MESSAGE [NAME]}, the source line with its span underlined, and the notes. */
    public static String full(Diagnostic diagnostic, boolean colour) {
        DiagnosticText writer = new DiagnosticText(colour);
        boolean error = diagnostic.severity() == Severity.ERROR;
        String tint = error ? RED : YELLOW;
        Location location = diagnostic.location();
        writer.heading(location, error ? "error" : "warning", tint);
        writer.paint(BOLD, printable(location == null ? labelled(diagnostic) : diagnostic.message()));
        writer.text.append(" [").append(diagnostic.name()).append("]\n");
        writer.excerpt(location, tint, diagnostic.label());
        for (Diagnostic.Note note : diagnostic.notes()) {
            writer.heading(note.location(), "note", CYAN);
            writer.text.append(printable(note.message())).append('\n');
            writer.excerpt(note.location(), CYAN, "");
        }
        return writer.text.toString();
    }

    /** glslang's form: {@code ERROR: FILE:LINE: MESSAGE [NAME]}. */
    public static String oneLine(Diagnostic diagnostic) {
        Location location = diagnostic.location();
        String place = location == null ? "" : location.file() + ":" + location.line() + ": ";
        return printable(diagnostic.severity() + ": " + place + labelled(diagnostic)) + " [" + diagnostic.name()
                + "]\n";
    }

    /** Spells out each character that would steer a terminal or reorder a line, as {@code <U+001B>}. */
    public static String printable(String words) {
        int plain = 0;
        while (plain < words.length() && words.charAt(plain) >= ' ' && words.charAt(plain) <= '~') {
            plain++;
        }
        if (plain == words.length()) {
            return words;
        }
        StringBuilder safe = new StringBuilder(words.length());
        for (int i = 0; i < words.length(); i = words.offsetByCodePoints(i, 1)) {
            appendPrintable(safe, words.codePointAt(i));
        }
        return safe.toString();
    }

    /** As Unicode writes it: {@code U+00A0}. */
    public static String codePoint(int character) {
        String digits = Integer.toHexString(character).toUpperCase(Locale.ROOT);
        return "U+" + "0".repeat(Math.max(0, 4 - digits.length())) + digits;
    }

    private static String labelled(Diagnostic diagnostic) {
        return diagnostic.label().isEmpty() ? diagnostic.message() : diagnostic.message() + "; " + diagnostic.label();
    }

    /** Returns the columns that the character fills. */
    private static int appendPrintable(StringBuilder line, int character) {
        switch (Character.getType(character)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> {
                String spelled = "<" + codePoint(character) + ">";
                line.append(spelled);
                return spelled.length();
            }
            case Character.NON_SPACING_MARK -> {
                line.appendCodePoint(character);
                return 0;
            }
            default -> {
                line.appendCodePoint(character);
                return isWide(character) ? 2 : 1;
            }
        }
    }

    /** The main blocks that a terminal shows in two columns: CJK, Hangul, full-width forms and emoji. */
    private static boolean isWide(int c) {
        return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || (c >= 0x1F300 && c <= 0x3FFFF);
    }

    private void heading(@Nullable Location location, String kind, String tint) {
        if (location != null) {
            paint(BOLD, printable(location.file()) + ":" + location.line() + ":" + location.column() + ": ");
        }
        paint(tint, kind + ": ");
    }

    private void excerpt(@Nullable Location location, String tint, String label) {
        if (location == null) {
            return;
        }
        String source = location.excerpt();
        int from = location.column() - location.excerptColumn();
        int to = location.endLine() == location.line()
                ? location.endColumn() - location.excerptColumn()
                : source.length();
        StringBuilder line = new StringBuilder(location.excerptColumn() > 1 ? "..." : "");
        int indent = line.length();
        int width = indent;
        int underlined = 0;
        for (int i = 0; i < source.length(); i = source.offsetByCodePoints(i, 1)) {
            int character = source.codePointAt(i);
            int columns = character == '\t' ? appendTab(line, width) : appendPrintable(line, character);
            width += columns;
            indent += i < from ? columns : 0;
            underlined += i >= from && i < to ? columns : 0;
        }
        String number = Integer.toString(location.line());
        int gutter = Math.max(GUTTER_WIDTH, number.length());
        paint(BLUE, " ".repeat(gutter - number.length()) + number + " | ");
        text.append(line).append('\n');
        paint(BLUE, " ".repeat(gutter) + " | ");
        text.append(" ".repeat(indent));
        paint(tint, "^" + "~".repeat(Math.max(0, underlined - 1)) + (label.isEmpty() ? "" : " " + printable(label)));
        text.append('\n');
    }

    private static int appendTab(StringBuilder line, int width) {
        int columns = TAB_WIDTH - width % TAB_WIDTH;
        line.append(" ".repeat(columns));
        return columns;
    }

    private void paint(String tint, String words) {
        text.append(colour ? tint + words + PLAIN : words);
    }
}
