package dev.hlslj.cli.console;

import dev.hlslj.Diagnostic;
import dev.hlslj.Severity;
import dev.hlslj.diag.DiagnosticText;
import java.util.Collections;
import java.util.List;

/** How diagnostics are written. */
public enum MessageStyle {
    /** With the source line and notes. */
    FULL,
    /** One line each. */
    GLSLANG,
    /** One JSON object for the whole job. */
    JSON,
    SILENT;

    /** The style that a command line asks for, even one that cannot be read. */
    static MessageStyle of(List<String> words) {
        if (words.contains("--diagnostics=json")
                || Collections.indexOfSubList(words, List.of("--diagnostics", "json")) >= 0) {
            return JSON;
        }
        return words.indexOf("glslang") == 0 ? GLSLANG : FULL;
    }

    /** An error of the command itself. */
    public String render(String message) {
        return switch (this) {
            case FULL, SILENT -> "hlslj: error: " + DiagnosticText.printable(message) + "\n";
            case GLSLANG -> "ERROR: " + DiagnosticText.printable(message) + "\n";
            case JSON ->
                DiagnosticsJson.write(List.of(new Diagnostic("command", Severity.ERROR, message, null, "", List.of())));
        };
    }

    public String render(List<Diagnostic> diagnostics, boolean colour) {
        if (this == JSON) {
            return DiagnosticsJson.write(diagnostics);
        }
        if (this == SILENT || diagnostics.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (Diagnostic diagnostic : diagnostics) {
            text.append(this == GLSLANG ? DiagnosticText.oneLine(diagnostic) : DiagnosticText.full(diagnostic, colour));
        }
        return text.toString();
    }
}
