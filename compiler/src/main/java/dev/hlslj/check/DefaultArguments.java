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

    void declare(Callable callable, DeclSyntax.Function syntax) {
        boolean seen = false;
        for (int i = 0; i < syntax.parameters().size(); i++) {
            DeclSyntax.Parameter parameter = syntax.parameters().get(i);
            if (parameter.declarator().initializer() != null) {
                seen = true;
            } else if (seen) {
                checker.reporter.report(Problem.MISSING_DEFAULT_ARGUMENT, parameter.span(), callable.parameter(i));
            }
        }
        if (!seen) {
            return;
        }
        callable.declaration = syntax;
        for (int i = 0;
                i < callable.parameterCount()
                        && !checker.bodies.arePostponed()
                        && !callable.declarationScope.inTemplate;
                i++) {
            if (Reporter.isInvalid(value(callable, i))) {
                callable.hasInvalidDefault |= callable.defaultArgument(i) != null;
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
        return Trees.temporary(value.span(), parameter.name, parameter.type);
    }
}
