package dev.hlslj.check;

import dev.hlslj.Severity;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.SimpleType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reports the checker's diagnostics, with the template instantiations that led to them. */
final class Reporter {
    /** A template's instance that is being checked, and where it was asked for. */
    record Instantiation(
            String name, long span, int depth, @Nullable Instantiation outer) {}

    private static final int MOST_INSTANTIATION_NOTES = 4;

    private final Diagnostics job;

    /** Where reports go: to the job, or aside while a failure would only rule a template out. */
    Diagnostics sink;

    @Nullable
    Instantiation instantiation;

    Reporter(Diagnostics job) {
        this.job = job;
        this.sink = job;
    }

    static Expr invalid(long span) {
        return new Expr.Construct(span, SimpleType.ERROR, List.of());
    }

    static boolean isInvalid(Expr value) {
        return value.type == SimpleType.ERROR;
    }

    static boolean anyInvalid(List<Expr> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            if (Reporter.isInvalid(arguments.get(i))) {
                return true;
            }
        }
        return false;
    }

    Report report(Problem problem, long span, Object... arguments) {
        return withInstantiations(sink.report(problem, span, arguments));
    }

    /** Reports an error, and gives what stands for the wrong expression. */
    Expr error(Problem problem, long span, Object... arguments) {
        report(problem, span, arguments);
        return invalid(span);
    }

    Report withInstantiations(Report report) {
        int shown = 0;
        for (Instantiation at = instantiation; at != null; at = at.outer) {
            if (shown++ < MOST_INSTANTIATION_NOTES || at.outer == null) {
                report.note(at.span, "in '" + at.name + "', which is instantiated here");
            }
        }
        return report;
    }

    /** Sets reports aside until {@link #endAttempt} is given the result. */
    Diagnostics beginAttempt() {
        Diagnostics outer = sink;
        sink = Diagnostics.aside();
        return outer;
    }

    /** The first error since {@link #beginAttempt}, if there was one. */
    @Nullable
    String endAttempt(Diagnostics outer) {
        List<Report> reports = sink.reports();
        sink = outer;
        for (Report report : reports) {
            if (report.severity == Severity.ERROR) {
                return report.message;
            }
        }
        return null;
    }

    boolean isAttempting() {
        return sink != job;
    }

    /** Sends reports to the job even during an attempt, and gives the sink to put back. */
    Diagnostics suspendAttempt() {
        Diagnostics outer = sink;
        sink = job;
        return outer;
    }

    static Report declaredAt(Report report, long span, Object name) {
        return span == Span.NONE ? report : report.note(span, "'" + name + "' is declared here");
    }
}
