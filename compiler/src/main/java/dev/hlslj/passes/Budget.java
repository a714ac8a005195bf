package dev.hlslj.passes;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.ir.IrModule;

/** Counts the work of one job's rewriting, so that a shader that would grow without bound gets an error instead. */
final class Budget {
    final Job job;
    private final long limit;
    private long spent;
    private int depth;

    Budget(Job job, IrModule module) {
        this.job = job;
        limit = Limits.INLINED_INSTRUCTIONS + 4L * module.bound();
    }

    void spend(int instructions, long span) {
        spent += instructions;
        if (spent > limit) {
            throw job.diagnostics.fatal(Problem.INLINING_LIMIT, span, Limits.INLINED_INSTRUCTIONS);
        }
    }

    /** The point at which a nest of loops that starts now stops unrolling. Half the budget is kept for inlining. */
    long unrollingDeadline() {
        return Math.min(spent + Limits.UNROLLED_INSTRUCTIONS, limit / 2);
    }

    boolean isPast(long deadline) {
        return spent > deadline;
    }

    void enter(long span) {
        Cancellation.poll();
        job.nesting.reach(++depth);
        if (depth > Limits.CALL_DEPTH) {
            throw job.diagnostics.fatal(Problem.CALL_DEPTH_LIMIT, span, Limits.CALL_DEPTH);
        }
    }

    void leave() {
        depth--;
    }
}
