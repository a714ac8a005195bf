package dev.hlslj.dump;

import dev.hlslj.dialect.Job;
import dev.hlslj.generate.MangledNames;
import dev.hlslj.source.Span;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints a lowered module as {@code glslang -i} prints its tree, before and after linking. */
public final class TreeDump {
    private final LoweredModule module;
    private final TreeLines lines;
    private final ExpressionDump expressions;

    private TreeDump(Job job, LoweredModule module) {
        this.module = module;
        lines = new TreeLines(job.sources);
        expressions = new ExpressionDump(lines, new VariableSpellings(job, module));
    }

    /** The text from the first {@code Shader version} to the empty line after the second tree. */
    public static String print(Job job, LoweredModule module) {
        TreeDump dump = new TreeDump(job, module);
        dump.half(false);
        for (EntryPoint entry : module.entryPoints()) {
            dump.lines
                    .text
                    .append("\nLinked ")
                    .append(StageHeader.name(entry.stage()))
                    .append(" stage:\n\n\n");
        }
        dump.half(true);
        return dump.lines.text.toString();
    }

    private void half(boolean linked) {
        for (EntryPoint entry : module.entryPoints()) {
            lines.text.append(StageHeader.print(entry, linked));
        }
        lines.add(Span.NONE, 0, "Sequence");
        for (Item item : module.items()) {
            if (item instanceof Stmt.Declaration declaration) {
                statement(declaration, 1);
            } else if (!linked || !module.unreached().contains(item)) {
                function((Function) item);
            }
        }
        lines.add(Span.NONE, 1, "Linker Objects");
        for (Variable variable : module.globals()) {
            if (!variable.inFunction && !variable.name.startsWith("@gl_")) {
                expressions.variable(Span.NONE, 2, variable);
            }
        }
        lines.text.append('\n');
    }

    private void function(Function function) {
        long span = function.body != null ? function.body.span() : function.span;
        lines.add(span, 1, "Function Definition: " + MangledNames.of(function) + TypeSpellings.result(function));
        lines.add(span, 2, "Function Parameters: ");
        for (Variable parameter : function.parameters) {
            expressions.variable(span, 3, parameter);
        }
        statement(function.body, 2);
    }

    /** Whether a statement leaves no node in glslang's tree. */
    private static boolean isEmpty(@Nullable Stmt statement) {
        if (statement instanceof Stmt.Block block) {
            return areEmpty(block.statements());
        }
        return statement == null
                || (statement instanceof Stmt.Declaration declaration
                        && declaration.initializers().isEmpty());
    }

    private static boolean areEmpty(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (!isEmpty(statement)) {
                return false;
            }
        }
        return true;
    }

    private void statement(@Nullable Stmt statement, int depth) {
        if (statement == null || isEmpty(statement)) {
            return;
        }
        long span = statement.span();
        if (statement instanceof Stmt.Evaluate evaluate) {
            expressions.print(evaluate.expression(), depth);
        } else if (statement instanceof Stmt.Block block) {
            sequence(block.statements(), depth);
        } else if (statement instanceof Stmt.Declaration declaration) {
            expressions.print(Trees.steps(span, declaration.initializers()), depth);
        } else if (statement instanceof Stmt.If branch) {
            branch(branch, depth);
        } else if (statement instanceof Stmt.Loop loop) {
            loop(loop, loop.form() == Stmt.Loop.Form.FOR ? start(loop.start(), depth) : depth);
        } else if (statement instanceof Stmt.Switch choice) {
            choice(choice, depth);
        } else if (statement instanceof Stmt.Return exit) {
            lines.add(span, depth, exit.value() == null ? "Branch: Return" : "Branch: Return with expression");
            if (exit.value() != null) {
                expressions.print(exit.value(), depth + 1);
            }
        } else {
            lines.add(span, depth, "Branch: " + keyword(((Stmt.Jump) statement).kind()));
        }
    }

    private void sequence(List<Stmt> statements, int depth) {
        if (!areEmpty(statements)) {
            lines.add(Span.NONE, depth, "Sequence");
            for (Stmt statement : statements) {
                statement(statement, depth + 1);
            }
        }
    }

    private void branch(Stmt.If branch, int depth) {
        long span = branch.span();
        lines.add(span, depth, "Test condition and select ( temp void)" + hint(branch.hint()));
        expressions.labelled(span, depth + 1, "Condition", branch.condition());
        lines.add(span, depth + 1, isEmpty(branch.whenTrue()) ? "true case is null" : "true case");
        statement(branch.whenTrue(), depth + 1);
        if (!isEmpty(branch.whenFalse())) {
            lines.add(span, depth + 1, "false case");
            statement(branch.whenFalse(), depth + 1);
        }
    }

    /** Opens the sequence of a {@code for} loop's start, which the loop joins at the depth that is returned. */
    private int start(@Nullable Stmt start, int depth) {
        if (start instanceof Stmt.Declaration && !isEmpty(start)) {
            statement(start, depth);
        } else {
            lines.add(Span.NONE, depth, "Sequence");
            statement(start, depth + 1);
        }
        return depth + 1;
    }

    private void loop(Stmt.Loop loop, int depth) {
        long span = loop.span();
        String test = loop.form() == Stmt.Loop.Form.DO ? "not tested first" : "tested first";
        lines.add(span, depth, "Loop with condition " + test + hint(loop.hint()));
        if (loop.condition() == null) {
            lines.add(span, depth + 1, "No loop condition");
        } else {
            expressions.labelled(span, depth + 1, "Loop Condition", loop.condition());
        }
        lines.add(span, depth + 1, isEmpty(loop.body()) ? "No loop body" : "Loop Body");
        statement(loop.body(), depth + 1);
        if (loop.step() != null) {
            expressions.labelled(span, depth + 1, "Loop Terminal Expression", loop.step());
        }
    }

    private void choice(Stmt.Switch choice, int depth) {
        long span = choice.span();
        if (choice.sections().isEmpty()) {
            expressions.print(choice.selector(), depth);
            return;
        }
        lines.add(span, depth, "switch" + hint(choice.hint()));
        lines.add(span, depth, "condition");
        expressions.print(choice.selector(), depth + 1);
        lines.add(span, depth, "body");
        lines.add(span, depth + 1, "Sequence");
        for (Stmt.Switch.Section section : choice.sections()) {
            for (Stmt.Switch.Label label : section.labels()) {
                lines.add(label.span(), depth + 2, label.value() == null ? "default: " : "case:  with expression");
                if (label.value() != null) {
                    expressions.print(label.value(), depth + 3);
                }
            }
            boolean open = section.statements().isEmpty();
            sequence(open ? List.of(new Stmt.Jump(span, Stmt.Jump.Kind.BREAK)) : section.statements(), depth + 2);
        }
    }

    private static String keyword(Stmt.Jump.Kind jump) {
        return switch (jump) {
            case BREAK -> "Break";
            case CONTINUE -> "Continue";
            case DISCARD -> "Kill";
        };
    }

    private static String hint(Stmt.Hint hint) {
        return switch (hint) {
            case NONE -> "";
            case FLATTEN -> ": Flatten";
            case BRANCH -> ": DontFlatten";
            case UNROLL -> ": Unroll";
            case LOOP -> ": DontUnroll";
        };
    }
}
