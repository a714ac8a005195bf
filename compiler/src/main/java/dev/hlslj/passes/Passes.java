package dev.hlslj.passes;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.Settings;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.Verifier;
import dev.hlslj.spirv.grammar.LoopControl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Legalizes a module, and optimizes it unless the job says not to.
 *
 * <p>With assertions enabled, as in the tests, the module is verified after every pass.
 */
public final class Passes {
    /** Rewrites after which what is left is not worth another. One or two nearly always do. */
    private static final int MOST_REWRITES = 4;

    private final Job job;
    private final IrModule module;
    private Plan plan;
    private @Nullable Liveness liveness;

    private Passes(Job job, IrModule module, boolean optimizes) {
        this.job = job;
        this.module = module;
        plan = new Plan(job, module, optimizes);
    }

    public static void run(Job job, IrModule module) {
        assert Verifier.verify(module, false);
        int marks = Marks.in(module);
        if ((marks & Instruction.PRECISE) != 0 || job.settings.strictFloats) {
            DataFlow.spreadPrecise(module, job.settings.strictFloats);
        }
        boolean optimizes = job.settings.optimization != Settings.Optimization.NONE;
        boolean needsFolding = !optimizes && StageMisfits.areGuarded(job, module);
        if (optimizes || needsFolding || !new Legality(job).isLegal(module)) {
            new Passes(job, module, optimizes || needsFolding).run(!optimizes);
        }
        if (!job.diagnostics.hasErrors()) {
            WideAtomics.run(module);
        }
        if ((marks & Instruction.NON_UNIFORM) != 0 && !job.diagnostics.hasErrors()) {
            DataFlow.spreadNonUniform(module);
        }
    }

    private void run(boolean keepsInterface) {
        module.sparse = true;
        List<Legality.Fault> faults = legalize();
        if (!faults.isEmpty() && !plan.optimizes) {
            // Turning optimization off does not change which programs are legal.
            plan = new Plan(job, module, true);
            faults = legalize();
        }
        report(faults);
        FarExits.run(module);
        DeadGlobals.run(module, Objects.requireNonNull(liveness), keepsInterface);
        assert Verifier.verify(module, false);
    }

    /** Returns what is still illegal. */
    private List<Legality.Fault> legalize() {
        List<Legality.Fault> faults = simplify();
        if (plan.optimizes && unrollAroundOffsets(faults)) {
            plan.insistsOnUnrolling = true;
            faults = simplify();
        }
        if (!faults.isEmpty() && ResourceChoices.run(job, module)) {
            assert Verifier.verify(module, true);
            faults = simplify();
        }
        return faults;
    }

    private List<Legality.Fault> simplify() {
        boolean unfinished = true;
        for (int rewrites = 0; unfinished && rewrites < MOST_REWRITES; rewrites++) {
            unfinished = rewrite();
            assert Verifier.verify(module, true);
            Liveness live = DeadCode.run(module, !plan.optimizes);
            assert Verifier.verify(module, true);
            liveness = live;
            for (Instruction phi : plan.constantPhis) {
                unfinished |= live.isLive(phi);
            }
            if (plan.optimizes) {
                unfinished |= EarlyExits.run(module);
                assert Verifier.verify(module, true);
                BranchCleanup.run(module, plan.selectsComposites);
                assert Verifier.verify(module, true);
            }
        }
        return new Legality(job).faults(module);
    }

    /** Returns whether another rewrite would find more to do. */
    private boolean rewrite() {
        plan.constantPhis.clear();
        plan.summaries.clear();
        Budget budget = new Budget(job, module);
        SideTables tables = new SideTables(module);
        List<Rewriter> rewriters = new ArrayList<>();
        boolean unfinished = false;
        for (IrFunction function : plan.roots) {
            Rewriter rewriter = new Rewriter(plan, budget, tables, function);
            rewriter.run();
            rewriters.add(rewriter);
            unfinished |= rewriter.unfinished;
        }
        for (Rewriter rewriter : rewriters) {
            rewriter.install();
        }
        module.functions.clear();
        module.functions.addAll(plan.roots);
        return unfinished;
    }

    /** Direct3D's compilers unroll a loop unasked where an offset depends on its counter. Returns whether any does. */
    private static boolean unrollAroundOffsets(List<Legality.Fault> faults) {
        boolean any = false;
        for (Legality.Fault fault : faults) {
            if (fault.problem() == Problem.VARIABLE_TEXEL_OFFSET) {
                for (Construct loop : fault.loops()) {
                    loop.literals = new int[] {LoopControl.Unroll};
                    any = true;
                }
            }
        }
        return any;
    }

    /** Reports each line once, however often it was inlined or unrolled. */
    private void report(List<Legality.Fault> faults) {
        Set<Long> reported = new HashSet<>();
        for (Legality.Fault fault : faults) {
            if (reported.add(fault.instruction().span)) {
                job.diagnostics.report(fault.problem(), fault.instruction().span);
            }
        }
    }
}
