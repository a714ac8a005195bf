package dev.hlslj.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks a tree in order until a visit answers true. A subclass overrides the nodes that it looks for. */
public abstract class TreeSearch extends Expr.Visitor<Boolean> {
    public final boolean search(@Nullable Expr expression) {
        return expression != null && expression.accept(this);
    }

    public final boolean searchAll(List<Expr> expressions) {
        for (int i = 0; i < expressions.size(); i++) {
            if (expressions.get(i).accept(this)) {
                return true;
            }
        }
        return false;
    }

    public final boolean search(@Nullable Stmt statement) {
        if (statement instanceof Stmt.Evaluate evaluate) {
            return evaluation(evaluate.expression());
        }
        if (statement instanceof Stmt.Declaration declaration) {
            return declaration(declaration);
        }
        if (statement instanceof Stmt.Block block) {
            return statements(block.statements());
        }
        if (statement instanceof Stmt.If branch) {
            return search(branch.condition()) || search(branch.whenTrue()) || search(branch.whenFalse());
        }
        if (statement instanceof Stmt.Loop loop) {
            return search(loop.start()) || search(loop.condition()) || search(loop.body()) || search(loop.step());
        }
        if (statement instanceof Stmt.Switch choice) {
            return search(choice.selector()) || sections(choice.sections());
        }
        return statement instanceof Stmt.Return exit && search(exit.value());
    }

    protected boolean evaluation(Expr expression) {
        return search(expression);
    }

    protected boolean declaration(Stmt.Declaration declaration) {
        return searchAll(declaration.initializers());
    }

    protected boolean sections(List<Stmt.Switch.Section> sections) {
        for (Stmt.Switch.Section section : sections) {
            if (statements(section.statements())) {
                return true;
            }
        }
        return false;
    }

    private boolean statements(List<Stmt> statements) {
        for (int i = 0; i < statements.size(); i++) {
            if (search(statements.get(i))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Boolean constant(Expr.Constant constant) {
        return false;
    }

    @Override
    public Boolean text(Expr.Text text) {
        return false;
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        return false;
    }

    @Override
    public Boolean contents(Expr.Contents contents) {
        return search(contents.object);
    }

    @Override
    public Boolean member(Expr.Member member) {
        return search(member.base);
    }

    @Override
    public Boolean index(Expr.Index index) {
        return search(index.base) || search(index.index);
    }

    @Override
    public Boolean swizzle(Expr.Swizzle swizzle) {
        return search(swizzle.base);
    }

    @Override
    public Boolean unary(Expr.Unary unary) {
        return search(unary.operand);
    }

    @Override
    public Boolean binary(Expr.Binary binary) {
        return search(binary.left) || search(binary.right);
    }

    @Override
    public Boolean assign(Expr.Assign assign) {
        return search(assign.target) || search(assign.value);
    }

    @Override
    public Boolean conditional(Expr.Conditional conditional) {
        return search(conditional.condition) || search(conditional.whenTrue) || search(conditional.whenFalse);
    }

    @Override
    public Boolean convert(Expr.Convert convert) {
        return search(convert.operand);
    }

    @Override
    public Boolean construct(Expr.Construct construct) {
        return searchAll(construct.arguments);
    }

    @Override
    public Boolean call(Expr.Call call) {
        return searchAll(call.arguments);
    }

    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        return searchAll(call.arguments);
    }

    @Override
    public Boolean comma(Expr.Comma comma) {
        return search(comma.left) || search(comma.right);
    }

    @Override
    public Boolean sequence(Expr.Sequence sequence) {
        return searchAll(sequence.steps);
    }
}
