package dev.hlslj.preprocess;

import dev.hlslj.diag.DiagnosticText;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import java.util.Locale;

/** Explains the characters that start no token, which mostly come from word processors and web pages. */
final class StrayCharacters {
    private static final int UNDECODABLE = 0xFFFD;
    private static final int MINUS_SIGN = 0x2212;
    private static final int MULTIPLICATION_SIGN = 0xD7;
    private static final int FIRST_FULL_WIDTH = 0xFF01;
    private static final int LAST_FULL_WIDTH = 0xFF5E;

    private StrayCharacters() {}

    static void report(Diagnostics diagnostics, String stray, long span) {
        int character = stray.codePointAt(0);
        if (character == '"' || character == '\'') {
            diagnostics.report(Problem.UNCLOSED_QUOTE, span);
            return;
        }
        Report report = diagnostics.report(Problem.STRAY_CHARACTER, span, describe(character));
        char meant = lookalike(character);
        if (meant != 0) {
            report.label("did you mean '" + meant + "'?");
        }
    }

    static String describe(int character) {
        if (character == UNDECODABLE) {
            return "a byte that is not UTF-8";
        }
        if (character > ' ' && character < 0x7F) {
            return "'" + (char) character + "'";
        }
        String name = Character.getName(character);
        return DiagnosticText.codePoint(character) + (name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")");
    }

    private static char lookalike(int character) {
        if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH) {
            return (char) (character - FIRST_FULL_WIDTH + '!');
        }
        return switch (Character.getType(character)) {
            case Character.DASH_PUNCTUATION -> '-';
            case Character.INITIAL_QUOTE_PUNCTUATION, Character.FINAL_QUOTE_PUNCTUATION -> '"';
            default -> character == MINUS_SIGN ? '-' : character == MULTIPLICATION_SIGN ? '*' : '\0';
        };
    }
}
