package dev.hlslj.generate;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.generate.library.Rows;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Op;

/** Applies operators and conversions to numeric values. SPIR-V has few for matrices, so those go row by row. */
final class Operators {
    private final CodeRules rules;
    private final IrBuilder builder;
    private final IrModule module;
    private final ValueTypes types;
    private final Composites composites;
    private final int floatFlags;

    Operators(Generator generator, IrBuilder builder, Composites composites) {
        this.rules = generator.rules;
        this.builder = builder;
        this.module = builder.module;
        this.types = generator.types;
        this.composites = composites;
        floatFlags = generator.job.settings.strictFloats ? Instruction.PRECISE : 0;
    }

    Instruction unary(UnaryOperator operator, Instruction operand) {
        IrType type = operand.type;
        if (operator == UnaryOperator.PLUS) {
            return operand;
        }
        if (Rows.isMatrix(type)) {
            Instruction[] rows = new Instruction[type.length()];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = unary(operator, builder.extract(operand, i));
            }
            return builder.value(Op.CompositeConstruct, type, rows);
        }
        Scalar scalar = type.scalar();
        int negate = scalar.isFloat() ? Op.FNegate : Op.SNegate;
        return apply(
                scalar == Scalar.BOOL ? Op.LogicalNot : operator == UnaryOperator.NEGATE ? negate : Op.Not,
                type,
                operand);
    }

    /** The result of {@code ++} or {@code --}. */
    Instruction step(UnaryOperator operator, Instruction operand) {
        Scalar scalar = ValueTypes.scalar(operand.type);
        if (scalar == Scalar.BOOL) {
            return convert(step(operator, convert(operand, Scalar.INT)), scalar);
        }
        Scalar one = scalar == Scalar.UINT && rules.glslangInstructions ? Scalar.INT : scalar;
        return binary(operator.step(), operand, module.constants.scalar(one, one.fromLong(1)));
    }

    Instruction binary(BinaryOperator operator, Instruction left, Instruction right) {
        boolean mixed = left.type.isScalar() != right.type.isScalar();
        IrType shape = left.type.isScalar() ? right.type : left.type;
        Scalar scalar = ValueTypes.scalar(left.type);
        if (mixed && operator == BinaryOperator.MULTIPLY && scalar.isFloat()) {
            int op = shape.op == Op.TypeMatrix ? Op.MatrixTimesScalar : Op.VectorTimesScalar;
            return left.type.isScalar() ? apply(op, shape, right, left) : apply(op, shape, left, right);
        }
        if (Rows.isMatrix(shape)) {
            return byRows(operator, shape, left, right);
        }
        IrType type = operator.isComparison() ? types.withScalar(shape, Scalar.BOOL) : null;
        Instruction first = composites.spread(left, shape);
        Instruction second = composites.spread(operator.isShift() ? shiftCount(right, scalar) : right, shape);
        if (operator == BinaryOperator.REMAINDER && scalar.isSigned()) {
            // Vulkan leaves OpSRem undefined for negative operands, and some drivers do get it wrong.
            Instruction quotient = apply(Op.SDiv, first.type, first, second);
            return apply(Op.ISub, first.type, first, apply(Op.IMul, first.type, quotient, second));
        }
        if (scalar == Scalar.BOOL && boolOp(operator) == Op.Nop) {
            Instruction result = binary(operator, convert(first, Scalar.INT), convert(second, Scalar.INT));
            return convert(result, Scalar.BOOL);
        }
        int op = scalar.isFloat()
                ? floatOp(operator)
                : scalar == Scalar.BOOL ? boolOp(operator) : integerOp(operator, scalar.isSigned());
        return apply(op, type != null ? type : first.type, first, second);
    }

    private Instruction byRows(BinaryOperator operator, IrType shape, Instruction left, Instruction right) {

        Instruction first = composites.spread(left, shape.element());
        Instruction second = composites.spread(right, shape.element());
        Instruction[] rows = new Instruction[shape.length()];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = binary(operator, row(first, i), row(second, i));
        }
        return builder.value(Op.CompositeConstruct, types.rows(rows[0].type, rows.length), rows);
    }

    private Instruction row(Instruction value, int index) {
        return Rows.isMatrix(value.type) ? builder.extract(value, index) : value;
    }

    /** HLSL uses only the low bits of a shift's count, where SPIR-V leaves a large one undefined. */
    private Instruction shiftCount(Instruction count, Scalar shifted) {
        int mask = shifted.bits - 1;
        if (count.op == Op.Constant) {
            return module.constants.scalar(count.type.scalar(), count.constant() & mask);
        }
        return isAtMost(count, mask)
                ? count
                : apply(Op.BitwiseAnd, count.type, count, module.constants.filled(count.type, mask));
    }

    private static boolean isAtMost(Instruction value, int most) {
        if (value.op == Op.BitwiseAnd) {
            return value.operands[1].isConstant() && isAtMost(value.operands[1], most);
        }
        if (value.op == Op.ConstantComposite) {
            for (Instruction component : value.operands) {
                if (!isAtMost(component, most)) {
                    return false;
                }
            }
            return true;
        }
        return value.op == Op.Constant && value.constant() >= 0 && value.constant() <= most;
    }

    /** Chooses between two numeric values by one bool, or by one for each component. */
    Instruction select(Instruction condition, Instruction whenTrue, Instruction whenFalse) {
        IrType type = whenTrue.type.isScalar() ? whenFalse.type : whenTrue.type;
        IrType shape = type.isScalar() ? condition.type : type;
        if (Rows.isMatrix(shape)) {
            Instruction[] rows = new Instruction[shape.length()];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = select(row(condition, i), row(whenTrue, i), row(whenFalse, i));
            }
            return builder.value(Op.CompositeConstruct, types.rows(rows[0].type, rows.length), rows);
        }
        Instruction chooser = rules.selectsByScalar ? condition : composites.spread(condition, shape);
        Instruction first = composites.spread(whenTrue, shape);
        return builder.value(Op.Select, first.type, chooser, first, composites.spread(whenFalse, shape));
    }

    Instruction convert(Instruction value, Scalar target) {
        Scalar from = ValueTypes.scalar(value.type);
        Scalar to = target.stored();
        if (from == to) {
            return value;
        }
        IrType type = types.withScalar(value.type, to);
        if (Rows.isMatrix(type)) {
            Instruction[] rows = new Instruction[type.length()];
            for (int i = 0; i < rows.length; i++) {
                rows[i] = convert(builder.extract(value, i), to);
            }
            return builder.value(Op.CompositeConstruct, type, rows);
        }
        if (to == Scalar.BOOL) {
            IrType zero =
                    from == Scalar.INT && rules.glslangInstructions ? types.withScalar(type, Scalar.UINT) : value.type;
            return apply(
                    from.isFloat() ? Op.FUnordNotEqual : Op.INotEqual, type, value, module.constants.filled(zero, 0));
        }
        return from == Scalar.BOOL ? fromBool(value, type) : convertNumber(value, from, type);
    }

    private Instruction fromBool(Instruction value, IrType type) {
        IrConstants constants = module.constants;
        // Both scalars are numbered before either vector.
        constants.filled(type.component(), 0);
        constants.filled(type.component(), 1);
        Instruction zero = constants.filled(type, 0);
        return builder.value(Op.Select, type, value, constants.filled(type, 1), zero);
    }

    private Instruction convertNumber(Instruction value, Scalar from, IrType type) {
        Scalar to = type.scalar();
        if (from.isFloat()) {
            return builder.value(
                    to.isFloat() ? Op.FConvert : to.isSigned() ? Op.ConvertFToS : Op.ConvertFToU, type, value);
        }
        if (to.isFloat()) {
            return builder.value(from.isSigned() ? Op.ConvertSToF : Op.ConvertUToF, type, value);
        }
        if (from.bits == to.bits && isSpecialization(value)) {
            // A specialization constant cannot be a bitcast.
            return apply(Op.IAdd, type, value, module.constants.filled(type, 0));
        }
        Instruction resized = value;
        if (from.bits != to.bits) {
            IrType sameSign = types.withScalar(type, integer(to.bits, from.isSigned()));
            resized = builder.value(from.isSigned() ? Op.SConvert : Op.UConvert, sameSign, value);
        }
        return resized.type == type ? resized : builder.value(Op.Bitcast, type, resized);
    }

    private static Scalar integer(int bits, boolean signed) {
        if (bits == Integer.SIZE) {
            return signed ? Scalar.INT : Scalar.UINT;
        }
        return bits == Long.SIZE ? (signed ? Scalar.INT64 : Scalar.UINT64) : signed ? Scalar.INT16 : Scalar.UINT16;
    }

    /** An instruction; or where it depends only on specialization constants, one more of those. */
    private Instruction apply(int op, IrType type, Instruction... operands) {
        if (operands[0].type.component().op == Op.TypeFloat) {
            Instruction result = builder.value(op, type, operands);
            result.flags = type.component().op == Op.TypeFloat ? floatFlags : 0;
            return result;
        }
        boolean specialized = false;
        for (Instruction operand : operands) {
            if (!isSpecialization(operand) && !operand.isConstant()) {
                return builder.value(op, type, operands);
            }
            specialized |= isSpecialization(operand);
        }
        return specialized
                ? module.global(Op.SpecConstantOp, type, operands).withLiterals(0, op)
                : builder.value(op, type, operands);
    }

    private static boolean isSpecialization(Instruction value) {
        return value.op >= Op.SpecConstantTrue && value.op <= Op.SpecConstantOp;
    }

    private static int floatOp(BinaryOperator operator) {
        return switch (operator) {
            case ADD -> Op.FAdd;
            case SUBTRACT -> Op.FSub;
            case MULTIPLY -> Op.FMul;
            case DIVIDE -> Op.FDiv;
            case REMAINDER -> Op.FRem;
            case EQUAL -> Op.FOrdEqual;
            case NOT_EQUAL -> Op.FUnordNotEqual;
            case LESS -> Op.FOrdLessThan;
            case GREATER -> Op.FOrdGreaterThan;
            case LESS_OR_EQUAL -> Op.FOrdLessThanEqual;
            case GREATER_OR_EQUAL -> Op.FOrdGreaterThanEqual;
            default -> throw new IllegalStateException(operator + " takes no floats");
        };
    }

    private static int integerOp(BinaryOperator operator, boolean signed) {
        return switch (operator) {
            case ADD -> Op.IAdd;
            case SUBTRACT -> Op.ISub;
            case MULTIPLY -> Op.IMul;
            case DIVIDE -> signed ? Op.SDiv : Op.UDiv;
            case REMAINDER -> Op.UMod;
            case SHIFT_LEFT -> Op.ShiftLeftLogical;
            case SHIFT_RIGHT -> signed ? Op.ShiftRightArithmetic : Op.ShiftRightLogical;
            case BIT_AND -> Op.BitwiseAnd;
            case BIT_OR -> Op.BitwiseOr;
            case BIT_XOR -> Op.BitwiseXor;
            case EQUAL -> Op.IEqual;
            case NOT_EQUAL -> Op.INotEqual;
            case LESS -> signed ? Op.SLessThan : Op.ULessThan;
            case GREATER -> signed ? Op.SGreaterThan : Op.UGreaterThan;
            case LESS_OR_EQUAL -> signed ? Op.SLessThanEqual : Op.ULessThanEqual;
            case GREATER_OR_EQUAL -> signed ? Op.SGreaterThanEqual : Op.UGreaterThanEqual;
            case LOGICAL_AND, LOGICAL_OR -> throw new IllegalStateException(operator + " takes no integers");
        };
    }

    /** {@code OpNop} for an operator that treats bools as numbers. */
    private static int boolOp(BinaryOperator operator) {
        return switch (operator) {
            case LOGICAL_AND, BIT_AND -> Op.LogicalAnd;
            case LOGICAL_OR, BIT_OR -> Op.LogicalOr;
            case EQUAL -> Op.LogicalEqual;
            case NOT_EQUAL, BIT_XOR -> Op.LogicalNotEqual;
            default -> Op.Nop;
        };
    }
}
