package dev.hlslj.ir;

import dev.hlslj.spirv.grammar.Op;
import java.util.Arrays;

/**
 * A SPIR-V instruction, and the value that it gives. Constants, variables and parameters are instructions too.
 *
 * <p>In every instruction that HLSL needs the literal words are adjacent, so they are kept apart from the ids: they
 * are written after the first {@link #literalsAt} operands.
 */
public sealed class Instruction extends Node permits Construct, Exit, IrFunction {
    public static final Instruction[] NO_OPERANDS = {};
    public static final int[] NO_LITERALS = {};

    /** A flag: the value may differ between invocations, and selects a descriptor. */
    public static final int NON_UNIFORM = 1;

    /** A flag: the operation must not be fused or reassociated. On a variable: nor any that computes its value. */
    public static final int PRECISE = 2;

    /** A flag: the result needs no more than 16 bits. */
    public static final int RELAXED = 4;

    /** A flag on a variable: it is the image or the sampler of a combined descriptor. */
    public static final int COMBINED = 8;

    public IrType type;
    public Instruction[] operands;
    public int[] literals = NO_LITERALS;
    public int literalsAt;

    /** The decorations that passes must carry along, as bits. The writer turns them into decorations. */
    public int flags;

    /** Where in the source the instruction comes from. */
    public long span;

    Instruction(int op, int id, IrType type, Instruction[] operands) {
        super(op, id);
        this.type = type;
        this.operands = operands;
    }

    /** Sets the literals, which follow the first {@code at} operands. */
    public final Instruction withLiterals(int at, int... words) {
        literalsAt = at;
        literals = words;
        return this;
    }

    /** The phis that an exit or a construct gives values to. Those values are its last operands. */
    public Instruction[] receivers() {
        return NO_OPERANDS;
    }

    /** Whether control never reaches an instruction after this one in its region. */
    public final boolean endsRegion() {
        return switch (op) {
            case IrOp.Break, IrOp.Continue, IrOp.Repeat, IrOp.RepeatIf, IrOp.FallThrough -> true;
            case Op.Return, Op.ReturnValue, Op.Unreachable, Op.Kill, Op.TerminateInvocation -> true;
            case Op.IgnoreIntersectionKHR, Op.TerminateRayKHR, Op.EmitMeshTasksEXT -> true;
            default -> false;
        };
    }

    public final boolean isBreakTo(Construct target) {
        return op == IrOp.Break && ((Exit) this).target == target;
    }

    /** The variable or other pointer that this pointer is an access chain into, or this pointer itself. */
    public final Instruction base() {
        Instruction base = this;
        while (base.op == Op.AccessChain) {
            base = base.operands[0];
        }
        return base;
    }

    /** The instruction's number in GLSL.std.450, or 0 if it is not from there. */
    public final int glslNumber() {
        return op == Op.ExtInst && IrModule.GLSL.equals(operands[0].name) ? literals[0] : 0;
    }

    /** The instruction's number in {@link IrModule#DEBUG_INFO}, or -1 if it is not from there. */
    public final int debugNumber() {
        return op == Op.ExtInst && IrModule.DEBUG_INFO.equals(operands[0].name) ? literals[0] : -1;
    }

    public static Instruction[] concat(Instruction[] first, Instruction... second) {
        if (second.length == 0) {
            return first;
        }
        Instruction[] all = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, all, first.length, second.length);
        return all;
    }

    /** Whether the value is known now, which a specialization constant's is not. */
    public final boolean isConstant() {
        return op == Op.Constant
                || op == Op.ConstantComposite
                || op == Op.ConstantTrue
                || op == Op.ConstantFalse
                || op == Op.ConstantNull;
    }

    /** Whether the value is a specialization constant, or is computed from those. */
    public final boolean isSpecializable() {
        return op >= Op.SpecConstantTrue && op <= Op.SpecConstantOp;
    }

    /** A scalar constant's value, as {@link Scalar} encodes it. */
    public final long constant() {
        if (op != Op.Constant) {
            return op == Op.ConstantTrue ? 1 : 0;
        }
        long high = literals.length > 1 ? (long) literals[1] << 32 : 0;
        return type.scalar().decode(high | Integer.toUnsignedLong(literals[0]));
    }
}
