package dev.hlslj.check;

import dev.hlslj.diag.Report;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Modifier;

/** Adds to a report the first thing in an expression that keeps it from being a constant. */
final class RunTimeCause extends TreeSearch {
    private final Report report;

    RunTimeCause(Report report) {
        this.report = report;
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        Variable variable = reference.variable;
        if (variable.span == Span.NONE) {
            return false;
        }
        report.note(variable.span, "'" + variable + "' " + reason(variable));
        if (variable.storage == Storage.SPECIALIZATION_CONSTANT) {
            report.label("a specialization constant is not; use a macro or a 'static const'");
        }
        return true;
    }

    private static String reason(Variable variable) {
        return switch (variable.storage) {
            case UNIFORM -> "is set by the host, as every global is unless it is 'static'";
            case SPECIALIZATION_CONSTANT -> "only gets its value when the pipeline is created";
            case PARAMETER -> "is a parameter";
            default -> variable.qualifiers.has(Modifier.CONST) ? "only gets its value at run time" : "is not const";
        };
    }

    @Override
    public Boolean call(Expr.Call call) {
        Function function = call.function;
        report.note(function.span, "'" + function + "' is your function, and is not run at compile time");
        return true;
    }
}
