package dev.hlslj.lower;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds whether a function, or one that it hands a parameter to, does anything with it but assign to it. */
final class ParameterReads extends TreeSearch {
    private final CheckedBodies bodies;
    private final Variable parameter;
    private final Set<Variable> searched;

    private ParameterReads(CheckedBodies bodies, Variable parameter, Set<Variable> searched) {
        this.bodies = bodies;
        this.parameter = parameter;
        this.searched = searched;
    }

    static boolean in(Function function, int index, CheckedBodies bodies) {
        return in(function, index, bodies, new HashSet<>());
    }

    private static boolean in(Function function, int index, CheckedBodies bodies, Set<Variable> searched) {
        Variable parameter = function.parameters.get(index);
        Stmt body = bodies.of(function);
        return searched.add(parameter) && new ParameterReads(bodies, parameter, searched).search(body);
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        return reference.variable == parameter;
    }

    @Override
    public Boolean assign(Expr.Assign assign) {
        return searchOperand(assign.target, assign.operator == null) || search(assign.value);
    }

    @Override
    public Boolean call(Expr.Call call) {
        Function callee = call.function;
        if (call.arguments.size() != callee.parameters.size()) {
            return super.call(call);
        }
        for (int i = 0; i < call.arguments.size(); i++) {
            Expr argument = call.arguments.get(i);
            boolean onlyAssigned = Trees.root(argument) == parameter
                    && OutArguments.isWrittenBack(callee, i)
                    && (!callee.parameters.get(i).isIn() || !in(callee, i, bodies, searched));
            if (searchOperand(argument, onlyAssigned)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        for (int i = 0; i < call.arguments.size(); i++) {
            if (searchOperand(call.arguments.get(i), call.intrinsic.writes(i))) {
                return true;
            }
        }
        return false;
    }

    private boolean searchOperand(Expr operand, boolean onlyAssigned) {
        if (!onlyAssigned || Trees.root(operand) != parameter) {
            return search(operand);
        }
        List<Expr> subscripts = new ArrayList<>();
        Chains.addSubscripts(operand, subscripts);
        return searchAll(subscripts);
    }
}
