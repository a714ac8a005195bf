package dev.hlslj.generate.library;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.IrTypes;
import dev.hlslj.spirv.grammar.GlslStd450;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import java.util.ArrayList;
import java.util.List;

/** The math that works on each component, or on one vector. */
final class MathFunctions {
    private final LibraryRules rules;
    private final Emitter emitter;

    /** The result types of the instructions that give two values. */
    private final List<IrType> pairs = new ArrayList<>(0);

    MathFunctions(LibraryRules rules, Emitter emitter) {
        this.rules = rules;
        this.emitter = emitter;
    }

    Instruction extended(Expr.IntrinsicCall call) {
        IrBuilder builder = emitter.builder();
        List<Expr> arguments = call.arguments;
        Instruction[] operands = new Instruction[arguments.size() + 1];
        operands[0] = builder.module.glsl;
        for (int i = 1; i < operands.length; i++) {
            operands[i] = emitter.value(arguments.get(i - 1));
        }
        Intrinsic intrinsic = call.intrinsic;
        Scalar scalar = Trees.numeric(arguments.get(0).type).scalar;
        if (intrinsic == Intrinsic.ABS && scalar.isUnsigned()) {
            return operands[1];
        }
        IrType type = emitter.type(call.type);
        if (intrinsic == Intrinsic.CLAMP || intrinsic == Intrinsic.LERP) {
            for (int i = 1; i < operands.length; i++) {
                operands[i] = emitter.spread(operands[i], Rows.row(type));
            }
        }
        return Rows.apply(builder, Op.ExtInst, variant(intrinsic.code, scalar), type, operands);
    }

    private int variant(int number, Scalar scalar) {
        return switch (number) {
            case GlslStd450.FAbs -> scalar.isFloat() ? number : GlslStd450.SAbs;
            case GlslStd450.FSign -> scalar.isFloat() ? number : GlslStd450.SSign;
            case GlslStd450.FindUMsb -> scalar.isSigned() ? GlslStd450.FindSMsb : number;
            case GlslStd450.FMin -> choose(scalar, number, GlslStd450.NMin, GlslStd450.SMin, GlslStd450.UMin);
            case GlslStd450.FMax -> choose(scalar, number, GlslStd450.NMax, GlslStd450.SMax, GlslStd450.UMax);
            case GlslStd450.FClamp -> choose(scalar, number, GlslStd450.NClamp, GlslStd450.SClamp, GlslStd450.UClamp);
            default -> number;
        };
    }

    private int choose(Scalar scalar, int real, int preferringNumbers, int signed, int unsigned) {
        if (scalar.isFloat()) {
            return rules.prefersNumbersToNaN ? preferringNumbers : real;
        }
        return scalar.isSigned() ? signed : unsigned;
    }

    Instruction derivative(Expr.IntrinsicCall call) {
        Instruction value = emitter.value(call.arguments.get(0));
        Scalar scalar = Trees.numeric(call.type).scalar;
        boolean narrow = scalar.bits < 32;
        Instruction wide = narrow ? emitter.convert(value, Scalar.FLOAT) : value;
        Instruction result = Rows.apply(emitter.builder(), call.intrinsic.code, Rows.NO_LITERAL, wide.type, wide);
        return narrow ? emitter.convert(result, scalar) : result;
    }

    /** {@code modf} or {@code frexp}, which stores the whole part or the exponent and gives the fraction. */
    Instruction split(Expr.IntrinsicCall call) {
        IrBuilder builder = emitter.builder();
        Instruction value = emitter.value(call.arguments.get(0));
        boolean matrix = Rows.isMatrix(value.type);
        Instruction[] pairsOfRows = new Instruction[matrix ? value.type.length() : 1];
        Instruction[] rows = new Instruction[pairsOfRows.length];
        for (int i = 0; i < rows.length; i++) {
            Instruction row = matrix ? builder.extract(value, i) : value;
            pairsOfRows[i] = call.intrinsic == Intrinsic.MODF
                    ? builder.extended(builder.module.glsl, GlslStd450.ModfStruct, pair(row.type, row.type), row)
                    : builder.extended(
                            builder.module.glsl, GlslStd450.FrexpStruct, pair(row.type, integers(row.type)), row);
            Instruction second = builder.extract(pairsOfRows[i], 1);
            rows[i] = second.type == row.type ? second : builder.value(Op.ConvertSToF, row.type, second);
        }
        emitter.store(call.arguments.get(1), Rows.assemble(builder, value.type, rows.clone()));
        for (int i = 0; i < rows.length; i++) {
            rows[i] = builder.extract(pairsOfRows[i], 0);
        }
        return Rows.assemble(builder, value.type, rows);
    }

    private IrType integers(IrType shape) {
        IrTypes types = emitter.builder().module.types;
        return types.vector(types.scalar(Scalar.INT), shape.length());
    }

    /** The struct of two values that an instruction gives. */
    private IrType pair(IrType first, IrType second) {
        for (IrType pair : pairs) {
            if (pair.parts[0] == first && pair.parts[1] == second) {
                return pair;
            }
        }
        IrType pair = emitter.builder().module.types.struct(first, second);
        pair.name = "ResType";
        pairs.add(pair);
        return pair;
    }
}
