package dev.hlslj.passes;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.ir.OpKinds;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what Vulkan forbids among the things that the generator may write. */
final class Legality {
    /** Something forbidden, and the loops around it. */
    record Fault(Problem problem, Instruction instruction, List<Construct> loops) {}

    private final Job job;
    private final List<Fault> faults = new ArrayList<>();
    private final List<Construct> loops = new ArrayList<>();
    private final Map<IrFunction, Boolean> alone = new HashMap<>();

    /** Whether a call is a fault unless its callee stands alone. */
    private boolean followsCalls;

    /** Whether there is something that any rewrite mends: a negative constant index, or a kill in a loop's step. */
    private boolean needsRewrite;

    /** How many continuing regions are open. */
    private int continuing;

    private int depth;

    Legality(Job job) {
        this.job = job;
    }

    /** The faults of all functions, in order. */
    List<Fault> faults(IrModule module) {
        for (IrFunction function : module.functions) {
            scan(function);
        }
        return faults;
    }

    /** Whether a module needs no pass at all. */
    boolean isLegal(IrModule module) {
        for (Node global : module.globals) {
            if (global.op == Op.Variable && holdsHandle((Instruction) global)) {
                return false;
            }
        }
        return faults(module).isEmpty() && !needsRewrite;
    }

    /** Whether a function and all that it calls are legal without knowing anything of its callers. */
    boolean standsAlone(IrFunction function) {
        Boolean known = alone.get(function);
        if (known == null) {
            int before = faults.size();
            followsCalls = true;
            scan(function);
            known = faults.size() == before;
            alone.put(function, known);
        }
        return known;
    }

    private void scan(IrFunction function) {
        for (IrType type : function.signature.parts) {
            if (type.holdsHandle && !isPassable(type)) {
                add(Problem.UNRESOLVED_RESOURCE, function);
            }
        }
        for (Instruction local : function.locals) {
            if (holdsHandle(local)) {
                add(Problem.UNRESOLVED_RESOURCE, local);
            }
        }
        scan(function.body);
    }

    private static boolean isPassable(IrType type) {
        return type.op == Op.TypePointer && isLocal(type) && !type.element().holdsHandle;
    }

    private static boolean isLocal(IrType pointer) {
        return Declarations.isLocal(pointer.storageClass());
    }

    private static boolean holdsHandle(Instruction variable) {
        IrType pointee = variable.type.element();
        return pointee.holdsHandle && isLocal(variable.type) && pointee.op != Op.TypeRayQueryKHR;
    }

    private void scan(Region region) {
        job.nesting.reach(++depth);
        scan(region.parameters);
        for (Instruction instruction : region.instructions) {
            if (instruction instanceof Construct construct) {
                scan(construct);
            } else {
                Problem problem = problem(instruction);
                if (problem != null) {
                    add(problem, instruction);
                }
            }
        }
        depth--;
    }

    private void scan(Construct construct) {
        if (construct.op == IrOp.Loop) {
            loops.add(construct);
            scan(construct.regions.get(0));
            continuing++;
            scan(construct.regions.get(1));
            continuing--;
            loops.remove(loops.size() - 1);
        } else {
            for (Region region : construct.regions) {
                scan(region);
            }
        }
        scan(construct.results);
    }

    private void scan(Instruction[] phis) {
        for (Instruction phi : phis) {
            if (phi.type.holdsHandle) {
                add(Problem.UNRESOLVED_RESOURCE, phi);
            }
        }
    }

    private void add(Problem problem, Instruction instruction) {
        faults.add(new Fault(problem, instruction, List.copyOf(loops)));
    }

    private @Nullable Problem problem(Instruction instruction) {
        int op = instruction.op;
        Instruction[] operands = instruction.operands;
        for (Instruction operand : operands) {
            needsRewrite |= op == Op.AccessChain
                    && operand.op == Op.Constant
                    && operand.literals[operand.literals.length - 1] < 0;
            if (operand.type.holdsHandle && (operand.op == Op.Undef || operand.op == Op.ConstantNull)) {
                return Problem.UNASSIGNED_RESOURCE;
            }
        }
        needsRewrite |= continuing > 0 && instruction.endsRegion() && !(instruction instanceof Exit);
        if (op == IrOp.CounterOf) {
            return Problem.UNRESOLVED_RESOURCE;
        }
        if (!namesItsResource(instruction)) {
            return Problem.UNRESOLVED_RESOURCE;
        }
        if (OpKinds.isSampling(op) && !TexelOffset.isLegal(instruction)) {
            return Problem.VARIABLE_TEXEL_OFFSET;
        }
        if (OpKinds.isInterpolation(instruction) && !pointsInto(operands[1], StorageClass.Input)) {
            return Problem.INTERPOLATED_NON_INPUT;
        }
        return OpKinds.isAtomic(op) && isLocal(operands[0].type) ? Problem.ATOMIC_ON_LOCAL : null;
    }

    private boolean namesItsResource(Instruction instruction) {
        IrType type = instruction.type;
        return switch (instruction.op) {
            case Op.Select, Op.CompositeConstruct, Op.CompositeExtract, Op.CompositeInsert -> !type.holdsHandle;
            case Op.Load ->
                !type.holdsHandle
                        || (type.isHandle() && pointsInto(instruction.operands[0], StorageClass.UniformConstant));
            case Op.SampledImage ->
                instruction.operands[0].op != Op.Image || Samplers.isSeparate(instruction.operands[1]);
            case Op.Store -> !instruction.operands[1].type.holdsHandle;
            case Op.ImageTexelPointer -> pointsInto(instruction.operands[0], StorageClass.UniformConstant);
            case Op.FunctionCall -> isLegalCall(instruction, (IrFunction) instruction.operands[0]);
            default -> true;
        };
    }

    private boolean isLegalCall(Instruction call, IrFunction callee) {
        for (int i = 1; i < call.operands.length; i++) {
            if (!isPassable(call.operands[i], callee.signature.parts[i])) {
                return false;
            }
        }
        return !followsCalls || standsAlone(callee);
    }

    /** A pointer that is passed has to be a whole variable. */
    static boolean isPassable(Instruction argument, IrType parameter) {
        return argument.type == parameter && (argument.op != Op.AccessChain || !parameter.isHandle());
    }

    private static boolean pointsInto(Instruction value, int storageClass) {
        return value.type.op == Op.TypePointer && value.type.storageClass() == storageClass;
    }
}
