package dev.hlslj.maven;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.plugin.logging.Log;

/** Copies what {@code hlslj build} printed to Maven's log, each diagnostic whole at its own level. */
final class BuildLog {
    private static final Pattern DIAGNOSTIC = Pattern.compile("(?:(\\S.*?): )??(error|warning|note): (.*)");
    private static final Pattern PLACE = Pattern.compile("(.*):(\\d+):(\\d+)");
    private static final Pattern EXCERPT = Pattern.compile(" *\\d* \\|.*");

    /** This names a line of the list of jobs, which the user never wrote. */
    private static final Pattern FAILED_JOB = Pattern.compile("\\S.*:\\d+: failed: compile .*");

    private BuildLog() {}

    static void copy(String output, Log log) {
        Consumer<String> level = log::info;
        for (String line : output.lines().toList()) {
            Matcher diagnostic = DIAGNOSTIC.matcher(line);
            if (EXCERPT.matcher(line).matches()) {
                level.accept(line);
            } else if (diagnostic.matches()) {
                level = switch (diagnostic.group(2)) {
                    case "error" -> log::error;
                    case "warning" -> log::warn;
                    default -> level;
                };
                level.accept(inJavacForm(diagnostic));
            } else if (!FAILED_JOB.matcher(line).matches()) {
                log.info(line);
            }
        }
    }

    /** IDEs link the form that Maven's compiler plugin prints. */
    private static String inJavacForm(Matcher diagnostic) {
        Matcher place = PLACE.matcher(String.valueOf(diagnostic.group(1)));
        if (!place.matches()) {
            return diagnostic.group();
        }
        String kind = diagnostic.group(2).equals("note") ? "note: " : "";
        return place.replaceFirst("$1:[$2,$3] ") + kind + diagnostic.group(3);
    }
}
