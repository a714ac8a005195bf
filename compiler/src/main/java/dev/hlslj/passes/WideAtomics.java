package dev.hlslj.passes;

import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.ir.OpKinds;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Points each 64-bit atomic operation on a raw buffer's words at a view of that buffer as 64-bit integers.
 *
 * <p>Vulkan has no cast of a pointer into a buffer, so the view is a second variable at the same binding. Runs after
 * legalization, when every access names its buffer.
 */
final class WideAtomics {
    private final IrModule module;
    private final Map<Instruction, Instruction> views = new HashMap<>();

    private WideAtomics(IrModule module) {
        this.module = module;
    }

    static void run(IrModule module) {
        for (Node global : module.globals) {
            if (global instanceof IrType type && isInteger(type, Long.SIZE)) {
                WideAtomics pass = new WideAtomics(module);
                for (IrFunction function : module.functions) {
                    pass.visit(function.body);
                }
                return;
            }
        }
    }

    private static boolean isInteger(IrType type, int bits) {
        return type.op == Op.TypeInt && type.literals[0] == bits;
    }

    private void visit(Region region) {
        List<Instruction> instructions = region.instructions;
        for (int i = 0; i < instructions.size(); i++) {
            Instruction instruction = instructions.get(i);
            if (instruction instanceof Construct construct) {
                for (Region inner : construct.regions) {
                    visit(inner);
                }
            } else if (OpKinds.isAtomic(instruction.op)
                    && isInteger(instruction.type, Long.SIZE)
                    && isInteger(instruction.operands[0].type.element(), Integer.SIZE)) {
                instructions.addAll(i, redirect(instruction));
            }
        }
    }

    /** Returns the instructions that the operation's new pointer needs. */
    private List<Instruction> redirect(Instruction atomic) {
        Instruction word = atomic.operands[0];
        Instruction[] path = path(word);
        Instruction index = path[path.length - 1];
        Instruction halved = module.instruction(Op.ShiftRightLogical, index.type, index, module.constants.ofInt(1));
        path[0] = view(path[0], atomic.type);
        path[path.length - 1] = halved;
        Instruction pointer =
                module.instruction(Op.AccessChain, module.types.pointer(word.type.storageClass(), atomic.type), path);
        pointer.flags = word.flags;
        halved.span = atomic.span;
        pointer.span = atomic.span;
        atomic.operands[0] = pointer;
        return List.of(halved, pointer);
    }

    /** The variable, and then every index on the way from it to a pointer. */
    private static Instruction[] path(Instruction pointer) {
        if (pointer.op != Op.AccessChain) {
            return new Instruction[] {pointer};
        }
        Instruction[] operands = pointer.operands;
        return Instruction.concat(path(operands[0]), Arrays.copyOfRange(operands, 1, operands.length));
    }

    private Instruction view(Instruction buffer, IrType wide) {
        Instruction view = views.get(buffer);
        if (view == null) {
            buffer.decorate(Decoration.Aliased);
            view = module.globalVariable(buffer.type.storageClass(), widened(buffer.type.element(), wide));
            view.span = buffer.span;
            describeAs(buffer, view);
            views.put(buffer, view);
        }
        return view;
    }

    /** The type of a raw buffer, or of an array of them, with wide elements. */
    private IrType widened(IrType type, IrType wide) {
        if (type.op != Op.TypeStruct) {
            return module.types.array(widened(type.element(), wide), type.op == Op.TypeArray ? type.length() : -1, 0);
        }
        IrType block = module.types.struct(module.types.array(wide, -1, Long.BYTES));
        block.memberNames = type.memberNames;
        describeAs(type, block);
        return block;
    }

    private static void describeAs(Node original, Node view) {
        view.name = original.name;
        for (Annotation annotation : original.annotations()) {
            view.annotate(annotation);
        }
    }
}
