package dev.hlslj.passes;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.MathFunction;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Instruction;
import dev.hlslj.spirv.grammar.GlslStd450;
import dev.hlslj.spirv.grammar.Op;
import org.jspecify.annotations.Nullable;

/** What SPIR-V's arithmetic instructions mean, in the terms of the {@code arithmetic} package. */
final class ArithmeticOps {
    /** In pairs. */
    private static final int[] OPPOSITES = {
        Op.IEqual, Op.INotEqual,
        Op.LogicalEqual, Op.LogicalNotEqual,
        Op.UGreaterThan, Op.ULessThanEqual,
        Op.SGreaterThan, Op.SLessThanEqual,
        Op.ULessThan, Op.UGreaterThanEqual,
        Op.SLessThan, Op.SGreaterThanEqual,
        Op.FOrdEqual, Op.FUnordNotEqual
    };

    private ArithmeticOps() {}

    static @Nullable BinaryOperator operator(int op) {
        return switch (op) {
            case Op.IAdd, Op.FAdd -> BinaryOperator.ADD;
            case Op.ISub, Op.FSub -> BinaryOperator.SUBTRACT;
            case Op.IMul, Op.FMul, Op.VectorTimesScalar, Op.MatrixTimesScalar -> BinaryOperator.MULTIPLY;
            case Op.UDiv, Op.SDiv, Op.FDiv -> BinaryOperator.DIVIDE;
            case Op.UMod, Op.SRem, Op.FRem -> BinaryOperator.REMAINDER;
            case Op.ShiftLeftLogical -> BinaryOperator.SHIFT_LEFT;
            case Op.ShiftRightLogical, Op.ShiftRightArithmetic -> BinaryOperator.SHIFT_RIGHT;
            case Op.BitwiseAnd, Op.LogicalAnd -> BinaryOperator.BIT_AND;
            case Op.BitwiseOr, Op.LogicalOr -> BinaryOperator.BIT_OR;
            case Op.BitwiseXor -> BinaryOperator.BIT_XOR;
            case Op.IEqual, Op.LogicalEqual, Op.FOrdEqual, Op.FUnordEqual -> BinaryOperator.EQUAL;
            case Op.INotEqual, Op.LogicalNotEqual, Op.FOrdNotEqual, Op.FUnordNotEqual -> BinaryOperator.NOT_EQUAL;
            case Op.ULessThan, Op.SLessThan, Op.FOrdLessThan, Op.FUnordLessThan -> BinaryOperator.LESS;
            case Op.UGreaterThan, Op.SGreaterThan, Op.FOrdGreaterThan, Op.FUnordGreaterThan -> BinaryOperator.GREATER;
            case Op.ULessThanEqual, Op.SLessThanEqual, Op.FOrdLessThanEqual, Op.FUnordLessThanEqual ->
                BinaryOperator.LESS_OR_EQUAL;
            case Op.UGreaterThanEqual, Op.SGreaterThanEqual, Op.FOrdGreaterThanEqual, Op.FUnordGreaterThanEqual ->
                BinaryOperator.GREATER_OR_EQUAL;
            default -> null;
        };
    }

    /** The function of an opcode, or of an instruction of GLSL.std.450 if its number is not 0. */
    static @Nullable MathFunction function(int op, int number) {
        return switch (op) {
            case Op.IsNan -> MathFunction.IS_NAN;
            case Op.IsInf -> MathFunction.IS_INFINITE;
            case Op.BitCount -> MathFunction.COUNT_BITS;
            case Op.BitReverse -> MathFunction.REVERSE_BITS;
            default -> extendedFunction(number);
        };
    }

    private static @Nullable MathFunction extendedFunction(int number) {
        return switch (number) {
            case GlslStd450.Round, GlslStd450.RoundEven -> MathFunction.ROUND;
            case GlslStd450.Trunc -> MathFunction.TRUNC;
            case GlslStd450.FAbs, GlslStd450.SAbs -> MathFunction.ABS;
            case GlslStd450.FSign, GlslStd450.SSign -> MathFunction.SIGN;
            case GlslStd450.Floor -> MathFunction.FLOOR;
            case GlslStd450.Ceil -> MathFunction.CEIL;
            case GlslStd450.Fract -> MathFunction.FRAC;
            case GlslStd450.Radians -> MathFunction.RADIANS;
            case GlslStd450.Degrees -> MathFunction.DEGREES;
            case GlslStd450.Sin -> MathFunction.SIN;
            case GlslStd450.Cos -> MathFunction.COS;
            case GlslStd450.Tan -> MathFunction.TAN;
            case GlslStd450.Asin -> MathFunction.ASIN;
            case GlslStd450.Acos -> MathFunction.ACOS;
            case GlslStd450.Atan -> MathFunction.ATAN;
            case GlslStd450.Atan2 -> MathFunction.ATAN2;
            case GlslStd450.Sinh -> MathFunction.SINH;
            case GlslStd450.Cosh -> MathFunction.COSH;
            case GlslStd450.Tanh -> MathFunction.TANH;
            case GlslStd450.Pow -> MathFunction.POW;
            case GlslStd450.Exp -> MathFunction.EXP;
            case GlslStd450.Exp2 -> MathFunction.EXP2;
            case GlslStd450.Log -> MathFunction.LOG;
            case GlslStd450.Log2 -> MathFunction.LOG2;
            case GlslStd450.Sqrt -> MathFunction.SQRT;
            case GlslStd450.InverseSqrt -> MathFunction.RSQRT;
            case GlslStd450.FMin, GlslStd450.NMin, GlslStd450.UMin, GlslStd450.SMin -> MathFunction.MIN;
            case GlslStd450.FMax, GlslStd450.NMax, GlslStd450.UMax, GlslStd450.SMax -> MathFunction.MAX;
            case GlslStd450.FClamp, GlslStd450.NClamp, GlslStd450.UClamp, GlslStd450.SClamp -> MathFunction.CLAMP;
            case GlslStd450.FMix -> MathFunction.LERP;
            case GlslStd450.Step -> MathFunction.STEP;
            case GlslStd450.SmoothStep -> MathFunction.SMOOTHSTEP;
            case GlslStd450.Fma -> MathFunction.FMA;
            case GlslStd450.FindILsb -> MathFunction.FIRST_BIT_LOW;
            case GlslStd450.FindSMsb, GlslStd450.FindUMsb -> MathFunction.FIRST_BIT_HIGH;
            default -> null;
        };
    }

    /** The type that an opcode reads an operand as: in SPIR-V the opcode gives the sign, not the operand. */
    static Scalar operand(int op, Instruction operand) {
        boolean signed = switch (op) {
            case Op.SDiv, Op.SRem, Op.ShiftRightArithmetic, Op.ConvertSToF, Op.SConvert -> true;
            case Op.SLessThan, Op.SGreaterThan, Op.SLessThanEqual, Op.SGreaterThanEqual -> true;
            default -> false;
        };
        return withSign(operand.type.scalar(), signed);
    }

    static Scalar extendedOperand(int number, Instruction operand) {
        boolean signed = switch (number) {
            case GlslStd450.SAbs, GlslStd450.SSign, GlslStd450.FindSMsb -> true;
            case GlslStd450.SMin, GlslStd450.SMax, GlslStd450.SClamp -> true;
            default -> false;
        };
        return withSign(operand.type.scalar(), signed);
    }

    static Scalar withSign(Scalar type, boolean signed) {
        if (!type.isInteger()) {
            return type;
        }
        return switch (type.bits) {
            case 16 -> signed ? Scalar.INT16 : Scalar.UINT16;
            case 32 -> signed ? Scalar.INT : Scalar.UINT;
            default -> signed ? Scalar.INT64 : Scalar.UINT64;
        };
    }

    static boolean commutes(int op) {
        return switch (op) {
            case Op.IAdd, Op.FAdd, Op.IMul, Op.FMul, Op.Dot, Op.BitwiseAnd, Op.BitwiseOr, Op.BitwiseXor -> true;
            case Op.LogicalAnd, Op.LogicalOr, Op.LogicalEqual, Op.LogicalNotEqual, Op.IEqual, Op.INotEqual -> true;
            case Op.FOrdEqual, Op.FUnordEqual, Op.FOrdNotEqual, Op.FUnordNotEqual -> true;
            default -> false;
        };
    }

    /** The comparison that holds exactly where this one fails, or 0. */
    static int opposite(int op) {
        for (int i = 0; i < OPPOSITES.length; i++) {
            if (OPPOSITES[i] == op) {
                return OPPOSITES[i ^ 1];
            }
        }
        return 0;
    }
}
