package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Exit;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.SelectionControl;

/** Gives a graph edges from each variable, phi and result to the conditions that decide which value it gets. */
final class ControlDependence {
    private final Graph graph;
    private final int flag;

    private ControlDependence(Graph graph, int flag) {
        this.graph = graph;
        this.flag = flag;
    }

    /** What decides on a store with the flag is reached at once. */
    static void link(IrModule module, Graph graph, int flag) {
        ControlDependence dependence = new ControlDependence(graph, flag);
        for (IrFunction function : module.functions) {
            dependence.link(function.body, function, entered(function));
        }
    }

    /** Stands for whether a function runs, as the function itself stands for its result. */
    private static Construct entered(IrFunction function) {
        Construct entry = new Construct(IrOp.Switch, SelectionControl.None);
        entry.mergeLabel = function.body.label;
        return entry;
    }

    /** Returns whether the region has a return in it. */
    private boolean link(Region region, IrFunction function, Construct owner) {
        Construct guard = owner;
        for (Instruction instruction : region.instructions) {
            if (instruction instanceof Construct construct) {
                guard = link(construct, function, guard) ? construct : guard;
            } else if (instruction instanceof Exit exit) {
                graph.add(exit.target, guard);
                graph.add(exit.target, exit.operands.length > exit.receivers().length ? exit.operands[0] : null);
            } else if (instruction.op == Op.Store) {
                graph.add(instruction.operands[0].base(), guard);
                graph.reach((instruction.flags & flag) != 0 ? guard : null);
            } else if (instruction.op == Op.FunctionCall) {
                graph.add(entered((IrFunction) instruction.operands[0]), guard);
            } else if (instruction.op == Op.ReturnValue) {
                graph.add(function, guard);
            }
        }
        boolean returns = guard != owner || region.last().op == Op.Return || region.last().op == Op.ReturnValue;
        graph.add(owner, returns && region != function.body ? guard : null);
        return returns;
    }

    private boolean link(Construct construct, IrFunction function, Construct guard) {
        graph.add(construct, guard);
        graph.add(construct, construct.op == IrOp.Loop ? null : construct.operands[0]);
        decides(construct, construct.results);
        boolean returns = false;
        for (Region region : construct.regions) {
            decides(construct, region.parameters);
            returns |= link(region, function, construct);
        }
        return returns;
    }

    private void decides(Construct construct, Instruction[] phis) {
        for (Instruction phi : phis) {
            graph.add(phi, construct);
        }
    }
}
