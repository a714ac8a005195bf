package dev.hlslj.spirv;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Finds what an entry point reaches: its functions, and the global variables that they mention. */
final class Reach {
    /** The entry's function, and then all that it calls. */
    final List<IrFunction> functions = new ArrayList<>();

    /** The variables, and those that the entry keeps unused, in order of id. */
    final List<Instruction> variables = new ArrayList<>();

    private final BitSet seen;

    private static final class ById implements Comparator<Instruction> {
        @Override
        public int compare(Instruction a, Instruction b) {
            return a.id - b.id;
        }
    }

    /** The ids of the variables that any function mentions or entry point keeps, whether or not that is reached. */
    static BitSet mentionedIn(IrModule module) {
        Reach reach = new Reach(module);
        for (IrFunction function : module.functions) {
            reach.visit(function.body);
        }
        for (IrEntryPoint entry : module.entryPoints) {
            for (Instruction kept : entry.kept()) {
                reach.seen.set(kept.id);
            }
        }
        return reach.seen;
    }

    private Reach(IrModule module) {
        seen = new BitSet(module.bound());
    }

    Reach(IrModule module, IrEntryPoint entry) {
        this(module);
        seen.set(entry.function().id);
        functions.add(entry.function());
        for (int i = 0; i < functions.size(); i++) {
            visit(functions.get(i).body);
        }
        for (Instruction kept : entry.kept()) {
            mention(kept);
        }
        variables.sort(new ById());
    }

    private void mention(Instruction variable) {
        if (!seen.get(variable.id)
                && variable.op == Op.Variable
                && variable.type.storageClass() != StorageClass.Function) {
            seen.set(variable.id);
            variables.add(variable);
        }
    }

    private void visit(Region region) {
        for (int i = 0; i < region.instructions.size(); i++) {
            Instruction instruction = region.instructions.get(i);
            for (Instruction operand : instruction.operands) {
                if (operand.op == Op.Variable) {
                    mention(operand);
                } else if (instruction.op == Op.FunctionCall
                        && operand instanceof IrFunction callee
                        && !seen.get(callee.id)) {
                    seen.set(callee.id);
                    functions.add(callee);
                }
            }
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    visit(inner);
                }
            }
        }
    }
}
