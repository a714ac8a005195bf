package dev.hlslj.tree;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a tree from the leaves up, sharing the expressions that did not change. Subclasses override the nodes that
 * they rewrite; one that only looks at a tree ignores the result.
 */
public abstract class TreeRewriter extends Expr.Visitor<Expr> {
    public Expr rewrite(Expr expression) {
        return expression.accept(this);
    }

    public final List<Expr> rewriteAll(List<Expr> expressions) {
        List<Expr> result = expressions;
        for (int i = 0; i < expressions.size(); i++) {
            Expr rewritten = rewrite(expressions.get(i));
            if (changed(expressions.get(i), rewritten)) {
                if (!changed(expressions, result)) {
                    result = new ArrayList<>(expressions);
                }
                result.set(i, rewritten);
            }
        }
        return result;
    }

    public Stmt rewrite(Stmt statement) {
        if (statement instanceof Stmt.Evaluate evaluate) {
            return new Stmt.Evaluate(rewrite(evaluate.expression()));
        }
        if (statement instanceof Stmt.Declaration declaration) {
            return declaration(declaration);
        }
        if (statement instanceof Stmt.Block block) {
            return block(block);
        }
        if (statement instanceof Stmt.If branch) {
            Expr condition = rewrite(branch.condition());
            return new Stmt.If(
                    branch.span(), branch.hint(), condition, optional(branch.whenTrue()), optional(branch.whenFalse()));
        }
        if (statement instanceof Stmt.Return exit) {
            return new Stmt.Return(exit.span(), optional(exit.value()));
        }
        if (statement instanceof Stmt.Loop loop) {
            return loop(loop);
        }
        return statement instanceof Stmt.Switch choice ? switchStatement(choice) : statement;
    }

    public Stmt.Block block(Stmt.Block block) {
        return new Stmt.Block(block.span(), statements(block.statements()));
    }

    public Stmt.Declaration declaration(Stmt.Declaration declaration) {
        return new Stmt.Declaration(
                declaration.span(), declaration.variables(), rewriteAll(declaration.initializers()));
    }

    private Stmt loop(Stmt.Loop loop) {
        return new Stmt.Loop(
                loop.span(),
                loop.form(),
                loop.hint(),
                optional(loop.start()),
                optional(loop.condition()),
                optional(loop.step()),
                optional(loop.body()));
    }

    private Stmt switchStatement(Stmt.Switch choice) {
        Expr selector = rewrite(choice.selector());
        List<Stmt.Switch.Section> sections = new ArrayList<>(choice.sections().size());
        for (Stmt.Switch.Section section : choice.sections()) {
            sections.add(new Stmt.Switch.Section(section.labels(), statements(section.statements())));
        }
        return new Stmt.Switch(choice.span(), choice.hint(), selector, sections);
    }

    private List<Stmt> statements(List<Stmt> statements) {
        List<Stmt> result = new ArrayList<>(statements.size());
        for (int i = 0; i < statements.size(); i++) {
            result.add(rewrite(statements.get(i)));
        }
        return result;
    }

    private @Nullable Stmt optional(@Nullable Stmt statement) {
        return statement == null ? null : rewrite(statement);
    }

    private @Nullable Expr optional(@Nullable Expr expression) {
        return expression == null ? null : rewrite(expression);
    }

    private static boolean changed(Object before, Object after) {
        return before != after;
    }

    @Override
    public Expr constant(Expr.Constant constant) {
        return constant;
    }

    @Override
    public Expr text(Expr.Text text) {
        return text;
    }

    @Override
    public Expr reference(Expr.Reference reference) {
        return reference;
    }

    @Override
    public Expr contents(Expr.Contents contents) {
        Expr object = rewrite(contents.object);
        return changed(contents.object, object) ? new Expr.Contents(contents.span, contents.type, object) : contents;
    }

    @Override
    public Expr member(Expr.Member member) {
        Expr base = rewrite(member.base);
        return changed(member.base, base) ? new Expr.Member(member.span, base, member.index) : member;
    }

    @Override
    public Expr index(Expr.Index index) {
        Expr base = rewrite(index.base);
        Expr subscript = rewrite(index.index);
        return changed(index.base, base) || changed(index.index, subscript)
                ? new Expr.Index(index.span, index.type, base, subscript)
                : index;
    }

    @Override
    public Expr swizzle(Expr.Swizzle swizzle) {
        Expr base = rewrite(swizzle.base);
        return changed(swizzle.base, base)
                ? new Expr.Swizzle(swizzle.span, swizzle.type, base, swizzle.components)
                : swizzle;
    }

    @Override
    public Expr unary(Expr.Unary unary) {
        Expr operand = rewrite(unary.operand);
        return changed(unary.operand, operand)
                ? new Expr.Unary(unary.span, unary.type, unary.operator, operand)
                : unary;
    }

    @Override
    public Expr binary(Expr.Binary binary) {
        Expr left = rewrite(binary.left);
        Expr right = rewrite(binary.right);
        return changed(binary.left, left) || changed(binary.right, right)
                ? new Expr.Binary(binary.span, binary.type, binary.operator, left, right)
                : binary;
    }

    @Override
    public Expr assign(Expr.Assign assign) {
        Expr target = rewrite(assign.target);
        Expr value = rewrite(assign.value);
        return changed(assign.target, target) || changed(assign.value, value)
                ? new Expr.Assign(assign.span, assign.operator, target, value)
                : assign;
    }

    @Override
    public Expr conditional(Expr.Conditional choice) {
        Expr condition = rewrite(choice.condition);
        Expr whenTrue = rewrite(choice.whenTrue);
        Expr whenFalse = rewrite(choice.whenFalse);
        return new Expr.Conditional(choice.span, choice.type, condition, whenTrue, whenFalse, choice.shortCircuit);
    }

    @Override
    public Expr convert(Expr.Convert convert) {
        Expr operand = rewrite(convert.operand);
        return changed(convert.operand, operand) ? new Expr.Convert(convert.span, convert.type, operand) : convert;
    }

    @Override
    public Expr construct(Expr.Construct construct) {
        List<Expr> arguments = rewriteAll(construct.arguments);
        return changed(construct.arguments, arguments)
                ? new Expr.Construct(construct.span, construct.type, arguments)
                : construct;
    }

    @Override
    public Expr call(Expr.Call call) {
        List<Expr> arguments = rewriteAll(call.arguments);
        return changed(call.arguments, arguments) ? new Expr.Call(call.span, call.function, arguments) : call;
    }

    @Override
    public Expr intrinsicCall(Expr.IntrinsicCall call) {
        List<Expr> arguments = rewriteAll(call.arguments);
        return changed(call.arguments, arguments)
                ? new Expr.IntrinsicCall(call.span, call.type, call.intrinsic, arguments)
                : call;
    }

    @Override
    public Expr comma(Expr.Comma comma) {
        return new Expr.Comma(comma.span, rewrite(comma.left), rewrite(comma.right));
    }

    @Override
    public Expr sequence(Expr.Sequence sequence) {
        return new Expr.Sequence(sequence.span, sequence.type, rewriteAll(sequence.steps));
    }
}
