package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.Settings;
import dev.hlslj.tree.Function;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds recursion and missing bodies among the functions that an entry point can reach. */
final class CallGraph {
    /** A function on the path from an entry point, and the next of its calls to follow. */
    private static final class Visit {
        final Callable callable;
        int next;

        Visit(Callable callable) {
            this.callable = callable;
        }
    }

    private final Job job;
    private final List<Callable> defined = new ArrayList<>();
    private final List<Callable.CallSite> initializerCalls = new ArrayList<>();

    /** True while a function is on the path, and false once it has been left. */
    private final Map<Callable, Boolean> onPath = new HashMap<>();

    private final List<Visit> path = new ArrayList<>();

    /** After an error, a missing body may be one whose declaration was wrong. */
    private boolean definitionsAreKnown;

    CallGraph(Job job) {
        this.job = job;
    }

    void defined(Callable callable) {
        defined.add(callable);
    }

    void called(Callable callee, long span, Scope scope) {
        (scope.body == null ? initializerCalls : scope.body.callable.calls).add(new Callable.CallSite(span, callee));
    }

    /** Whether a static variable's initializer has called a function so far. */
    boolean initializersCall() {
        return !initializerCalls.isEmpty();
    }

    void check() {
        definitionsAreKnown = !job.diagnostics.hasErrors();
        Set<String> patchFunctions = new HashSet<>();
        for (Callable callable : defined) {
            Attribute patch = callable.function.qualifiers.attribute(AttributeKind.PATCHCONSTANTFUNC);
            if (patch != null) {
                patchFunctions.add(patch.text(0));
            }
        }
        for (Callable.CallSite call : initializerCalls) {
            walk(call);
        }
        for (Callable callable : defined) {
            if (isRoot(callable.function) || patchFunctions.contains(callable.function.name)) {
                walk(new Callable.CallSite(callable.function.span, callable));
            }
        }
    }

    private boolean isRoot(Function function) {
        Settings settings = job.settings;
        boolean exported = function.qualifiers.has(AttributeKind.SHADER) || function.qualifiers.has(Modifier.EXPORT);
        return settings.keepUncalledFunctions
                || (settings.library && exported)
                || function.name.equals(settings.entryPoint);
    }

    /** Depth first with a stack of its own, since a chain of calls may be as long as the source. */
    private void walk(Callable.CallSite root) {
        enter(root);
        while (!path.isEmpty()) {
            Visit visit = path.get(path.size() - 1);
            if (visit.next < visit.callable.calls.size()) {
                enter(visit.callable.calls.get(visit.next++));
            } else {
                onPath.put(path.remove(path.size() - 1).callable, false);
            }
        }
    }

    private void enter(Callable.CallSite call) {
        Callable callee = call.callee();
        Boolean active = onPath.putIfAbsent(callee, true);
        if (active == null) {
            path.add(new Visit(callee));
            if (callee.definition == null && definitionsAreKnown) {
                Report report = job.diagnostics.report(Problem.MISSING_BODY, call.span(), callee);
                Reporter.declaredAt(report, callee.function.span, callee.function);
            }
        } else if (active) {
            Callable caller = path.get(path.size() - 1).callable;
            String through = caller == callee ? "" : " through '" + caller.function + "'";
            Report report = job.diagnostics.report(Problem.RECURSION, call.span(), callee.function, through);
            Reporter.declaredAt(report, callee.function.span, callee.function);
        }
    }
}
