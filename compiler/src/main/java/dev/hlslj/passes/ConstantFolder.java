package dev.hlslj.passes;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.MathFunction;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.IrTypes;
import dev.hlslj.spirv.grammar.GlslStd450;
import dev.hlslj.spirv.grammar.Op;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Evaluates instructions whose operands are all constants, with the arithmetic that the checker uses. */
final class ConstantFolder {
    private final Output out;
    private final Composites composites;

    ConstantFolder(Output out, Composites composites) {
        this.out = out;
        this.composites = composites;
    }

    /** The value of an instruction like the model, or null if it is not one that can be evaluated. */
    @Nullable
    Instruction fold(Instruction model, Instruction[] operands) {
        int from = model.op == Op.ExtInst ? 1 : 0;
        for (int i = from; i < operands.length; i++) {
            if (!operands[i].isConstant()) {
                return null;
            }
        }
        IrType type = model.type;
        if (operands.length == from || !type.component().isScalar()) {
            return null;
        }
        return switch (model.op) {
            case Op.Any, Op.All -> out.truth(isAnyOrAll(model.op, operands[0]));
            case Op.Dot -> number(type, dot(operands[0], operands[1]));
            case Op.Transpose -> transposed(operands[0]);
            case Op.VectorTimesMatrix -> dots(type, operands[0], operands[1]);
            case Op.MatrixTimesVector -> dots(type, operands[1], transposed(operands[0]));
            case Op.MatrixTimesMatrix -> dots(type, operands[1], transposed(operands[0]));
            case Op.Bitcast -> type.length() == operands[0].type.length() ? byComponent(model, type, operands) : null;
            case Op.ExtInst -> extended(model, Arrays.copyOfRange(operands, 1, operands.length));
            default -> byComponent(model, type, operands);
        };
    }

    private @Nullable Instruction extended(Instruction model, Instruction[] arguments) {
        IrType type = model.type;
        Instruction first = arguments[0];
        return switch (model.glslNumber()) {
            case GlslStd450.Length -> number(type, Math.sqrt(dot(first, first)));
            case GlslStd450.Normalize -> normalized(first);
            case GlslStd450.Cross -> cross(first, arguments[1]);
            default -> byComponent(model, type, arguments);
        };
    }

    @Nullable
    Instruction negate(Instruction real) {
        return fold(out.module.instruction(Op.FNegate, real.type), new Instruction[] {real});
    }

    /** Applies an instruction like the model to each component. A scalar operand stands for all of them. */
    @Nullable
    Instruction byComponent(Instruction model, IrType type, Instruction[] operands) {
        if (type.isScalar()) {
            return operands[0].type.isScalar() ? scalar(model, type, operands) : null;
        }
        Instruction[] parts = new Instruction[type.length()];
        Instruction[] components = new Instruction[operands.length];
        for (int i = 0; i < parts.length; i++) {
            for (int at = 0; at < operands.length; at++) {
                if (!operands[at].type.isScalar() && operands[at].type.length() != parts.length) {
                    return null;
                }
                components[at] = component(operands[at], i);
            }
            Instruction part = byComponent(model, type.element(), components);
            if (part == null) {
                return null;
            }
            parts[i] = part;
        }
        return out.constants.composite(type, parts);
    }

    private @Nullable Instruction scalar(Instruction model, IrType type, Instruction[] operands) {
        int op = model.op;
        int number = model.glslNumber();
        Scalar result = type.scalar();
        Scalar read = number != 0
                ? ArithmeticOps.extendedOperand(number, operands[0])
                : ArithmeticOps.operand(op, operands[0]);
        long a = as(read, operands[0]);
        long b = operands.length > 1 ? as(read, operands[1]) : 0;
        BinaryOperator operator = ArithmeticOps.operator(op);
        MathFunction function = ArithmeticOps.function(op, number);
        if (operator != null) {
            boolean unordered = op >= Op.FOrdEqual && op <= Op.FUnordGreaterThanEqual && hasNaN(read, a, b);
            // The unordered comparisons have the odd opcodes.
            return constant(result, unordered ? op & 1 : operator.apply(read, a, b));
        }
        if (function != null) {
            return constant(result, function.apply(read, a, b, operands.length > 2 ? as(read, operands[2]) : 0));
        }
        return switch (op) {
            case Op.SNegate, Op.FNegate -> constant(result, UnaryOperator.NEGATE.apply(read, a));
            case Op.Not -> constant(result, ~a);
            case Op.LogicalNot -> constant(result, a ^ 1);
            case Op.ConvertFToS ->
                constant(result, ArithmeticOps.withSign(result, true).convert(read, a));
            case Op.ConvertFToU, Op.ConvertSToF, Op.ConvertUToF, Op.UConvert, Op.SConvert, Op.FConvert ->
                constant(result, result.convert(read, a));
            case Op.Bitcast -> reinterpreted(type, operands[0]);
            default -> null;
        };
    }

    private Instruction reinterpreted(IrType type, Instruction value) {
        if (value.op != Op.Constant) {
            return out.zero(type);
        }
        Scalar result = type.scalar();
        if (result.bits >= 32) {
            return out.constants.ofWords(type, value.literals);
        }
        int word = result.isSigned() ? (short) value.literals[0] : value.literals[0] & 0xFFFF;
        return out.constants.ofWords(type, new int[] {word});
    }

    private static long as(Scalar type, Instruction constant) {
        return type.isFloat() ? constant.constant() : type.fromLong(constant.constant());
    }

    private Instruction constant(Scalar type, long value) {
        return out.constants.scalar(type, type.isFloat() ? value : type.fromLong(value));
    }

    private static boolean hasNaN(Scalar type, long a, long b) {
        return Double.isNaN(type.toDouble(a)) || Double.isNaN(type.toDouble(b));
    }

    private boolean isAnyOrAll(int op, Instruction vector) {
        int count = 0;
        for (int i = 0; i < vector.type.length(); i++) {
            count += (int) component(vector, i).constant();
        }
        return op == Op.Any ? count > 0 : count == vector.type.length();
    }

    /** Rounds after each step, as a device does. */
    private double dot(Instruction a, Instruction b) {
        Scalar type = a.type.scalar();
        long sum = 0;
        for (int i = 0; i < a.type.length(); i++) {
            long product = type.fromDouble(real(a, i) * real(b, i));
            sum = i == 0 ? product : BinaryOperator.ADD.apply(type, sum, product);
        }
        return type.toDouble(sum);
    }

    /** The dot product of a vector, or of each column of a matrix, with each column of another matrix. */
    private Instruction dots(IrType type, Instruction left, Instruction columns) {
        Instruction[] parts = new Instruction[type.length()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = type.op == Op.TypeMatrix
                    ? dots(type.element(), component(left, i), columns)
                    : number(type.element(), dot(left, component(columns, i)));
        }
        return out.constants.composite(type, parts);
    }

    private Instruction transposed(Instruction matrix) {
        IrTypes types = out.module.types;
        IrType column = types.vector(matrix.type.component(), matrix.type.length());
        Instruction[] columns = new Instruction[matrix.type.element().length()];
        for (int i = 0; i < columns.length; i++) {
            Instruction[] parts = new Instruction[column.length()];
            for (int j = 0; j < parts.length; j++) {
                parts[j] = component(component(matrix, j), i);
            }
            columns[i] = out.constants.composite(column, parts);
        }
        return out.constants.composite(types.matrix(column, columns.length), columns);
    }

    private @Nullable Instruction normalized(Instruction vector) {
        double length = Math.sqrt(dot(vector, vector));
        if (vector.type.isScalar() || length == 0 || !Double.isFinite(length)) {
            return null;
        }
        Instruction[] parts = new Instruction[vector.type.length()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = number(vector.type.element(), real(vector, i) / length);
        }
        return out.constants.composite(vector.type, parts);
    }

    private Instruction cross(Instruction a, Instruction b) {
        Instruction[] parts = new Instruction[3];
        for (int i = 0; i < 3; i++) {
            int next = (i + 1) % 3;
            int last = (i + 2) % 3;
            parts[i] = number(a.type.element(), real(a, next) * real(b, last) - real(a, last) * real(b, next));
        }
        return out.constants.composite(a.type, parts);
    }

    private Instruction component(Instruction value, int index) {
        return value.type.isScalar() ? value : composites.extract(value, index);
    }

    private double real(Instruction vector, int index) {
        return Double.longBitsToDouble(component(vector, index).constant());
    }

    private Instruction number(IrType type, double value) {
        return out.constants.filled(type, value);
    }
}
