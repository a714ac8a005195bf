package dev.hlslj.spirv;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.ModuleRules;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Decoration;

/**
 * Reports what well-typed HLSL can ask for and Vulkan forbids.
 *
 * <p>Runs after the passes, because code that they remove may break any rule. What depends on the code that is left is
 * mended here instead: a thread group that takes derivatives gets its execution mode, a library's pixel shader its flat
 * built-ins, and an unused buffer is dropped if its packing is not Vulkan's. The writer reports what depends on the
 * target's version and extensions.
 */
public final class VulkanRules {
    private VulkanRules() {}

    public static void check(Job job, IrModule module) {
        ModuleRules rules = new ModuleRules(job.settings);
        if (!job.settings.universal) {
            checkLinkage(job.diagnostics, module);
        }
        new GlobalRules(job.diagnostics, module, rules.warnsOfScalarLayout).check();
        FunctionRules functions = new FunctionRules(job.diagnostics);
        for (IrFunction function : module.functions) {
            functions.check(function);
        }
        for (IrEntryPoint entry : module.entryPoints) {
            new StageRules(job.diagnostics, module, entry, rules).check();
        }
        if (job.settings.library) {
            SharedInputs.check(job.diagnostics, module);
        }
    }

    private static void checkLinkage(Diagnostics diagnostics, IrModule module) {
        for (IrFunction function : module.functions) {
            if (function.has(Decoration.LinkageAttributes)) {
                diagnostics.report(Problem.EXPORT_FOR_VULKAN, function.span);
                return;
            }
        }
        if (module.entryPoints.isEmpty()) {
            diagnostics.report(Problem.LIBRARY_WITHOUT_ENTRY_POINT, Span.NONE);
        }
    }
}
