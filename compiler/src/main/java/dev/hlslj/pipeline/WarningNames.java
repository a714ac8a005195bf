package dev.hlslj.pipeline;

import dev.hlslj.Severity;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Suggestion;
import org.jspecify.annotations.Nullable;

/** Checks the names by which hlslj's own interfaces turn warnings off, or into errors. */
public final class WarningNames {
    private WarningNames() {}

    /** Why a name will not do, or null if it is a warning's. */
    public static @Nullable String objection(String name) {
        Problem problem = Problem.find(name);
        if (problem != null) {
            return problem.severity() == Severity.WARNING ? null : "'" + name + "' is an error, and not a warning";
        }
        String closest = Suggestion.closest(name, Problem.stableNames());
        return "no warning is named '" + name + "'" + (closest == null ? "" : "; did you mean '" + closest + "'?");
    }
}
