package dev.hlslj.diag;

import dev.hlslj.Diagnostic;
import dev.hlslj.Severity;
import dev.hlslj.diag.WarningPolicy.Action;
import dev.hlslj.source.SourceMap;
import dev.hlslj.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the reports of one job. */
public final class Diagnostics {
    /** Unwinds a job that cannot go on. Its reason has been reported. */
    public static final class Stop extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    /** Longer names and types are cut short in a message. */
    private static final int LONGEST_ARGUMENT = 2_000;

    private final WarningPolicy policy;
    private final int errorLimit;
    private final List<Report> reports = new ArrayList<>();
    private @Nullable WarningPragmas pragmas;
    private int errors;
    private int keptErrors;
    private int keptWarnings;

    public Diagnostics() {
        this(WarningPolicy.DEFAULT);
    }

    public Diagnostics(WarningPolicy policy) {
        this(policy, Limits.ERRORS);
    }

    private Diagnostics(WarningPolicy policy, int errorLimit) {
        this.policy = policy;
        this.errorLimit = errorLimit;
    }

    /** For reports that the user will not see, and of which no number ends the job. */
    public static Diagnostics aside() {
        return new Diagnostics(WarningPolicy.DEFAULT, Integer.MAX_VALUE);
    }

    /**
     * Reports a problem, unless it is a warning that is turned off or has been reported in the same words at the same
     * place. Past {@link Limits#ERRORS} this throws {@link Stop}.
     */
    public Report report(Problem problem, long span, Object... arguments) {
        Action action = problem.severity() == Severity.ERROR ? Action.FAIL : action(problem, span);
        if (action == Action.IGNORE || (action == Action.WARN && keptWarnings == Limits.WARNINGS)) {
            return new Report(problem, Severity.WARNING, span, "");
        }
        Severity severity = action == Action.FAIL ? Severity.ERROR : Severity.WARNING;
        Report report = new Report(problem, severity, span, fill(problem.template(), arguments));
        if (severity == Severity.ERROR) {
            errors++;
        }
        if (!isRepeat(report)) {
            keep(report);
        }
        return report;
    }

    /** Reports an error that ends the job: {@code throw diagnostics.fatal(...)}. */
    public Stop fatal(Problem problem, long span, Object... arguments) {
        report(problem, span, arguments);
        return new Stop();
    }

    /** Ends the job after an error that has been reported: {@code throw diagnostics.stop()}. */
    public Stop stop() {
        return new Stop();
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    /** Counts repeats too, so a phase can tell whether a step of its own failed. */
    public int errorCount() {
        return errors;
    }

    public List<Report> reports() {
        return reports;
    }

    /** The reports as users see them: with files and lines, and in the order of the source. */
    public List<Diagnostic> locate(SourceMap sources) {
        List<Diagnostic> located = new ArrayList<>(reports.size());
        List<Report> ordered = new ArrayList<>(reports.size());
        for (Report report : reports) {
            // One with no place stays where it is, so this is no total order.
            int at = ordered.size();
            while (at > 0 && sources.isBefore(report.span, ordered.get(at - 1).span)) {
                at--;
            }
            ordered.add(at, report);
            located.add(at, new ReportLocator(sources).locate(report));
        }
        return located;
    }

    /** A span as users see it, or null for none. */
    public static Diagnostic.@Nullable Location location(SourceMap sources, long span) {
        return new ReportLocator(sources).location(span);
    }

    /** Where the preprocessor records the source's pragmas. */
    public WarningPragmas pragmas(SourceMap sources) {
        if (pragmas == null) {
            pragmas = new WarningPragmas(sources);
        }
        return pragmas;
    }

    private Action action(Problem warning, long span) {
        String name = warning.stableName();
        return policy.action(name, pragmas == null ? null : pragmas.actionAt(span, name));
    }

    private boolean isRepeat(Report report) {
        for (Report earlier : reports) {
            if (earlier.span == report.span && earlier.message.equals(report.message)) {
                return true;
            }
        }
        return false;
    }

    private void keep(Report report) {
        if (report.severity == Severity.WARNING) {
            keptWarnings++;
        } else if (keptErrors++ >= errorLimit) {
            Problem last = Problem.TOO_MANY_ERRORS;
            reports.add(new Report(last, Severity.ERROR, Span.NONE, fill(last.template(), Limits.ERRORS)));
            throw new Stop();
        }
        reports.add(report);
    }

    private static String fill(String template, Object... arguments) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.length(); i++) {
            char c = template.charAt(i);
            if (c == '{' && i + 2 < template.length() && template.charAt(i + 2) == '}') {
                String argument = String.valueOf(arguments[template.charAt(i + 1) - '0']);
                text.append(argument, 0, Math.min(argument.length(), LONGEST_ARGUMENT));
                text.append(argument.length() > LONGEST_ARGUMENT ? "..." : "");
                i += 2;
            } else {
                text.append(c);
            }
        }
        return text.toString();
    }
}
