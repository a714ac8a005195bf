package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.StmtSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Stmt;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks one {@code switch}, and groups its statements under their labels. */
final class SwitchSections {
    private final Checker checker;
    private final Scope scope;
    private final Body body;

    private final List<Stmt.Switch.Section> sections = new ArrayList<>();

    /** The last section. At first it takes what stands before any label, which is checked but never runs. */
    private Stmt.Switch.Section section = new Stmt.Switch.Section(List.of(), new ArrayList<>());

    /** Where each value has its label. The default's key is null. */
    private final Map<@Nullable Long, Stmt.Switch.Label> labels = new HashMap<>();

    SwitchSections(Checker checker, Scope scope, Body body) {
        this.checker = checker;
        this.scope = scope;
        this.body = body;
    }

    Stmt check(StmtSyntax.Switch syntax) {
        Stmt.Hint hint = checker.attributes.hint(syntax.attributes(), false, scope);
        Expr selector =
                checker.conversions.integer(checker.expressions.check(syntax.selector(), scope), NumericType.INT);
        body.switches++;
        addAll(syntax.body(), selector.type, scope);
        body.switches--;
        return new Stmt.Switch(syntax.span(), hint, selector, sections);
    }

    private void addAll(StmtSyntax.Block block, Type type, Scope inner) {
        for (StmtSyntax part : block.statements()) {
            if (part instanceof StmtSyntax.Case label) {
                if (sections.isEmpty() || !section.statements().isEmpty()) {
                    section = new Stmt.Switch.Section(new ArrayList<>(), new ArrayList<>());
                    sections.add(section);
                }
                addLabel(label, type, inner);
            } else if (part instanceof StmtSyntax.Block nested && hasLabel(nested)) {
                addAll(nested, type, inner.block());
            } else {
                Stmt statement = checker.statements.check(part, inner, body);
                if (statement != null) {
                    section.statements().add(statement);
                }
            }
        }
    }

    private static boolean hasLabel(StmtSyntax.Block block) {
        for (StmtSyntax part : block.statements()) {
            if (part instanceof StmtSyntax.Case || (part instanceof StmtSyntax.Block nested && hasLabel(nested))) {
                return true;
            }
        }
        return false;
    }

    private void addLabel(StmtSyntax.Case syntax, Type type, Scope inner) {
        Expr.Constant value = null;
        if (syntax.value() != null) {
            Expr given = checker.expressions.constantInteger(syntax.value(), "a case", inner);
            if (given == null || !(type instanceof NumericType integer)) {
                return;
            }
            value = (Expr.Constant) Nodes.convert(given, integer);
        }
        Stmt.Switch.Label label = new Stmt.Switch.Label(syntax.span(), value);
        Stmt.Switch.Label earlier = labels.putIfAbsent(value == null ? null : value.components[0], label);
        if (earlier != null) {
            String what = value == null ? "a default" : "a case for " + value.components[0];
            checker.reporter.report(Problem.DUPLICATE_CASE, label.span(), what).note(earlier.span(), "it is here");
        }
        section.labels().add(label);
    }
}
