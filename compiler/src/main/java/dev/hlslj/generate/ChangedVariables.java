package dev.hlslj.generate;

import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the variables that a function stores to, other than by the initializer of their declaration. */
final class ChangedVariables extends TreeSearch {
    private final Set<Variable> changed = new HashSet<>();
    private final Functions functions;

    private ChangedVariables(Functions functions) {
        this.functions = functions;
    }

    static Set<Variable> in(Function function, Functions functions) {
        ChangedVariables search = new ChangedVariables(functions);
        search.search(function.body);
        return search.changed;
    }

    /** The variable whose own storage a place is in. Writing to a buffer does not change the variable that names it. */
    static @Nullable Variable owner(Expr place) {
        Expr part = place;
        while (!(part instanceof Expr.Reference reference)) {
            if (part instanceof Expr.Contents contents
                    && ((ObjectType) contents.object.type).kind.family != ObjectKind.Family.PATCH) {
                return null;
            }
            Expr base = part instanceof Expr.Comma comma ? comma.right : Trees.base(part);
            if (base == null) {
                return null;
            }
            part = base;
        }
        return reference.variable;
    }

    private void change(Expr place) {
        Variable owner = owner(place);
        if (owner != null) {
            changed.add(owner);
        }
    }

    @Override
    protected boolean declaration(Stmt.Declaration declaration) {
        for (Expr initializer : declaration.initializers()) {
            boolean whole = initializer instanceof Expr.Assign assign && assign.target instanceof Expr.Reference;
            search(whole ? ((Expr.Assign) initializer).value : initializer);
        }
        return false;
    }

    @Override
    protected boolean sections(List<Stmt.Switch.Section> sections) {
        // A later section can use these variables without having run their initializers.
        for (Stmt.Switch.Section section : sections) {
            for (Stmt statement : section.statements()) {
                if (statement instanceof Stmt.Declaration declaration) {
                    changed.addAll(declaration.variables());
                }
            }
        }
        return super.sections(sections);
    }

    @Override
    public Boolean unary(Expr.Unary unary) {
        if (unary.operator.writes()) {
            change(unary.operand);
        }
        return super.unary(unary);
    }

    @Override
    public Boolean assign(Expr.Assign assign) {
        change(assign.target);
        return super.assign(assign);
    }

    @Override
    public Boolean call(Expr.Call call) {
        Function callee = call.function;
        for (int i = 0; i < callee.parameters.size(); i++) {
            boolean isThis = i == 0 && callee.hasThis;
            if (isThis
                    ? functions.mayChangeObject(callee)
                    : callee.parameters.get(i).isOut()) {
                change(call.arguments.get(i));
            }
        }
        return super.call(call);
    }

    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        for (int i = 0; i < call.arguments.size(); i++) {
            if (call.intrinsic.writes(i)) {
                change(call.arguments.get(i));
            }
        }
        return super.intrinsicCall(call);
    }
}
