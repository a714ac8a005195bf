package dev.hlslj.spirv;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.ModuleRules;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.ImageTypes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.OpKinds;
import dev.hlslj.ir.Region;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Dim;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.Scope;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks that what one entry point runs and touches exists in its stage. */
final class StageRules {
    private final Diagnostics diagnostics;
    private final IrModule module;
    private final IrEntryPoint entry;
    private final int stage;
    private final ModuleRules rules;

    /** What has been reported. One error of each kind says enough, as inlining may have made many copies. */
    private final List<String> reported = new ArrayList<>(0);

    /** How many variables take values to the shader that runs next. Vulkan allows one. */
    private int handedOn;

    StageRules(Diagnostics diagnostics, IrModule module, IrEntryPoint entry, ModuleRules rules) {
        this.rules = rules;
        this.diagnostics = diagnostics;
        this.module = module;
        this.entry = entry;
        this.stage = Stages.of(ExecutionModels.stage(entry.model()));
    }

    void check() {
        Reach reach = new Reach(module, entry);
        for (IrFunction function : reach.functions) {
            check(function.body);
        }
        for (Instruction variable : reach.variables) {
            checkVariable(variable);
        }
        new StageVariableRules(diagnostics, stage, entry.function().span).check(reach.variables);
    }

    private void check(Region region) {
        for (int i = 0; i < region.instructions.size(); i++) {
            Instruction instruction = region.instructions.get(i);
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    check(inner);
                }
            } else {
                check(instruction);
            }
        }
    }

    private void check(Instruction instruction) {
        int op = instruction.op;
        if (OpKinds.isDerivative(op)) {
            derivative(
                    instruction,
                    OpKinds.choosesLevel(op) ? "a level of detail that is chosen automatically" : "a derivative");
        } else if (OpKinds.discards(op)) {
            only(Stages.PIXEL, instruction, "discarding");
        } else if (OpKinds.isInterpolation(instruction)) {
            only(Stages.PIXEL, instruction, "evaluating an attribute");
        } else {
            checkOpcode(instruction);
        }
    }

    private void checkOpcode(Instruction instruction) {
        switch (instruction.op) {
            case Op.IsHelperInvocationEXT -> only(Stages.PIXEL, instruction, "IsHelperLane");
            case Op.BeginInvocationInterlockEXT, Op.EndInvocationInterlockEXT ->
                only(Stages.PIXEL, instruction, "a rasterizer-ordered view");
            case Op.EmitVertex, Op.EndPrimitive, Op.EmitStreamVertex, Op.EndStreamPrimitive ->
                only(Stages.GEOMETRY, instruction, "a stream");
            case Op.ControlBarrier, Op.MemoryBarrier -> barrier(instruction);
            case Op.TraceRayKHR -> only(Stages.TRACING, instruction, "TraceRay");
            case Op.ExecuteCallableKHR -> only(Stages.TRACING | Stages.CALLABLE, instruction, "CallShader");
            case Op.ReportIntersectionKHR -> only(Stages.INTERSECTION, instruction, "ReportHit");
            case Op.IgnoreIntersectionKHR -> only(Stages.ANY_HIT, instruction, "IgnoreHit");
            case Op.TerminateRayKHR -> only(Stages.ANY_HIT, instruction, "AcceptHitAndEndSearch");
            case Op.SetMeshOutputsEXT -> {
                only(Stages.MESH, instruction, "SetMeshOutputCounts");
                meshCount(instruction, 0, ExecutionMode.OutputVertices, "vertices");
                meshCount(instruction, 1, ExecutionMode.OutputPrimitivesEXT, "primitives");
            }
            case Op.EmitMeshTasksEXT -> only(Stages.AMPLIFICATION, instruction, "DispatchMesh");
            case Op.GroupNonUniformQuadBroadcast, Op.GroupNonUniformQuadSwap -> {
                if (rules.quadOperationsGroupThreads && (stage & Stages.THREAD_GROUPS) != 0) {
                    groupThreads();
                }
            }
            case Op.Load -> {
                if (stage == Stages.MESH
                        && instruction.operands[0].type.storageClass() == StorageClass.Output
                        && isFirst("an output's value")) {
                    diagnostics.report(Problem.MESH_OUTPUT_READ, span(instruction));
                }
            }
            case Op.Store -> {
                if (stage == Stages.MESH
                        && instruction.operands[0].type.storageClass() == StorageClass.TaskPayloadWorkgroupEXT
                        && isFirst("a store to the payload")) {
                    diagnostics.report(Problem.MESH_PAYLOAD_WRITTEN, span(instruction));
                }
            }
            case Op.ImageRead -> {
                if (ImageTypes.dim(ImageTypes.of(instruction.operands[0])) == Dim.SubpassData) {
                    only(Stages.PIXEL, instruction, "a subpass input");
                }
            }
            default -> {}
        }
    }

    private void checkVariable(Instruction variable) {
        switch (variable.type.storageClass()) {
            case StorageClass.Workgroup -> only(Stages.THREAD_GROUPS, variable, "groupshared memory");
            case StorageClass.TaskPayloadWorkgroupEXT -> {
                only(Stages.AMPLIFICATION | Stages.MESH, variable, "a mesh payload");
                handOn(variable, "DispatchMesh");
            }
            case StorageClass.HitAttributeKHR -> handOn(variable, "ReportHit");
            case StorageClass.ShaderRecordBufferKHR -> only(Stages.RAY_PIPELINE, variable, "a shader record");
            default -> {}
        }
    }

    private void handOn(Instruction variable, String function) {
        if (++handedOn == 2) {
            diagnostics.report(Problem.HANDED_ON_TYPES, span(variable), function);
        }
    }

    private void meshCount(Instruction set, int operand, int limit, String what) {
        long count = set.operands[operand].constant();
        for (Instruction mode : entry.modes()) {
            if (stage == Stages.MESH && mode.literals[0] == limit && count > mode.literals[1] && isFirst(what)) {
                diagnostics.report(Problem.MESH_OUTPUT_COUNT, span(set), count, what, mode.literals[1]);
            }
        }
    }

    private void barrier(Instruction barrier) {
        boolean waits = barrier.op == Op.ControlBarrier;
        if (barrier.operands[waits ? 1 : 0].constant() == Scope.Workgroup) {
            only(
                    rules.patchIsMemoryScope ? Stages.THREAD_GROUPS | Stages.HULL : Stages.THREAD_GROUPS,
                    barrier,
                    "a group's barrier");
        } else if (waits && barrier.operands[0].constant() == Scope.Workgroup) {
            only(Stages.THREAD_GROUPS | Stages.HULL, barrier, "a group's barrier");
        }
    }

    private void only(int stages, Instruction instruction, String what) {
        if ((stages & stage) == 0 && isFirst(what)) {
            diagnostics.report(
                    Problem.WRONG_STAGE, span(instruction), what, Stages.describe(stage), Stages.describe(stages));
        }
    }

    private boolean isFirst(String what) {
        return !reported.contains(what) && reported.add(what);
    }

    private long span(Instruction instruction) {
        return instruction.span == Span.NONE ? entry.function().span : instruction.span;
    }

    private void derivative(Instruction instruction, String what) {
        only(Stages.PIXEL | Stages.THREAD_GROUPS, instruction, what);
        if ((stage & Stages.THREAD_GROUPS) != 0 && !groupThreads() && isFirst(what)) {
            diagnostics.report(Problem.DERIVATIVE_GROUP_SIZE, span(instruction));
        }
    }

    /** Says which four threads are a quad: a square where the group's size allows, or else a row. False if neither. */
    private boolean groupThreads() {
        int[] size = {1, 1, 1};
        for (Instruction mode : entry.modes()) {
            int kind = mode.literals[0];
            if (kind == ExecutionMode.DerivativeGroupQuadsKHR || kind == ExecutionMode.DerivativeGroupLinearKHR) {
                return true;
            } else if (kind == ExecutionMode.LocalSize) {
                size = Arrays.copyOfRange(mode.literals, 1, 4);
            }
        }
        if (size[0] * size[1] * size[2] % 4 != 0) {
            return false;
        }
        boolean squares = size[0] % 2 == 0 && size[1] % 2 == 0;
        int grouping = squares ? ExecutionMode.DerivativeGroupQuadsKHR : ExecutionMode.DerivativeGroupLinearKHR;
        entry.modes()
                .add(module.instruction(Op.ExecutionMode, IrType.NONE, entry.function())
                        .withLiterals(1, grouping));
        return true;
    }
}
