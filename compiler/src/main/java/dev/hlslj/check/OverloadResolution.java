package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Chooses among the functions of one name, for one call. */
final class OverloadResolution {
    private static final int MOST_NOTES = 8;

    private final Checker checker;
    private final long span;
    private final OverloadSet set;
    private final @Nullable List<TemplateArgument> templateArguments;
    private final List<Expr> arguments;
    private final Scope scope;

    /** The cheapest function that fits, and its cost. */
    @Nullable
    Callable best;

    long cost = ConversionRank.IMPOSSIBLE;

    /** A function that fits as well as the best. */
    private @Nullable Callable rival;

    OverloadResolution(
            Checker checker,
            long span,
            OverloadSet set,
            @Nullable List<TemplateArgument> templateArguments,
            List<Expr> arguments,
            Scope scope) {
        this.checker = checker;
        this.span = span;
        this.set = set;
        this.templateArguments = templateArguments;
        this.arguments = arguments;
        this.scope = scope;
    }

    /** Weighs every candidate. A method's object decides between one that is {@code const} and one that is not. */
    OverloadResolution choose(@Nullable Expr object) {
        for (int i = 0; templateArguments == null && i < set.functions.size(); i++) {
            consider(set.functions.get(i), object);
        }
        for (int i = 0; i < set.templates.size(); i++) {
            Callable instance = deduce(set.templates.get(i)).function();
            if (instance != null) {
                consider(instance, object);
            }
        }
        return this;
    }

    boolean beats(OverloadResolution other) {
        return best != null && (other.best == null || cost < other.cost);
    }

    private FunctionTemplates.Attempt deduce(Template template) {
        List<Type> types = new ArrayList<>(arguments.size());
        for (Expr argument : arguments) {
            types.add(argument.type);
        }
        return checker.functionTemplates.deduce(template, templateArguments, types, scope);
    }

    private void consider(Callable candidate, @Nullable Expr object) {
        long total = takesCount(candidate) ? 0 : ConversionRank.IMPOSSIBLE;
        for (int i = 0; i < arguments.size() && total != ConversionRank.IMPOSSIBLE; i++) {
            total = ConversionRank.plus(total, argumentCost(candidate, i));
        }
        if (total == ConversionRank.IMPOSSIBLE || (best != null && total > cost)) {
            return;
        }
        int order = best == null || total < cost ? 1 : preference(candidate, object) - preference(best, object);
        if (order > 0) {
            best = candidate;
            cost = total;
            rival = null;
        } else if (order == 0) {
            rival = candidate;
        }
    }

    /** Breaks a tie: a plain function beats a template, and a template one that is more general. */
    private static int preference(Callable candidate, @Nullable Expr object) {
        boolean constObject = object != null && Places.obstacle(object) != null;
        int constness = candidate.declaration.isConst() == constObject ? 1 : 0;
        return 2 * (candidate.template == null ? Short.MAX_VALUE : candidate.template.specificity) + constness;
    }

    private boolean takesCount(Callable candidate) {
        int count = arguments.size();
        return count == candidate.parameterCount()
                || (count < candidate.parameterCount() && candidate.defaultArgument(count) != null);
    }

    private long argumentCost(Callable candidate, int index) {
        Variable parameter = candidate.parameter(index);
        Expr argument = arguments.get(index);
        return parameter.isOut()
                ? checker.ranks.ofOutput(argument.type, parameter.type, parameter.isIn())
                : checker.ranks.of(argument, parameter.type);
    }

    /** The function to call; null, after a report, if there is not exactly one. */
    @Nullable
    Callable result(Object name) {
        if (best != null && rival == null) {
            return best;
        }
        if (set.hasInvalid) {
            return null;
        }
        StringJoiner types = new StringJoiner(", ");
        for (Expr argument : arguments) {
            types.add(Conversions.describe(argument));
        }
        if (best != null && rival != null) {
            checker.reporter
                    .report(Problem.AMBIGUOUS_CALL, span, name, types)
                    .note(best.function.span, "it could be '" + best + "'")
                    .note(rival.function.span, "or '" + rival + "'");
        } else {
            explainCandidates(checker.reporter.report(Problem.NO_MATCHING_FUNCTION, span, name, types));
        }
        return null;
    }

    private void explainCandidates(Report report) {
        for (Callable candidate : set.functions.subList(0, Math.min(set.functions.size(), MOST_NOTES))) {
            String reason = templateArguments != null ? "is not a template" : mismatch(candidate);
            report.note(candidate.function.span, "'" + candidate + "' " + reason);
        }
        for (Template template : set.templates.subList(0, Math.min(set.templates.size(), MOST_NOTES))) {
            FunctionTemplates.Attempt attempt = deduce(template);
            Callable instance = attempt.function();
            String reason = instance == null
                    ? "this template does not fit: " + attempt.failure()
                    : "'" + instance + "' " + mismatch(instance);
            report.note(template.span(), reason);
        }
    }

    private String mismatch(Callable candidate) {
        if (!takesCount(candidate)) {
            int count = candidate.parameterCount();
            return "takes " + count + (count == 1 ? " argument" : " arguments") + ", not " + arguments.size();
        }
        int index = 0;
        while (argumentCost(candidate, index) != ConversionRank.IMPOSSIBLE) {
            index++;
        }
        Variable parameter = candidate.parameter(index);
        return "cannot take argument " + (index + 1) + ": '" + Conversions.describe(arguments.get(index))
                + (parameter.isOut() ? "' cannot receive '" : "' does not convert to '") + parameter.type + "'";
    }
}
