package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.StmtSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks the statements of a function. One that does nothing becomes null. */
final class Statements {
    private final Checker checker;

    Statements(Checker checker) {
        this.checker = checker;
    }

    /** A block whose names go in {@code scope}. */
    Stmt.Block block(StmtSyntax.Block syntax, Scope scope, Body body) {
        List<Stmt> statements = new ArrayList<>(syntax.statements().size());
        for (int i = 0; i < syntax.statements().size(); i++) {
            Stmt statement = check(syntax.statements().get(i), scope, body);
            if (statement != null) {
                statements.add(statement);
            }
        }
        return new Stmt.Block(syntax.span(), statements);
    }

    @Nullable
    Stmt check(StmtSyntax syntax, Scope scope, Body body) {
        if (syntax instanceof StmtSyntax.Declare declare) {
            if (declare.declaration() instanceof DeclSyntax.Variables variables) {
                return checker.variables.declareLocals(variables, scope, body);
            }
            checker.declarations.declare(declare.declaration(), scope, null);
            return null;
        }
        if (syntax instanceof StmtSyntax.Evaluate evaluate) {
            Expr value = checker.expressions.discarded(evaluate.expression(), scope);
            body.hasInvalid |= Reporter.isInvalid(value);
            return new Stmt.Evaluate(value);
        }
        if (syntax instanceof StmtSyntax.Return exit) {
            return returnStatement(exit, scope, body.callable.function);
        }
        if (syntax instanceof StmtSyntax.If branch) {
            return ifStatement(branch, scope, body);
        }
        if (syntax instanceof StmtSyntax.Block inner) {
            return inner.statements().isEmpty() ? null : block(inner, scope.block(), body);
        }
        if (syntax instanceof StmtSyntax.For loop) {
            return forLoop(loop, scope, body);
        }
        if (syntax instanceof StmtSyntax.While loop) {
            return whileLoop(loop, scope, body);
        }
        if (syntax instanceof StmtSyntax.Switch choice) {
            return new SwitchSections(checker, scope.block(), body).check(choice);
        }
        return jump(syntax, scope, body);
    }

    private @Nullable Stmt jump(StmtSyntax syntax, Scope scope, Body body) {
        long span = syntax.span();
        if (syntax instanceof StmtSyntax.Discard) {
            return new Stmt.Jump(span, Stmt.Jump.Kind.DISCARD);
        }
        if (syntax instanceof StmtSyntax.Break) {
            return body.loops + body.switches > 0
                    ? new Stmt.Jump(span, Stmt.Jump.Kind.BREAK)
                    : misplaced(span, "break", "in a loop or a switch");
        }
        if (syntax instanceof StmtSyntax.Continue) {
            return body.loops > 0
                    ? new Stmt.Jump(span, Stmt.Jump.Kind.CONTINUE)
                    : misplaced(span, "continue", "in a loop");
        }
        if (syntax instanceof StmtSyntax.Case label) {
            return misplaced(
                    span, label.value() == null ? "default" : "case", "in a switch, outside any branch or loop of it");
        }
        if (syntax instanceof StmtSyntax.Invalid invalid) {
            Lookup.poison(invalid.names(), scope);
            body.hasInvalid = true;
        }
        return null;
    }

    private @Nullable Stmt misplaced(long span, String keyword, String place) {
        checker.reporter.report(Problem.MISPLACED_STATEMENT, span, keyword, place);
        return null;
    }

    /** A branch or a loop's body, which even without braces keeps a declaration, or an old loop's variable, to itself. */
    private @Nullable Stmt nested(@Nullable StmtSyntax syntax, Scope scope, Body body) {
        boolean declares = syntax instanceof StmtSyntax.Declare || syntax instanceof StmtSyntax.For;
        return syntax == null ? null : check(syntax, declares ? scope.block() : scope, body);
    }

    private static Scope around(ExprSyntax condition, Scope scope) {
        return condition instanceof ExprSyntax.Declared ? scope.block() : scope;
    }

    private Expr condition(ExprSyntax syntax, Scope scope) {
        return checker.conversions.condition(checker.expressions.check(syntax, scope));
    }

    private Stmt ifStatement(StmtSyntax.If syntax, Scope outer, Body body) {
        Scope scope = around(syntax.condition(), outer);
        return new Stmt.If(
                syntax.span(),
                checker.attributes.hint(syntax.attributes(), false, scope),
                condition(syntax.condition(), scope),
                nested(syntax.then(), scope, body),
                nested(syntax.otherwise(), scope, body));
    }

    private Stmt forLoop(StmtSyntax.For syntax, Scope outer, Body body) {
        Scope scope = outer.block();
        Stmt.Hint hint = checker.attributes.hint(syntax.attributes(), true, scope);
        Stmt start = syntax.initializer() == null ? null : check(syntax.initializer(), scope, body);
        body.enterLoop();
        Expr condition = syntax.condition() == null ? null : condition(syntax.condition(), scope);
        Stmt repeated = nested(syntax.body(), scope, body);
        Expr step = syntax.step() == null ? null : checker.expressions.discarded(syntax.step(), scope);
        body.leaveLoop();
        if (checker.rules.loopVariablesLeak && start instanceof Stmt.Declaration declaration) {
            for (Variable variable : declaration.variables()) {
                outer.put(checker.names.intern(variable.name), Scope.Space.VALUE, new Symbol.Value(variable, true));
            }
        }
        return new Stmt.Loop(syntax.span(), Stmt.Loop.Form.FOR, hint, start, condition, step, repeated);
    }

    private Stmt whileLoop(StmtSyntax.While syntax, Scope outer, Body body) {
        Scope scope = around(syntax.condition(), outer);
        Stmt.Hint hint = checker.attributes.hint(syntax.attributes(), true, scope);
        body.enterLoop();
        Expr before = syntax.testsFirst() ? condition(syntax.condition(), scope) : null;
        Stmt repeated = nested(syntax.body(), scope, body);
        Expr condition = before != null ? before : condition(syntax.condition(), scope);
        body.leaveLoop();
        Stmt.Loop.Form form = syntax.testsFirst() ? Stmt.Loop.Form.WHILE : Stmt.Loop.Form.DO;
        return new Stmt.Loop(syntax.span(), form, hint, null, condition, null, repeated);
    }

    private Stmt returnStatement(StmtSyntax.Return syntax, Scope scope, Function function) {
        long span = syntax.span();
        Type type = function.returnType;
        if (syntax.value() == null) {
            if (type != SimpleType.VOID && type != SimpleType.ERROR) {
                checker.reporter.report(Problem.MISSING_RETURN_VALUE, span, function, type);
            }
            return new Stmt.Return(span, null);
        }
        if (type != SimpleType.VOID) {
            return new Stmt.Return(span, checker.initializers.check(syntax.value(), type, scope));
        }
        Expr value = checker.expressions.discarded(syntax.value(), scope);
        if (value.type != SimpleType.VOID && !Reporter.isInvalid(value)) {
            checker.reporter.report(Problem.UNEXPECTED_RETURN_VALUE, value.span, function);
        }
        return new Stmt.Block(span, List.of(new Stmt.Evaluate(value), new Stmt.Return(span, null)));
    }
}
