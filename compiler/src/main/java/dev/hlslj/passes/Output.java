package dev.hlslj.passes;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import java.util.ArrayList;
import java.util.List;

/** The function body that is being written. It shares each pure value with an equal one that is still in scope. */
final class Output {
    final IrModule module;
    final IrConstants constants;
    final ValueTable table = new ValueTable();
    final List<Instruction> locals = new ArrayList<>();

    /** See {@link Plan#selectsComposites}. */
    final boolean selectsComposites;

    /** The span that new instructions get. */
    long span;

    private Region region;
    private int block;

    Output(IrModule module, Region body, boolean selectsComposites) {
        this.module = module;
        this.constants = module.constants;
        this.region = body;
        this.selectsComposites = selectsComposites;
    }

    Region region() {
        return region;
    }

    /** Goes on at the end of a region, in what may be a new basic block. */
    void moveTo(Region next) {
        region = next;
        block++;
    }

    /** A number that grows wherever a basic block may begin. */
    int block() {
        return block;
    }

    <T extends Instruction> T append(T instruction) {
        instruction.span = span;
        region.instructions.add(instruction);
        return instruction;
    }

    /** Appends an instruction that has the opcode, the literals and the flags of a model. */
    Instruction appendLike(Instruction model, IrType type, Instruction[] operands) {
        Instruction made = module.instruction(model.op, type, operands).withLiterals(model.literalsAt, model.literals);
        made.flags = model.flags;
        return append(made);
    }

    /** As {@link #appendLike}, for a value that may be shared. */
    Instruction shareLike(Instruction model, IrType type, Instruction[] operands) {
        return share(model.op, type, operands, model.literalsAt, model.literals, model.flags);
    }

    Instruction share(int op, IrType type, Instruction... operands) {
        return share(op, type, operands, 0, Instruction.NO_LITERALS, 0);
    }

    /** A value whose literals follow all its operands. */
    Instruction share(int op, IrType type, Instruction[] operands, int[] literals) {
        return share(op, type, operands, operands.length, literals, 0);
    }

    Instruction share(int op, IrType type, Instruction[] operands, int literalsAt, int[] literals, int flags) {
        // SPIR-V wants a sampled image in the block that uses it.
        int stamp = op == Op.SampledImage ? block : flags;
        Instruction value = table.find(op, type, operands, literals, stamp);
        if (value == null) {
            value = append(module.instruction(op, type, operands).withLiterals(literalsAt, literals));
            table.add(op, operands, literals, stamp, value);
        }
        value.flags |= flags;
        return value;
    }

    /** A new variable of the function. */
    Instruction local(IrType pointee) {
        Instruction variable = module.localVariable(pointee, span);
        locals.add(variable);
        return variable;
    }

    /** A new variable for all or a part of one in the input. */
    Instruction localLike(Instruction source, IrType pointee) {
        Instruction variable = local(pointee);
        variable.name = source.name;
        variable.span = source.span;
        if (pointee == source.type.element()) {
            variable.flags = source.flags;
            for (Annotation annotation : source.annotations()) {
                variable.annotate(annotation);
            }
        }
        return variable;
    }

    Instruction zero(IrType type) {
        return type.isScalar() ? constants.scalar(type.scalar(), 0) : constants.zero(type);
    }

    Instruction truth(boolean value) {
        return constants.scalar(Scalar.BOOL, value ? 1 : 0);
    }
}
