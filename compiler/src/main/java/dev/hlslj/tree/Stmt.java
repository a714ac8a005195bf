package dev.hlslj.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement of the typed tree. Conditions are scalar bools. Empty statements are left out. */
public sealed interface Stmt {
    long span();

    /** What an attribute asks of a branch or a loop. */
    enum Hint {
        NONE,
        FLATTEN,
        BRANCH,
        UNROLL,
        LOOP
    }

    record Block(long span, List<Stmt> statements) implements Stmt {}

    /** An expression evaluated for its effects. */
    record Evaluate(Expr expression) implements Stmt {
        @Override
        public long span() {
            return expression.span;
        }
    }

    /** The variables of one declaration, and an assignment for each that has an initializer. */
    record Declaration(long span, List<Variable> variables, List<Expr> initializers) implements Stmt, Item {}

    record If(
            long span,
            Hint hint,
            Expr condition,
            @Nullable Stmt whenTrue,
            @Nullable Stmt whenFalse) implements Stmt {}

    /** A {@code for}, {@code while} or {@code do} loop. Only a {@code for} has a start and a step. */
    record Loop(
            long span,
            Form form,
            Hint hint,
            @Nullable Stmt start,
            @Nullable Expr condition,
            @Nullable Expr step,
            @Nullable Stmt body)
            implements Stmt {
        /** The loop's keyword. */
        public enum Form {
            FOR,
            WHILE,
            DO
        }
    }

    /** Control falls from each section into the next. */
    record Switch(long span, Hint hint, Expr selector, List<Section> sections) implements Stmt {
        /** One or more labels and the statements after them. */
        public record Section(List<Label> labels, List<Stmt> statements) {}

        /** A {@code case} with a constant of the selector's type, or without one the {@code default}. */
        public record Label(long span, Expr.@Nullable Constant value) {}
    }

    record Return(long span, @Nullable Expr value) implements Stmt {}

    /** A statement that is one keyword. */
    record Jump(long span, Kind kind) implements Stmt {
        /** The keyword. */
        public enum Kind {
            BREAK,
            CONTINUE,
            DISCARD
        }
    }
}
