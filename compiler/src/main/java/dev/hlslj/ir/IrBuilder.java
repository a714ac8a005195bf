package dev.hlslj.ir;

import dev.hlslj.spirv.grammar.Op;

/** Appends instructions to a region of a function, exactly as asked: it folds nothing. */
public final class IrBuilder {
    public final IrModule module;
    public final IrFunction function;

    /** Where instructions go. */
    public Region region;

    /** The span that new instructions get. */
    public long span;

    public IrBuilder(IrModule module, IrFunction function) {
        this.module = module;
        this.function = function;
        this.region = function.body;
    }

    public <T extends Instruction> T append(T instruction) {
        instruction.span = span;
        region.instructions.add(instruction);
        return instruction;
    }

    /** An instruction with a result. */
    public Instruction value(int op, IrType type, Instruction... operands) {
        return append(module.instruction(op, type, operands));
    }

    /** An instruction without a result. */
    public Instruction effect(int op, Instruction... operands) {
        return value(op, IrType.NONE, operands);
    }

    /** An instruction of an extended set, such as {@link IrModule#glsl}. */
    public Instruction extended(Instruction set, int number, IrType type, Instruction... arguments) {
        return value(Op.ExtInst, type, prepend(set, arguments)).withLiterals(1, number);
    }

    public Instruction call(IrFunction callee, Instruction... arguments) {
        return value(Op.FunctionCall, callee.type, prepend(callee, arguments));
    }

    public Instruction local(IrType pointee) {
        Instruction variable = module.localVariable(pointee, span);
        function.locals.add(variable);
        return variable;
    }

    public Instruction load(Instruction pointer) {
        return value(Op.Load, pointer.type.element(), pointer);
    }

    public Instruction store(Instruction pointer, Instruction value) {
        return effect(Op.Store, pointer, value);
    }

    /** An access chain, whose type follows from its base and its indices. */
    public Instruction access(Instruction base, Instruction... indices) {
        IrType pointee = base.type.element();
        for (Instruction index : indices) {
            pointee = pointee.op == Op.TypeStruct ? pointee.parts[(int) index.constant()] : pointee.element();
        }
        return value(Op.AccessChain, module.types.pointer(base.type.storageClass(), pointee), prepend(base, indices));
    }

    public Instruction extract(Instruction composite, int... indices) {
        IrType type = composite.type;
        for (int index : indices) {
            type = type.part(index);
        }
        return value(Op.CompositeExtract, type, composite).withLiterals(1, indices);
    }

    private static Instruction[] prepend(Instruction first, Instruction[] rest) {
        Instruction[] all = new Instruction[rest.length + 1];
        all[0] = first;
        System.arraycopy(rest, 0, all, 1, rest.length);
        return all;
    }
}
