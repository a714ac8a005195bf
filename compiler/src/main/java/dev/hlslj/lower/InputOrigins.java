package dev.hlslj.lower;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Traces a parameter back to the entry point's, through functions that are always handed the same input. */
final class InputOrigins {
    private final Job job;
    private final List<Expr.Call> calls = new ArrayList<>();

    /** Each parameter that was traced, with where that was asked for. */
    private final Map<Variable, Long> traced = new LinkedHashMap<>();

    InputOrigins(Job job) {
        this.job = job;
    }

    void note(Expr.Call call) {
        calls.add(call);
    }

    /** A value in terms of the outermost caller's variables, going by the first call of each function. */
    Expr trace(Expr value) {
        Variable root = Trees.root(value);
        List<Expr> arguments = root == null ? List.of() : argumentsFor(root);
        if (root == null || arguments.isEmpty() || !Trees.isRepeatable(arguments.get(0))) {
            return value;
        }
        traced.put(root, value.span);
        return trace(Trees.withStart(value, arguments.get(0)));
    }

    /** Reports a traced parameter that some other call gives another input. */
    void check() {
        for (Map.Entry<Variable, Long> parameter : traced.entrySet()) {
            List<Expr> arguments = argumentsFor(parameter.getKey());
            for (Expr argument : arguments) {
                if (!Chains.areAlike(argument, arguments.get(0))) {
                    job.diagnostics
                            .report(Problem.INPUT_AMBIGUOUS, parameter.getValue(), parameter.getKey())
                            .note(argument.span, "this call passes another");
                    break;
                }
            }
        }
    }

    private List<Expr> argumentsFor(Variable parameter) {
        List<Expr> arguments = new ArrayList<>();
        for (Expr.Call call : calls) {
            int index = call.function.parameters.indexOf(parameter);
            if (index >= 0) {
                arguments.add(call.arguments.get(index));
            }
        }
        return arguments;
    }
}
