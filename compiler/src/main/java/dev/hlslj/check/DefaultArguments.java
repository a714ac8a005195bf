package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;

/** The values that parameters take when a call gives none. */
final class DefaultArguments {
    private final Checker checker;

    DefaultArguments(Checker checker) {
        this.checker = checker;
    }

    /** Takes the defaults of one declaration, which add to those of earlier ones. */
    void declare(Callable callable, DeclSyntax.Function syntax) {
        boolean seen = false;
        for (int i = 0; i < syntax.parameters().size(); i++) {
            DeclSyntax.Parameter parameter = syntax.parameters().get(i);
            ExprSyntax given = parameter.declarator().initializer();
            if (given == null) {
                if (seen && callable.defaultArgument(i) == null) {
                    checker.reporter.report(Problem.MISSING_DEFAULT_ARGUMENT, parameter.span(), callable.parameter(i));
                }
                continue;
            }
            seen = true;
            callable.setDefaultArgument(i, given);
            if (!checker.bodies.arePostponed() && !callable.declarationScope.inTemplate) {
                callable.hasInvalidDefault |= Reporter.isInvalid(value(callable, i));
            }
        }
    }

    /** Checked anew for each call, since the value may need temporaries, which belong to the caller. */
    Expr value(Callable callable, int index) {
        ExprSyntax syntax = callable.defaultArgument(index);
        Variable parameter = callable.parameter(index);
        if (syntax == null || callable.hasInvalidDefault) {
            return Reporter.invalid(parameter.span);
        }
        if (callable.isCheckingDefault) {
            return checker.reporter.error(Problem.RECURSION, syntax.span(), callable.function, "");
        }
        callable.isCheckingDefault = true;
        Expr value = checker.initializers.check(syntax, parameter.type, callable.declarationScope);
        callable.isCheckingDefault = false;
        if (!parameter.isOut() || Reporter.isInvalid(value)) {
            return value;
        }
        return Trees.temporary(value.span, parameter.name, parameter.type);
    }
}
