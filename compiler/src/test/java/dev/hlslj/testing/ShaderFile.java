package dev.hlslj.testing;

import dev.hlslj.source.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the comments of a file test ask for. {@code docs/testing.md} describes them. */
final class ShaderFile {
    /** A comment such as {@code // given texture 2x2: float 1*16}, whose subject is {@code texture 2x2}. */
    record Directive(String kind, String subject, String value, int line) {}

    private static final Pattern DIRECTIVE = Pattern.compile(
            "// (options|given|expect|dispatch|draw|contains|lacks|interface|error|warning)((?: [^\\s:]+){0,2}):(.*?)(?=// (?:error|warning)|$)");

    /** What looks like a directive and is none would check nothing, and nobody would notice. */
    private static final Pattern LIKE_DIRECTIVE = Pattern.compile("^// [a-z]+( [^\\s:]+){0,2}:");

    final Path path;
    private final List<Directive> directives = new ArrayList<>();

    ShaderFile(Path path) throws IOException {
        this.path = path;
        List<String> lines = SourceText.decode(Files.readAllBytes(path)).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (LIKE_DIRECTIVE.matcher(lines.get(i)).find()
                    && !DIRECTIVE.matcher(lines.get(i)).lookingAt()) {
                throw new IllegalArgumentException(path + ":" + (i + 1) + ": there is no such directive");
            }
            for (Matcher found = DIRECTIVE.matcher(lines.get(i)); found.find(); ) {
                directives.add(new Directive(
                        found.group(1), found.group(2).trim(), found.group(3).trim(), i + 1));
            }
        }
    }

    List<Directive> all(String kind) {
        return directives.stream()
                .filter(directive -> directive.kind.equals(kind))
                .toList();
    }

    /** The directives of a kind that have no subject, or whose subject is this level. */
    List<Directive> at(String level, String kind) {
        for (Directive directive : all(kind)) {
            if (!List.of("", "optimized", "unoptimized").contains(directive.subject)) {
                throw new IllegalArgumentException(
                        "line " + directive.line + ": '" + directive.subject + "' is no level");
            }
        }
        return all(kind).stream()
                .filter(directive -> directive.subject.isEmpty() || directive.subject.equals(level))
                .toList();
    }

    /** Each line of options is a compile of its own. */
    List<String> variants() {
        return all("options").isEmpty()
                ? List.of("")
                : all("options").stream().map(Directive::value).toList();
    }

    /** Each as {@code 12: error: unknown-member}, where line 0 is for those without a place in this file. */
    List<String> diagnostics(String level) {
        List<String> expected = new ArrayList<>();
        for (String severity : List.of("error", "warning")) {
            for (Directive mark : at(level, severity)) {
                for (String name : mark.value.split("[\\s,]+", -1)) {
                    String[] placed = name.split("@", 2);
                    expected.add((placed.length > 1 ? placed[1] : mark.line) + ": " + severity + ": " + placed[0]);
                }
            }
        }
        return expected;
    }

    /** The values of each buffer or image, whose lines add up. */
    Map<String, Values> values(String kind) {
        Map<String, Values> values = new LinkedHashMap<>();
        for (Directive directive : all(kind)) {
            values.computeIfAbsent(directive.subject.split(" ", -1)[0], name -> new Values())
                    .add(directive.value);
        }
        return values;
    }

    /** Fresh data for a run. What is only expected starts as bytes that no test expects. */
    Map<String, Data> data() {
        Map<String, Data> data = new HashMap<>();
        values("expect").forEach((name, values) -> {
            byte[] bytes = values.bytes();
            Arrays.fill(bytes, Values.UNWRITTEN);
            data.put(name, shaped(name, bytes));
        });
        values("given").forEach((name, values) -> data.put(name, shaped(name, values.bytes())));
        return data;
    }

    private Data shaped(String name, byte[] bytes) {
        int[] size = {1, 1, 1};
        for (Directive directive : directives) {
            if (directive.subject.startsWith(name + " ")) {
                String[] extents =
                        directive.subject.substring(name.length() + 1).split("x", -1);
                Arrays.setAll(size, i -> i < extents.length ? Integer.parseInt(extents[i]) : 1);
            }
        }
        return new Data(bytes, size[0], size[1], size[2]);
    }
}
