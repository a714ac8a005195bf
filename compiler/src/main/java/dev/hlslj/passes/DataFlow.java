package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.List;

/**
 * Spreads a mark along the ways that values flow: through operands, phis, variables, arguments and results.
 *
 * <p>A variable, with all pointers into it, counts as one value wherever it is read or written.
 */
final class DataFlow {
    private final Graph graph;
    private final boolean backwards;
    private final int flag;
    private final List<Instruction> values = new ArrayList<>();

    private DataFlow(IrModule module, int flag, boolean backwards) {
        graph = new Graph(module);
        this.flag = flag;
        this.backwards = backwards;
    }

    /**
     * Marks the floating-point arithmetic that feeds a {@code precise} value or a condition that chooses it, or all of
     * it for {@code everywhere}.
     */
    static void spreadPrecise(IrModule module, boolean everywhere) {
        DataFlow flow = search(module, Instruction.PRECISE, true);
        for (Instruction value : flow.values) {
            if ((everywhere || flow.graph.isReached(value)) && mayContract(value)) {
                value.flags |= Instruction.PRECISE;
            }
        }
    }

    private static boolean mayContract(Instruction value) {
        IrType component = value.type.component();
        boolean isArithmetic = (value.op >= Op.FNegate && value.op <= Op.Dot) || value.glslNumber() != 0;
        return isArithmetic && component.op == Op.TypeFloat;
    }

    /** Marks each descriptor index that may differ between invocations, and the pointers and images made with it. */
    static void spreadNonUniform(IrModule module) {
        DataFlow flow = search(module, Instruction.NON_UNIFORM, false);
        for (Instruction value : flow.values) {
            if (!value.type.isHandle() || value.operands.length == 0) {
                continue;
            }
            boolean marked = false;
            for (Instruction operand : value.operands) {
                marked |= operand.type.isHandle() && (operand.flags & Instruction.NON_UNIFORM) != 0;
            }
            if (selectsDescriptor(value) && flow.graph.isReached(value.operands[1])) {
                value.operands[1].flags |= Instruction.NON_UNIFORM;
                marked = true;
            }
            value.flags |= marked ? Instruction.NON_UNIFORM : 0;
        }
    }

    private static boolean selectsDescriptor(Instruction value) {
        Instruction base = value.operands[0];
        return value.op == Op.AccessChain
                && base.op == Op.Variable
                && base.type.element().op != Op.TypeStruct
                && Declarations.isDescriptor(base.type.storageClass());
    }

    private static DataFlow search(IrModule module, int flag, boolean backwards) {
        DataFlow flow = new DataFlow(module, flag, backwards);
        for (Node global : module.globals) {
            if (global instanceof Instruction variable) {
                flow.seed(variable);
            }
        }
        for (IrFunction function : module.functions) {
            flow.seed(function);
            function.parameters.forEach(flow::seed);
            function.locals.forEach(flow::seed);
            flow.link(function.body, function);
        }
        if (backwards) {
            ControlDependence.link(module, flow.graph, flag);
        }
        flow.graph.exhaust();
        return flow;
    }

    private void seed(Instruction instruction) {
        if ((instruction.flags & flag) != 0) {
            graph.reach(instruction.op == Op.Store ? instruction.operands[1] : instruction);
        }
    }

    private void link(Region region, IrFunction function) {
        for (Instruction instruction : region.instructions) {
            Instruction[] operands = instruction.operands;
            Instruction[] phis = instruction.receivers();
            for (int i = 0; i < phis.length; i++) {
                flows(operands[operands.length - phis.length + i], phis[i]);
            }
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    link(inner, function);
                }
            } else if (instruction.op == Op.Store) {
                seed(instruction);
                flows(operands[1], operands[0].base());
            } else if (instruction.op == Op.ReturnValue) {
                flows(operands[0], function);
            } else if (instruction.id != 0) {
                linkValue(instruction);
            }
        }
    }

    private void linkValue(Instruction value) {
        seed(value);
        values.add(value);
        Instruction[] operands = value.operands;
        if (value.op != Op.FunctionCall) {
            for (Instruction operand : operands) {
                flows(operand, value);
            }
            return;
        }
        IrFunction callee = (IrFunction) operands[0];
        flows(callee, value);
        for (int i = 1; i < operands.length; i++) {
            Instruction parameter = callee.parameters.get(i - 1);
            flows(operands[i], parameter);
            if (parameter.type.op == Op.TypePointer) {
                flows(parameter, operands[i].base());
            }
        }
    }

    private void flows(Instruction from, Instruction to) {
        graph.add(backwards ? to : from, backwards ? from : to);
    }
}
