package dev.hlslj.passes;

import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.FunctionControl;
import dev.hlslj.spirv.grammar.Versions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which functions stay functions, and what else the rewrites of one module share. */
final class Plan {
    final IrModule module;

    /** If not, only the functions that must be are inlined, and only variables that hold resources are tracked. */
    final boolean optimizes;

    /** Whether {@code OpSelect} may choose between whole composites by one condition. */
    final boolean selectsComposites;

    /** The functions that get a new body. All others are inlined or dropped. */
    final List<IrFunction> roots = new ArrayList<>();

    /** Whether each entry point may treat Private variables as its own locals. */
    final boolean promotesStatics;

    /** The read-only variable that holds each constant that is indexed at run time. */
    final Map<Instruction, Instruction> tables = new HashMap<>();

    final Map<IrFunction, Writes> summaries = new HashMap<>();

    /** The loop parameters that the last rewrite found never to change. */
    final List<Instruction> constantPhis = new ArrayList<>();

    /** Whether a loop marked for unrolling is unrolled even if its test is not constant. */
    boolean insistsOnUnrolling;

    /** The functions that calls still go to. */
    private final Set<IrFunction> called = new HashSet<>();

    Plan(Job job, IrModule module, boolean optimizes) {
        this.module = module;
        this.optimizes = optimizes;
        selectsComposites = job.settings.spirvVersion() >= Versions.V1_4;
        Set<IrFunction> entries = new HashSet<>();
        for (IrEntryPoint entryPoint : module.entryPoints) {
            entries.add(entryPoint.function());
        }
        Legality legality = new Legality(job);
        for (IrFunction function : module.functions) {
            boolean asksForCalls = !optimizes || (function.literals[0] & FunctionControl.DontInline) != 0;
            boolean stays = asksForCalls || job.settings.keepUncalledFunctions;
            if (entries.contains(function) || function.has(Decoration.LinkageAttributes)) {
                roots.add(function);
            } else if (stays && legality.standsAlone(function)) {
                roots.add(function);
                if (asksForCalls) {
                    called.add(function);
                }
            }
        }
        promotesStatics = optimizes && roots.size() == entries.size();
    }

    /** Whether a function is to be called, wherever its arguments allow that. */
    boolean keepsCalling(IrFunction callee) {
        return !called.isEmpty() && called.contains(callee);
    }
}
