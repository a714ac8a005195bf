package dev.hlslj.generate.debug;

import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.Node;
import dev.hlslj.ir.Region;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Completes the debug information once the passes have run.
 *
 * <p>A scope and a line last only to the end of their block, so they are restated in each. HLSL has no recursion: a
 * mark of a function that is not among the current callers starts an inlined call, and one that is ends it.
 */
public final class DebugLines {
    private static final int DEFINITION = 8;

    /** The operand of a lexical block that is its parent. */
    private static final int PARENT = 4;

    /** A scope, in a function that may have been inlined into others. {@code span} is that of its latest mark. */
    private record Frame(
            Instruction function,
            Instruction scope,
            long span,
            @Nullable Frame caller,
            @Nullable Instruction inlinedAt) {}

    /** A basic block that is being filled, with the scope and the line that it has stated. */
    private final class Block {
        private final Region region;
        private @Nullable Frame stated;
        private @Nullable Instruction source;
        private int line;

        Block(Region region) {
            this.region = region;
        }

        void state(Frame frame, Instruction instruction) {
            long span = instruction.span;
            if (instruction instanceof Exit exit && endsWithoutJump(exit)) {
                // Its own span is that of the code before it, which may be a branch that was not taken.
                span = source == null ? exit.target.span : Span.NONE;
            }
            if (stated == null || stated.scope != frame.scope || stated.inlinedAt != frame.inlinedAt) {
                region.instructions.add(scope(frame));
                stated = frame;
            }
            if (span != Span.NONE && (records.line(span) != line || records.source(span) != source)) {
                line = records.line(span);
                source = records.source(span);
                region.instructions.add(records.local(ShaderDebugInfo.DebugLine, source, line, line, 0, 0));
            }
        }

        private boolean endsWithoutJump(Exit exit) {
            return switch (exit.op) {
                case IrOp.Break -> exit.target.op == IrOp.If;
                case IrOp.Continue -> exit.target.regions.get(0) == region;
                default -> exit.op == IrOp.Repeat || exit.op == IrOp.FallThrough;
            };
        }
    }

    private final DebugRecords records;

    private DebugLines(DebugRecords records) {
        this.records = records;
    }

    public static void complete(Job job, IrModule module) {
        DebugLines lines = new DebugLines(new DebugRecords(job, module));
        Map<IrFunction, Instruction> described = new HashMap<>();
        for (IrFunction function : module.functions) {
            described.put(function, lines.function(function));
        }
        lines.globals();
        for (IrEntryPoint entry : module.entryPoints) {
            Instruction function = Objects.requireNonNull(described.get(entry.function()));
            String options = String.join(" ", job.settings.processes);
            lines.records.get(
                    ShaderDebugInfo.DebugEntryPoint, function, lines.records.unit(Span.NONE), "hlslj", options);
        }
    }

    private static boolean isMark(Instruction instruction) {
        return instruction.debugNumber() == ShaderDebugInfo.DebugScope;
    }

    /** Returns the function's description, which its first mark names. */
    private Instruction function(IrFunction function) {
        List<Instruction> instructions = function.body.instructions;
        int first = 0;
        while (!isMark(instructions.get(first))) {
            first++;
        }
        Instruction record = instructions.get(first).operands[1];
        instructions.add(0, records.local(ShaderDebugInfo.DebugFunctionDefinition, record, function));
        region(
                function.body,
                new Frame(record, record, function.span, null, null),
                new ShadowVariables(records.module, function));
        return record;
    }

    private void region(Region region, Frame outer, ShadowVariables shadows) {
        List<Instruction> instructions = new ArrayList<>(region.instructions);
        region.instructions.clear();
        Block block = new Block(region);
        Frame frame = outer;
        for (Instruction instruction : instructions) {
            if (isMark(instruction)) {
                frame = enter(frame, instruction);
                continue;
            }
            if (!isIdle(instruction, region)) {
                block.state(frame, instruction);
            }
            if (instruction.debugNumber() == ShaderDebugInfo.DebugValue) {
                shadows.store(instruction, region);
                continue;
            }
            region.instructions.add(instruction);
            if (instruction.debugNumber() == ShaderDebugInfo.DebugDeclare) {
                shadows.declare(instruction);
            } else if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    region(inner, frame, shadows);
                }
            }
            if (instruction instanceof Construct || instruction instanceof Exit) {
                block = new Block(region);
            }
        }
    }

    /** Whether an instruction never runs, or is all that there is to an arm of an {@code if}, which then needs no block. */
    private static boolean isIdle(Instruction instruction, Region region) {
        return instruction.op == Op.Unreachable
                || (region.instructions.isEmpty() && instruction instanceof Exit exit && exit.target.op == IrOp.If);
    }

    private Instruction scope(Frame frame) {
        return frame.inlinedAt == null
                ? records.local(ShaderDebugInfo.DebugScope, frame.scope)
                : records.local(ShaderDebugInfo.DebugScope, frame.scope, frame.inlinedAt);
    }

    private Frame enter(Frame current, Instruction mark) {
        Instruction scope = mark.operands[1];
        Instruction function = scope;
        while (function.literals[0] == ShaderDebugInfo.DebugLexicalBlock) {
            function = function.operands[PARENT];
        }
        for (Frame frame = current; frame != null; frame = frame.caller) {
            if (frame.function == function) {
                return new Frame(function, scope, mark.span, frame.caller, frame.inlinedAt);
            }
        }
        int line = records.line(current.span);
        Instruction inlinedAt = current.inlinedAt == null
                ? records.get(ShaderDebugInfo.DebugInlinedAt, line, current.scope)
                : records.get(ShaderDebugInfo.DebugInlinedAt, line, current.scope, current.inlinedAt);
        return new Frame(function, scope, mark.span, current, inlinedAt);
    }

    private void globals() {
        DebugTypes types = new DebugTypes(records);
        for (Node global : new ArrayList<>(records.module.globals)) {
            if (global.op == Op.Variable && global.name != null && global instanceof Instruction variable) {
                long span = variable.span;
                records.get(
                        ShaderDebugInfo.DebugGlobalVariable,
                        global.name,
                        types.of(variable.type.element()),
                        records.source(span),
                        records.line(span),
                        records.column(span),
                        records.unit(span),
                        global.name,
                        variable,
                        DEFINITION);
            }
        }
    }
}
