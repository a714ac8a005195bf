package dev.hlslj.spirv;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.ModuleRules;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes functions: regions become blocks, and their parameters and results phis.
 *
 * <p>Blocks come depth first, with a construct's continue and merge blocks after all the rest of it. Code that nothing
 * reaches is left out. A merge block that nothing reaches holds only {@code OpUnreachable}, and such a continue block
 * only the branch to its header, which is the form that SPIR-V asks for.
 */
final class FunctionWriter {
    /** A branch from a block, whose arguments start at {@code first} among {@code operands}. */
    private record Edge(int block, Instruction[] operands, int first) {
        Instruction argument(int index) {
            return operands[first + index];
        }
    }

    /** A construct that is being written, and the branches to its blocks so far. */
    private static final class Open {
        final Construct construct;
        final @Nullable Open outer;
        final List<Edge> breaks = new ArrayList<>(2);

        /** A loop's branches to its continuing region, or a switch's to the region that is written next. */
        final List<Edge> onward = new ArrayList<>(0);

        /** The label that those branches go to. */
        int onwardLabel;

        /** A loop's back edge. */
        @Nullable
        Edge repeat;

        /** Whether the last block of a loop's body is also its continue block. */
        boolean continuesInPlace;

        Open(Construct construct, @Nullable Open outer) {
            this.construct = construct;
            this.outer = outer;
        }
    }

    /** The words of a loop header's phi: opcode, type, id, and two pairs of a value and a block. */
    private static final int LOOP_PHI_WORDS = 7;

    private final Words words;
    private final Encoder encoder;
    private final Ids ids;
    private final CodeFeatures features;
    private final @Nullable SourceLines lines;
    private final boolean omitsIdleBlocks;
    private @Nullable Open innermost;
    private int block;
    private int lastMerge;

    FunctionWriter(
            Words words, Encoder encoder, CodeFeatures features, @Nullable SourceLines lines, ModuleRules rules) {
        this.words = words;
        this.encoder = encoder;
        this.ids = encoder.ids;
        this.features = features;
        this.lines = lines;
        this.omitsIdleBlocks = rules.omitsIdleBlocks;
    }

    void write(IrFunction function) {
        if (lines != null) {
            lines.markFunction(words, function.span);
        }
        int start = encoder.begin(words, Op.Function, function);
        words.add(function.literals);
        words.add(ids.of(function.signature));
        words.end(start);
        for (Instruction parameter : function.parameters) {
            encoder.write(words, parameter);
        }
        label(function.body.label);
        for (int i = 0; i < function.locals.size(); i++) {
            encoder.write(words, function.locals.get(i));
        }
        code(function.body, 0);
        words.instruction(Op.FunctionEnd);
    }

    private void label(int label) {
        block = ids.of(label);
        words.instruction(Op.Label, block);
    }

    private void branch(int label) {
        words.instruction(Op.Branch, ids.of(label));
    }

    private void branch(Instruction condition, int ifTrue, int ifFalse) {
        words.instruction(Op.BranchConditional, ids.of(condition), ids.of(ifTrue), ids.of(ifFalse));
    }

    private void mark(Instruction instruction) {
        if (lines != null) {
            lines.mark(words, instruction.span, block);
        }
    }

    /** Writes a region from one of its instructions on, into the open block. */
    private void code(Region region, int from) {
        List<Instruction> instructions = region.instructions;
        for (int i = from; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            if (instruction instanceof Construct construct) {
                if (!construct(construct)) {
                    return;
                }
            } else if (instruction instanceof Exit exit) {
                mark(exit);
                exit(exit);
            } else {
                plain(instruction);
            }
        }
    }

    private void plain(Instruction instruction) {
        mark(instruction);
        features.note(instruction);
        encoder.write(words, instruction);
    }

    /** Writes a construct and opens its merge block. Returns whether anything reaches that. */
    private boolean construct(Construct construct) {
        Open open = new Open(construct, innermost);
        innermost = open;
        mark(construct);
        switch (construct.op) {
            case IrOp.If -> selection(open);
            case IrOp.Loop -> loop(open);
            default -> sections(open);
        }
        innermost = open.outer;
        label(construct.mergeLabel);
        if (open.breaks.isEmpty()) {
            words.instruction(Op.Unreachable);
            return false;
        }
        lastMerge = block;
        join(construct.results, open.breaks, construct.span);
        return true;
    }

    /** Gives each parameter or result its value, with a phi only where the edges disagree. */
    private void join(Instruction[] phis, List<Edge> edges, long span) {
        for (int i = 0; i < phis.length; i++) {
            Instruction first = edges.get(0).argument(i);
            boolean same = omitsIdleBlocks && (phis[i].flags & ~first.flags & Instruction.NON_UNIFORM) == 0;
            for (int e = 1; same && e < edges.size(); e++) {
                same = ids.of(edges.get(e).argument(i)) == ids.of(first);
            }
            if (same) {
                ids.alias(phis[i], first);
            } else {
                phi(phis[i], i, edges, span);
            }
        }
    }

    private void phi(Instruction phi, int index, List<Edge> edges, long span) {
        int start = encoder.begin(words, Op.Phi, phi);
        for (Edge edge : edges) {
            words.add(ids.of(edge.argument(index)));
            words.add(edge.block);
        }
        encoder.end(words, start, span);
    }

    private void selection(Open open) {
        Construct construct = open.construct;
        Region whenTrue = construct.regions.get(0);
        Region whenFalse = construct.regions.size() > 1 ? construct.regions.get(1) : null;
        // Only one arm can be a direct branch: a phi tells its values apart by the block that they come from.
        boolean skipsFalse = whenFalse == null || isIdle(whenFalse, construct);
        boolean skipsTrue = !skipsFalse && isIdle(whenTrue, construct);
        if (skipsTrue || skipsFalse) {
            Region skipped = skipsTrue ? whenTrue : whenFalse;
            open.breaks.add(new Edge(
                    block, skipped == null ? Instruction.NO_OPERANDS : skipped.instructions.get(0).operands, 0));
        }
        words.instruction(Op.SelectionMerge, ids.of(construct.mergeLabel), construct.literals[0]);
        branch(
                construct.operands[0],
                skipsTrue ? construct.mergeLabel : whenTrue.label,
                whenFalse == null || skipsFalse ? construct.mergeLabel : whenFalse.label);
        if (!skipsTrue) {
            label(whenTrue.label);
            code(whenTrue, 0);
        }
        if (whenFalse != null && !skipsFalse) {
            label(whenFalse.label);
            code(whenFalse, 0);
        }
    }

    private boolean isIdle(Region arm, Construct construct) {
        return omitsIdleBlocks && arm.instructions.get(0).isBreakTo(construct);
    }

    private void loop(Open open) {
        Construct loop = open.construct;
        Region body = loop.regions.get(0);
        Region continuing = loop.regions.get(1);
        open.onwardLabel = continuing.label;
        Edge entry = new Edge(block, loop.operands, 0);
        branch(loop.headerLabel);
        label(loop.headerLabel);
        int firstPhi = words.size();
        for (int i = 0; i < body.parameters.length; i++) {
            phi(body.parameters[i], i, List.of(entry, entry), loop.span);
        }
        int continueTargetAt = loopBody(loop, body);
        if (!open.continuesInPlace) {
            label(continuing.label);
        }
        words.set(continueTargetAt, block);
        if (open.onward.isEmpty()) {
            open.repeat = new Edge(block, loop.operands, 0);
            branch(loop.headerLabel);
        } else {
            join(continuing.parameters, open.onward, loop.span);
            code(continuing, 0);
        }
        Edge repeat = Objects.requireNonNull(open.repeat);
        for (int i = 0; i < body.parameters.length; i++) {
            int end = firstPhi + (i + 1) * LOOP_PHI_WORDS;
            words.set(end - 2, ids.of(repeat.argument(i)));
            words.set(end - 1, repeat.block);
        }
    }

    /**
     * Ends a loop's header and writes its body. A test that has no branches of its own can stand in the header.
     * Returns the place of the header's word that names the continue block.
     */
    private int loopBody(Construct loop, Region body) {
        int test = 0;
        while (body.instructions.get(test).op < IrOp.If && test < body.instructions.size() - 1) {
            test++;
        }
        boolean testsInHeader = omitsIdleBlocks && body.instructions.get(test).op == IrOp.BreakUnless;
        for (int i = 0; testsInHeader && i < test; i++) {
            plain(body.instructions.get(i));
        }
        int start = words.begin(Op.LoopMerge);
        words.add(ids.of(loop.mergeLabel));
        words.add(0);
        words.add(loop.literals);
        words.end(start);
        if (testsInHeader) {
            exit((Exit) body.instructions.get(test));
            code(body, test + 1);
        } else {
            branch(body.label);
            label(body.label);
            code(body, 0);
        }
        return start + 2;
    }

    private void sections(Open open) {
        Construct construct = open.construct;
        List<Region> regions = construct.regions;
        int fallback = construct.defaultRegion();
        int header = block;
        if (fallback < 0) {
            open.breaks.add(new Edge(header, Instruction.NO_OPERANDS, 0));
        }
        dispatch(construct, fallback < 0 ? construct.mergeLabel : regions.get(fallback).label);
        // Depth first means the default first, with all that it falls into. Phis need the sections in order.
        int afterFallback = fallback;
        if (fallback >= 0 && construct.operands.length == 1) {
            do {
                section(open, afterFallback++, new Edge(header, construct.operands, 1));
            } while (!open.onward.isEmpty());
        }
        int firstArgument = 1;
        for (int i = 0; i < regions.size(); i++) {
            if (i < fallback || i >= afterFallback) {
                section(open, i, new Edge(header, construct.operands, firstArgument));
            } else {
                open.onward.clear();
            }
            firstArgument += regions.get(i).parameters.length;
        }
    }

    private void dispatch(Construct construct, int fallbackLabel) {
        words.instruction(Op.SelectionMerge, ids.of(construct.mergeLabel), construct.literals[0]);
        Scalar selector = construct.operands[0].type.scalar();
        int start = words.begin(Op.Switch);
        words.add(ids.of(construct.operands[0]));
        words.add(ids.of(fallbackLabel));
        for (Region region : construct.regions) {
            for (long value : region.cases) {
                words.add(IrConstants.words(selector, value));
                words.add(ids.of(region.label));
            }
        }
        encoder.end(words, start, construct.span);
    }

    private void section(Open open, int index, Edge entry) {
        List<Region> regions = open.construct.regions;
        Region region = regions.get(index);
        if (region.isDefault || region.cases.length > 0) {
            open.onward.add(entry);
        }
        if (!open.onward.isEmpty()) {
            label(region.label);
            join(region.parameters, open.onward, open.construct.span);
            open.onward.clear();
            open.onwardLabel = index + 1 < regions.size() ? regions.get(index + 1).label : 0;
            code(region, 0);
        }
    }

    private void exit(Exit exit) {
        Construct target = exit.target;
        Open open = Objects.requireNonNull(innermost);
        while (open.construct != target) {
            open = Objects.requireNonNull(open.outer);
        }
        switch (exit.op) {
            case IrOp.Break -> {
                open.breaks.add(new Edge(block, exit.operands, 0));
                branch(target.mergeLabel);
            }
            case IrOp.BreakUnless -> {
                open.breaks.add(new Edge(block, exit.operands, 1));
                branch(exit.operands[0], exit.nextLabel, target.mergeLabel);
                label(exit.nextLabel);
            }
            case IrOp.Repeat -> {
                open.repeat = new Edge(block, exit.operands, 0);
                branch(target.headerLabel);
            }
            case IrOp.RepeatIf -> {
                open.repeat = new Edge(block, exit.operands, 1);
                open.breaks.add(new Edge(block, exit.operands, exit.operands.length - target.results.length));
                branch(exit.operands[0], target.headerLabel, target.mergeLabel);
            }
            default -> {
                open.onward.add(new Edge(block, exit.operands, 0));
                // A block cannot be both a continue block and the merge block of a construct inside the loop.
                open.continuesInPlace = omitsIdleBlocks
                        && exit.op == IrOp.Continue
                        && open == innermost
                        && open.onward.size() == 1
                        && block != lastMerge;
                if (!open.continuesInPlace) {
                    branch(open.onwardLabel);
                }
            }
        }
    }
}
