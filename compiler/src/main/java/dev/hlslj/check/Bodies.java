package dev.hlslj.check;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides when each function's body is checked, and checks it.
 *
 * <p>A method's body waits for the end of its struct, so that it sees every member. A body inside a template waits for
 * the end of the file, and is only checked if something calls it.
 */
final class Bodies {
    private final Checker checker;
    private final List<Callable> postponed = new ArrayList<>();
    private final List<Callable> usedInstances = new ArrayList<>();
    private int openStructs;

    Bodies(Checker checker) {
        this.checker = checker;
    }

    /** Notes a call. */
    void use(Callable callee, long span, Scope scope) {
        checker.callGraph.called(callee, span, scope);
        instantiate(callee, span);
    }

    /** Asks for a function's body, if that is inside a template. */
    void instantiate(Callable callee, long span) {
        if (callee.declarationScope.inTemplate && callee.use == null) {
            String name = callee.arguments == null ? callee.toString() : callee.function.name + callee.arguments;
            callee.use = checker.instances.instantiation(name, span);
            usedInstances.add(callee);
        }
    }

    boolean arePostponed() {
        return openStructs > 0;
    }

    void openStruct() {
        openStructs++;
    }

    void closeStruct() {
        if (--openStructs > 0 || postponed.isEmpty()) {
            return;
        }
        List<Callable> ready = new ArrayList<>(postponed);
        postponed.clear();
        for (Callable method : ready) {
            check(method);
        }
    }

    void checkWhenPossible(Callable callable) {
        if (openStructs > 0) {
            postponed.add(callable);
        } else {
            check(callable);
        }
    }

    /** Checks the bodies that calls have asked of templates, which may ask for more. */
    void checkUsedInstances() {
        for (int i = 0; i < usedInstances.size(); i++) {
            Callable instance = usedInstances.get(i);
            checker.reporter.instantiation = instance.use;
            checker.functionTemplates.defineInstance(instance);
            if (instance.function.body == null) {
                check(instance);
            }
        }
        checker.reporter.instantiation = null;
    }

    private void check(Callable callable) {
        DeclSyntax.Function syntax = callable.definition;
        if (syntax == null || syntax.body() == null) {
            return;
        }
        Cancellation.poll();
        Function function = callable.function;
        int errors = checker.job.diagnostics.errorCount();
        Body body = new Body(callable);
        Scope scope = callable.definitionScope.function(body);
        if (function.returnType != SimpleType.VOID && !function.returnType.holdsObject()) {
            checker.types.complete(function.returnType, "a result", function.span);
        }
        for (int i = 0; i < callable.parameterCount(); i++) {
            declareParameter(callable.parameter(i), syntax.parameters().get(i), scope, body);
        }
        Stmt.Block block = checker.statements.block(syntax.body(), scope.block(), body);
        function.body = block;
        checker.items.add(function);
        checker.callGraph.defined(callable);
        if (checker.job.diagnostics.errorCount() == errors && !body.hasInvalid) {
            body.assignments.warn(checker.reporter);
            if (function.returnType != SimpleType.VOID && Completion.reachesEnd(block)) {
                checker.reporter.report(Problem.MISSING_RETURN, function.span, function);
            }
        }
    }

    private void declareParameter(Variable parameter, DeclSyntax.Parameter syntax, Scope scope, Body body) {
        if (parameter.type instanceof StructType) {
            checker.types.complete(parameter.type, "a parameter", parameter.span);
        }
        Path path = syntax.declarator().name();
        if (path != null) {
            checker.lookup.declare(path.name(), Scope.Space.VALUE, new Symbol.Value(parameter, false), scope);
            if (!parameter.isIn()) {
                body.assignments.declaredWithoutValue(parameter);
            }
        }
    }
}
