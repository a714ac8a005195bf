package dev.hlslj.cli.formats;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.source.SourceFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The files that a job read, as a rule that make and Ninja understand. */
public final class Depfile {
    private Depfile() {}

    public static String rule(String target, List<SourceFile> sources) {
        Set<String> prerequisites = new LinkedHashSet<>();
        for (SourceFile source : sources) {
            prerequisites.add(source.name());
        }
        StringBuilder text = new StringBuilder();
        appendName(target, text);
        text.append(':');
        for (String prerequisite : prerequisites) {
            appendName(prerequisite, text.append(' '));
        }
        return text.append('\n').toString();
    }

    private static void appendName(String name, StringBuilder text) {
        int backslashes = 0;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            // make has no way to quote these, and would read what follows as a recipe or an assignment.
            if (c < ' ' || c == ';' || (c == '\\' && i == name.length() - 1)) {
                throw CommandFailure.input("a depfile cannot name '" + name + "'; rename that file");
            }
            if (c == ' ' || c == '#' || (c == ':' && !isDrive(name, i))) {
                text.append("\\".repeat(backslashes + 1));
            } else if (c == '$') {
                text.append('$');
            }
            backslashes = c == '\\' ? backslashes + 1 : 0;
            text.append(c);
        }
    }

    private static boolean isDrive(String name, int colon) {
        return colon == 1 && (name.startsWith("\\", 2) || name.startsWith("/", 2));
    }
}
