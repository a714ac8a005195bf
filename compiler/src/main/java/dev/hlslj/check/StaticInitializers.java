package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Qualifiers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides when the initializers of one declaration of static variables run. */
final class StaticInitializers {
    private final Checker checker;
    private final long span;
    private final List<Variable> variables = new ArrayList<>(0);
    private final List<Expr> atStart = new ArrayList<>(0);
    private final List<Stmt> onFirstPass = new ArrayList<>(0);
    private boolean allAreConstant = true;

    StaticInitializers(Checker checker, long span) {
        this.checker = checker;
        this.span = span;
    }

    /** A variable that gets its value, if it has one, before the entry point. */
    void add(Variable variable, @Nullable Expr value) {
        variables.add(variable);
        if (value != null) {
            atStart.add(Nodes.initialization(variable, value));
            allAreConstant &= value instanceof Expr.Constant;
        }
    }

    /** A variable in a function. Unless its value is a constant, it gets it when control first passes. */
    void addLocal(Variable variable, @Nullable Expr value) {
        variable.inFunction = true;
        checker.globals.add(variable);
        if (value == null || value instanceof Expr.Constant) {
            add(variable, value);
            return;
        }
        add(variable, null);
        long at = variable.span;
        Variable done = new Variable("init.done." + variable, NumericType.BOOL, Storage.STATIC, new Qualifiers(), at);
        addLocal(done, Nodes.scalar(at, Scalar.BOOL, 0));
        Expr markDone = Nodes.initialization(done, Nodes.scalar(at, Scalar.BOOL, 1));
        Expr steps = Trees.steps(at, List.of(Nodes.initialization(variable, value), markDone));
        Expr isFirst = Nodes.unary(at, UnaryOperator.LOGICAL_NOT, new Expr.Reference(at, done));
        onFirstPass.add(new Stmt.If(at, Stmt.Hint.NONE, isFirst, new Stmt.Evaluate(steps), null));
    }

    /** Adds to the program what runs before the entry point, and gives what runs in the declaration's place. */
    @Nullable
    Stmt finish() {
        if (!atStart.isEmpty()) {
            // An earlier initializer may call a function that is defined later, so constants are stored before any
            // call.
            boolean goesFirst = allAreConstant && checker.callGraph.initializersCall();
            (goesFirst ? checker.earlyItems : checker.items).add(new Stmt.Declaration(span, variables, atStart));
        }
        return onFirstPass.isEmpty() ? null : new Stmt.Block(span, onFirstPass);
    }
}
