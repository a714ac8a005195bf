package dev.hlslj.check;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Stmt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out whether control can run off the end of a statement. */
final class Completion {
    /** Whether a reachable {@code break}, or {@code continue}, has been seen for the innermost loop or switch. */
    private boolean breaks;

    private boolean continues;

    private Completion() {}

    static boolean reachesEnd(Stmt.Block body) {
        List<Stmt> statements = body.statements();
        boolean endsInReturn = !statements.isEmpty() && statements.get(statements.size() - 1) instanceof Stmt.Return;
        return !endsInReturn && new Completion().completes(body);
    }

    private boolean completes(@Nullable Stmt statement) {
        if (statement instanceof Stmt.Block block) {
            return completes(block.statements());
        }
        if (statement instanceof Stmt.If branch) {
            boolean whenTrue = !is(branch.condition(), false) && completes(branch.whenTrue());
            boolean whenFalse = !is(branch.condition(), true) && completes(branch.whenFalse());
            return whenTrue || whenFalse;
        }
        if (statement instanceof Stmt.Loop loop) {
            return loopCompletes(loop);
        }
        if (statement instanceof Stmt.Switch choice) {
            return switchCompletes(choice);
        }
        if (statement instanceof Stmt.Jump jump) {
            breaks |= jump.kind() == Stmt.Jump.Kind.BREAK;
            continues |= jump.kind() == Stmt.Jump.Kind.CONTINUE;
            return false;
        }
        return !(statement instanceof Stmt.Return);
    }

    private boolean completes(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (!completes(statement)) {
                return false;
            }
        }
        return true;
    }

    private static boolean loopCompletes(Stmt.Loop loop) {
        Completion inner = new Completion();
        boolean tests = inner.completes(loop.body()) || inner.continues || loop.form() != Stmt.Loop.Form.DO;
        return inner.breaks || (tests && loop.condition() != null && !is(loop.condition(), true));
    }

    private boolean switchCompletes(Stmt.Switch choice) {
        Completion inner = new Completion();
        boolean hasDefault = false;
        boolean lastCompletes = true;
        for (Stmt.Switch.Section section : choice.sections()) {
            lastCompletes = inner.completes(section.statements());
            for (Stmt.Switch.Label label : section.labels()) {
                hasDefault |= label.value() == null;
            }
        }
        continues |= inner.continues;
        return !hasDefault || lastCompletes || inner.breaks;
    }

    private static boolean is(Expr condition, boolean value) {
        return condition instanceof Expr.Constant constant && (constant.components[0] != 0) == value;
    }
}
