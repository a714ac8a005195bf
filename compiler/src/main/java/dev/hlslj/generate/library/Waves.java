package dev.hlslj.generate.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Route;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.GroupOperation;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.Scope;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import java.util.List;

/** The operations between the lanes of a wave or a quad. */
final class Waves {
    private final Emitter emitter;

    Waves(Emitter emitter) {
        this.emitter = emitter;
    }

    Instruction emit(Expr.IntrinsicCall call) {
        IrBuilder builder = emitter.builder();
        Intrinsic intrinsic = call.intrinsic;
        List<Expr> arguments = call.arguments;
        boolean swaps = intrinsic.code == Op.GroupNonUniformQuadSwap;
        Instruction[] operands = new Instruction[1 + arguments.size() + (swaps ? 1 : 0)];
        for (int i = 0; i < arguments.size(); i++) {
            operands[i + 1] = emitter.value(arguments.get(i));
        }
        IrType type = emitter.type(call.type);
        operands[0] = builder.module.constants.ofUint(Scope.Subgroup);
        if (swaps) {
            int direction =
                    intrinsic == Intrinsic.QUAD_READ_ACROSS_X ? 0 : intrinsic == Intrinsic.QUAD_READ_ACROSS_Y ? 1 : 2;
            operands[2] = builder.module.constants.ofUint(direction);
        }
        if (intrinsic.route != Route.WAVE) {
            int scan = arguments.size() > 1 ? GroupOperation.PartitionedExclusiveScanEXT : GroupOperation.ExclusiveScan;
            int op = variant(intrinsic.code, Trees.numeric(call.type).scalar);
            return Rows.apply(
                    builder, op, intrinsic.route == Route.REDUCTION ? GroupOperation.Reduce : scan, type, operands);
        }
        return switch (intrinsic) {
            case WAVE_ACTIVE_ALL_EQUAL -> allEqual(operands[0], operands[1], type);
            case WAVE_MATCH -> match(operands[1], type);
            case QUAD_READ_LANE_AT ->
                operands[2].isConstant()
                        ? Rows.apply(builder, intrinsic.code, Rows.NO_LITERAL, type, operands)
                        : readQuadLane(operands[0], operands[1], operands[2]);
            default -> Rows.apply(builder, intrinsic.code, Rows.NO_LITERAL, type, operands);
        };
    }

    private static int variant(int op, Scalar scalar) {
        boolean real = scalar.isFloat();
        return switch (op) {
            case Op.GroupNonUniformIAdd -> real ? Op.GroupNonUniformFAdd : op;
            case Op.GroupNonUniformIMul -> real ? Op.GroupNonUniformFMul : op;
            case Op.GroupNonUniformUMin ->
                real ? Op.GroupNonUniformFMin : scalar.isSigned() ? Op.GroupNonUniformSMin : op;
            case Op.GroupNonUniformUMax ->
                real ? Op.GroupNonUniformFMax : scalar.isSigned() ? Op.GroupNonUniformSMax : op;
            default -> op;
        };
    }

    /** HLSL answers for each component, and SPIR-V for a whole vector. */
    private Instruction allEqual(Instruction scope, Instruction value, IrType type) {
        IrBuilder builder = emitter.builder();
        if (type.isScalar()) {
            return builder.value(Op.GroupNonUniformAllEqual, type, scope, value);
        }
        Instruction[] parts = new Instruction[type.length()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = allEqual(scope, builder.extract(value, i), type.element());
        }
        return Rows.assemble(builder, type, parts);
    }

    private Instruction match(Instruction value, IrType mask) {
        IrBuilder builder = emitter.builder();
        if (!Rows.isMatrix(value.type)) {
            return builder.value(Op.GroupNonUniformPartitionEXT, mask, value);
        }
        Instruction lanes = match(builder.extract(value, 0), mask);
        for (int i = 1; i < value.type.length(); i++) {
            lanes = builder.value(Op.BitwiseAnd, mask, lanes, match(builder.extract(value, i), mask));
        }
        return lanes;
    }

    /** A broadcast needs a lane that is constant, or from SPIR-V 1.5 uniform, so this reads all four and picks one. */
    private Instruction readQuadLane(Instruction scope, Instruction value, Instruction lane) {
        IrBuilder builder = emitter.builder();
        IrType type = value.type;

        Instruction result = value;
        for (int i = 0; i < 4; i++) {
            Instruction number = builder.module.constants.ofUint(i);
            Instruction read =
                    Rows.apply(builder, Op.GroupNonUniformQuadBroadcast, Rows.NO_LITERAL, type, scope, value, number);
            Instruction condition = emitter.spread(emitter.binary(BinaryOperator.EQUAL, lane, number), Rows.row(type));
            result = Rows.apply(builder, Op.Select, Rows.NO_LITERAL, type, condition, read, result);
        }
        return result;
    }
}
