package dev.hlslj.passes;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.GlslStd450;
import dev.hlslj.spirv.grammar.Op;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes a pure instruction in its simplest form.
 *
 * <p>As in Direct3D, unless an instruction is {@code precise}, floating-point factors are regrouped and a product
 * with zero is zero.
 */
final class Algebra {
    private final Output out;
    private final Swizzles swizzles;
    private final Composites composites;
    private final ConstantFolder folder;

    Algebra(Output out, Swizzles swizzles, Composites composites) {
        this.out = out;
        this.swizzles = swizzles;
        this.composites = composites;
        folder = new ConstantFolder(out, composites);
    }

    /** The value of an instruction like the model, with these operands. It may reorder them. */
    Instruction simplify(Instruction model, Instruction[] operands) {
        Instruction value = rearrange(model, operands);
        if (value == null) {
            value = folder.fold(model, operands);
        }
        if (value == null) {
            if (ArithmeticOps.commutes(model.op) && rank(operands[0]) > rank(operands[1])) {
                Instruction first = operands[0];
                operands[0] = operands[1];
                operands[1] = first;
            }
            value = (model.flags & Instruction.PRECISE) != 0 ? null : identity(model, operands);
        }
        // An integer instruction may have operands whose sign differs from its result's.
        boolean fits = value != null && (value.type == model.type || model.type.holdsHandle);
        return value != null && fits ? value : out.shareLike(model, model.type, operands);
    }

    private Instruction not(Instruction condition) {
        if (condition.op == Op.LogicalNot) {
            return condition.operands[0];
        }
        int opposite = ArithmeticOps.opposite(condition.op);
        return opposite != 0
                ? out.share(opposite, condition.type, condition.operands)
                : out.share(Op.LogicalNot, condition.type, condition);
    }

    /** Orders the operands of a commutative instruction, constants last. */
    private static int rank(Instruction operand) {
        return operand.isConstant() ? Integer.MAX_VALUE : operand.id;
    }

    /** The instructions that move values and compute nothing. */
    private @Nullable Instruction rearrange(Instruction model, Instruction[] operands) {
        IrType type = model.type;
        return switch (model.op) {
            case Op.Undef -> out.constants.undefined(type);
            case Op.CompositeConstruct -> composites.construct(type, operands);
            case Op.CompositeExtract -> extract(operands[0], model.literals);
            case Op.CompositeInsert -> composites.insert(operands[1], model.literals, 0, operands[0]);
            case Op.VectorShuffle -> swizzles.shuffle(type, operands[0], operands[1], model.literals);
            case Op.VectorExtractDynamic ->
                Composites.isWithin(operands[0].type, operands[1])
                        ? swizzles.extract(operands[0], (int) operands[1].constant())
                        : null;
            case Op.VectorInsertDynamic ->
                Composites.isWithin(type, operands[2])
                        ? swizzles.insert(operands[0], (int) operands[2].constant(), operands[1])
                        : null;
            case Op.Select -> select(operands[0], operands[1], operands[2]);
            case Op.CopyLogical -> copyLogical(type, operands[0]);
            // A copy that marks an index as non-uniform stays, so that nothing looks through it.
            case Op.CopyObject ->
                (model.flags & Instruction.NON_UNIFORM) == 0 || operands[0].isConstant() || type.holdsHandle
                        ? operands[0]
                        : null;
            default -> null;
        };
    }

    private Instruction extract(Instruction composite, int[] path) {
        Instruction part = composite;
        for (int index : path) {
            part = composites.extract(part, index);
        }
        return part;
    }

    private @Nullable Instruction copyLogical(IrType type, Instruction value) {
        if (value.op == Op.CopyLogical && value.operands[0].type == type) {
            return value.operands[0];
        }
        boolean isMadeOfParts = value.op == Op.CompositeConstruct || value.op == Op.ConstantComposite;
        return value.type == type || isMadeOfParts ? composites.coerce(value, type) : null;
    }

    private Instruction select(Instruction condition, Instruction ifTrue, Instruction ifFalse) {
        IrType type = ifTrue.type;
        if (condition.type == type && !condition.isConstant()) {
            if (is(ifFalse, 0)) {
                return is(ifTrue, 1) ? condition : out.share(Op.LogicalAnd, type, condition, ifTrue);
            }
            if (is(ifTrue, 1)) {
                return out.share(Op.LogicalOr, type, condition, ifFalse);
            }
            if (is(ifTrue, 0) && is(ifFalse, 1)) {
                return not(condition);
            }
        }
        return composites.select(condition, ifTrue, ifFalse);
    }

    private @Nullable Instruction identity(Instruction model, Instruction[] operands) {
        if (operands.length == 1) {
            return unary(model, operands[0]);
        }
        if (model.op == Op.ExtInst) {
            return extended(model, operands);
        }
        if (operands.length != 2) {
            return null;
        }
        Instruction value = operands[1].isConstant() ? withConstant(model, operands[0], operands[1]) : null;
        return value != null ? value : binary(model, operands[0], operands[1]);
    }

    private @Nullable Instruction unary(Instruction model, Instruction operand) {
        IrType type = model.type;
        return switch (model.op) {
            case Op.FNegate, Op.SNegate, Op.Not, Op.Transpose -> operand.op == model.op ? operand.operands[0] : null;
            case Op.LogicalNot -> not(operand);
            case Op.Any, Op.All -> swizzles.repeated(operand);
            case Op.Bitcast -> {
                Instruction source = operand.op == Op.Bitcast ? operand.operands[0] : operand;
                yield source.type == type ? source : out.shareLike(model, type, new Instruction[] {source});
            }
            default -> null;
        };
    }

    private @Nullable Instruction extended(Instruction model, Instruction[] operands) {
        return switch (model.glslNumber()) {
            case GlslStd450.FMix -> is(operands[3], 0) ? operands[1] : is(operands[3], 1) ? operands[2] : null;
            case GlslStd450.FClamp, GlslStd450.NClamp, GlslStd450.FAbs -> repeats(model, operands) ? operands[1] : null;
            default -> null;
        };
    }

    /** Whether a function's first argument is the same function, with the same other arguments. */
    private static boolean repeats(Instruction model, Instruction[] operands) {
        Instruction inner = operands[1];
        return inner.glslNumber() == model.literals[0]
                && Arrays.equals(inner.operands, 2, operands.length, operands, 2, operands.length);
    }

    private @Nullable Instruction withConstant(Instruction model, Instruction x, Instruction constant) {
        return switch (model.op) {
            case Op.IAdd, Op.BitwiseXor, Op.BitwiseOr -> is(constant, 0) ? x : regroup(model, x, constant);
            case Op.FAdd, Op.ISub, Op.FSub, Op.ShiftLeftLogical, Op.ShiftRightLogical, Op.ShiftRightArithmetic ->
                is(constant, 0) ? x : null;
            case Op.IMul -> is(constant, 0) ? constant : is(constant, 1) ? x : regroup(model, x, constant);
            case Op.FMul, Op.VectorTimesScalar, Op.MatrixTimesScalar -> product(model, x, constant);
            case Op.FDiv, Op.UDiv, Op.SDiv -> is(constant, 1) ? x : null;
            case Op.BitwiseAnd -> is(constant, 0) ? constant : is(constant, -1) ? x : regroup(model, x, constant);
            case Op.LogicalAnd -> is(constant, 0) ? constant : is(constant, 1) ? x : null;
            case Op.LogicalOr -> is(constant, 1) ? constant : is(constant, 0) ? x : null;
            case Op.LogicalEqual -> is(constant, 1) ? x : is(constant, 0) ? not(x) : null;
            case Op.LogicalNotEqual -> is(constant, 0) ? x : is(constant, 1) ? not(x) : null;
            case Op.IEqual, Op.INotEqual, Op.FOrdEqual, Op.FOrdNotEqual, Op.FUnordNotEqual ->
                compareChoice(model, x, constant);
            default -> null;
        };
    }

    private @Nullable Instruction product(Instruction model, Instruction x, Instruction constant) {
        if (is(constant, 0) || is(constant, 1)) {
            return is(constant, 1) ? x : out.constants.filled(model.type, 0);
        }
        Instruction negated = x.op == Op.FNegate ? folder.negate(constant) : null;
        return negated != null ? derive(model, model.op, x.operands[0], negated) : regroup(model, x, constant);
    }

    /** {@code (x * a) * b} is {@code x * (a * b)}, unless floating point cannot hold that constant. */
    private @Nullable Instruction regroup(Instruction model, Instruction inner, Instruction constant) {
        if (inner.op != model.op || inner.flags != model.flags || !inner.operands[1].isConstant()) {
            return null;
        }
        Instruction joined = folder.byComponent(model, constant.type, new Instruction[] {inner.operands[1], constant});
        if (joined == null || (joined.type.scalar().isFloat() && !isModerate(joined))) {
            return null;
        }
        return simplify(model, new Instruction[] {inner.operands[0], joined});
    }

    private static boolean isModerate(Instruction constant) {
        for (Instruction part : constant.operands) {
            if (!isModerate(part)) {
                return false;
            }
        }
        int exponent =
                constant.operands.length > 0 ? 0 : Math.getExponent(Double.longBitsToDouble(constant.constant()));
        return Math.abs(exponent) < constant.type.scalar().bits - 2;
    }

    /** A bool that was made a number and is then compared is that bool again. */
    private @Nullable Instruction compareChoice(Instruction model, Instruction choice, Instruction constant) {
        if (choice.op != Op.Select || choice.operands[0].type != model.type) {
            return null;
        }
        Instruction ifTrue = folder.fold(model, new Instruction[] {choice.operands[1], constant});
        Instruction ifFalse = folder.fold(model, new Instruction[] {choice.operands[2], constant});
        return ifTrue == null || ifFalse == null ? null : select(choice.operands[0], ifTrue, ifFalse);
    }

    private @Nullable Instruction binary(Instruction model, Instruction a, Instruction b) {
        return switch (model.op) {
            case Op.BitwiseAnd, Op.BitwiseOr, Op.LogicalAnd, Op.LogicalOr -> a == b ? a : null;
            case Op.IAdd -> undoes(b, Op.ISub, a) ? b.operands[0] : undoes(a, Op.ISub, b) ? a.operands[0] : null;
            case Op.ISub ->
                a.op == Op.IAdd && a.operands[0] == b ? a.operands[1] : undoes(a, Op.IAdd, b) ? a.operands[0] : null;
            case Op.FAdd ->
                b.op == Op.FNegate
                        ? derive(model, Op.FSub, a, b.operands[0])
                        : a.op == Op.FNegate ? derive(model, Op.FSub, b, a.operands[0]) : null;
            case Op.FSub -> b.op == Op.FNegate ? derive(model, Op.FAdd, a, b.operands[0]) : null;
            case Op.FMul -> scale(model, a, b);
            case Op.VectorTimesMatrix ->
                b.op == Op.Transpose ? derive(model, Op.MatrixTimesVector, b.operands[0], a) : null;
            case Op.MatrixTimesVector ->
                a.op == Op.Transpose ? derive(model, Op.VectorTimesMatrix, b, a.operands[0]) : null;
            default -> null;
        };
    }

    /** Whether a value is {@code x op step}, so that the opposite step gives {@code x}. */
    private static boolean undoes(Instruction value, int op, Instruction step) {
        return value.op == op && value.operands[1] == step;
    }

    private @Nullable Instruction scale(Instruction model, Instruction a, Instruction b) {
        Instruction factor = swizzles.repeated(b);
        if (factor != null) {
            return derive(model, Op.VectorTimesScalar, a, factor);
        }
        factor = swizzles.repeated(a);
        return factor == null ? null : derive(model, Op.VectorTimesScalar, b, factor);
    }

    private Instruction derive(Instruction model, int op, Instruction... operands) {
        return out.share(op, model.type, operands, 0, Instruction.NO_LITERALS, model.flags);
    }

    /** Whether a value is a constant with this number in every component. All ones count as -1. */
    static boolean is(Instruction value, int number) {
        if (value.op == Op.ConstantComposite) {
            for (Instruction part : value.operands) {
                if (!is(part, number)) {
                    return false;
                }
            }
            return true;
        }
        if (value.op == Op.ConstantNull || !value.isConstant()) {
            return value.op == Op.ConstantNull && number == 0;
        }
        Scalar type = value.type.scalar();
        return value.constant() == type.fromLong(number);
    }
}
