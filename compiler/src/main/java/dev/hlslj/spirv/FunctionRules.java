package dev.hlslj.spirv;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.ImageTypes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.Region;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.ImageFormat;
import dev.hlslj.spirv.grammar.Op;

/** Checks what a function may not do in any stage, and that it is within SPIR-V's limits. */
final class FunctionRules {
    private static final int MOST_PARAMETERS = 255;
    private static final int MOST_LOCALS = 524_287;
    private static final int MOST_INDICES = 255;
    private static final int MOST_CASES = 16_383;
    private static final int DEEPEST_NESTING = 1_023;

    private final Diagnostics diagnostics;
    private long functionSpan;
    private long lastReported = -1;

    FunctionRules(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void check(IrFunction function) {
        functionSpan = function.span;
        limit(function, function.parameters.size(), MOST_PARAMETERS, "parameters of one function");
        limit(function, function.locals.size(), MOST_LOCALS, "variables in one function");
        check(function.body, 0);
    }

    private void check(Region region, int depth) {
        for (int i = 0; i < region.instructions.size(); i++) {
            Instruction instruction = region.instructions.get(i);
            int op = instruction.op;
            if (instruction instanceof Construct construct) {
                check(construct, depth + 1);

            } else if (op == Op.ImageTexelPointer) {
                checkAtomicImage(instruction);
            } else if (op == Op.TraceRayKHR || op == Op.RayQueryInitializeKHR) {
                checkRayFlags(instruction);
            } else if (op == Op.AccessChain) {
                limit(instruction, instruction.operands.length - 1, MOST_INDICES, "subscripts and members in a row");
            }
        }
    }

    private void check(Construct construct, int depth) {
        if (depth > DEEPEST_NESTING) {
            limit(construct, depth, DEEPEST_NESTING, "levels of nested control flow");
            return;
        }
        int cases = 0;
        for (Region region : construct.regions) {
            cases += region.cases.length;
            check(region, depth);
        }
        limit(construct, cases, MOST_CASES, "cases in one switch");
    }

    private void checkRayFlags(Instruction trace) {
        int flags = RayFlags.known(trace);
        String conflict = RayFlags.conflict(flags);
        if ((flags & ~RayFlags.ALL) != 0) {
            report(Problem.UNKNOWN_RAY_FLAGS, trace);
        } else if (conflict != null) {
            report(Problem.CONFLICTING_RAY_FLAGS, trace, conflict);
        }
    }

    private void checkAtomicImage(Instruction pointer) {
        switch (ImageTypes.format(ImageTypes.of(pointer.operands[0]))) {
            case ImageFormat.R32f, ImageFormat.R32i, ImageFormat.R32ui, ImageFormat.R64i, ImageFormat.R64ui -> {}
            default -> report(Problem.ATOMIC_IMAGE_FORMAT, pointer);
        }
    }

    private void limit(Instruction instruction, int count, int most, String what) {
        if (count > most) {
            report(Problem.MODULE_LIMIT, instruction, most, what, count);
        }
    }

    private void report(Problem problem, Instruction instruction, Object... arguments) {
        long span = instruction.span == Span.NONE ? functionSpan : instruction.span;
        if (span != lastReported) {
            lastReported = span;
            diagnostics.report(problem, span, arguments);
        }
    }
}
