package dev.hlslj.cli.console;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.hlslj.Diagnostic;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes {@code --diagnostics json}, which docs/cli.md describes. */
final class DiagnosticsJson {
    private static final int VERSION = 1;

    private DiagnosticsJson() {}

    static String write(List<Diagnostic> diagnostics) {
        return Json.line(json -> {
            json.writeNumberField("version", VERSION);
            json.writeArrayFieldStart("diagnostics");
            for (Diagnostic diagnostic : diagnostics) {
                write(diagnostic, json);
            }
            json.writeEndArray();
        });
    }

    private static void write(Diagnostic diagnostic, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", diagnostic.name());
        json.writeStringField("severity", diagnostic.severity().name().toLowerCase(Locale.ROOT));
        json.writeStringField("message", diagnostic.message());
        json.writeStringField("label", diagnostic.label());
        write(diagnostic.location(), json);
        json.writeArrayFieldStart("notes");
        for (Diagnostic.Note note : diagnostic.notes()) {
            json.writeStartObject();
            json.writeStringField("message", note.message());
            write(note.location(), json);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void write(Diagnostic.@Nullable Location location, JsonGenerator json) throws IOException {
        if (location != null) {
            json.writeStringField("file", location.file());
            json.writeNumberField("line", location.line());
            json.writeNumberField("column", location.column());
            json.writeNumberField("endLine", location.endLine());
            json.writeNumberField("endColumn", location.endColumn());
        }
    }
}
