package dev.hlslj.generate.library;

import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Route;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.IrType;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.SimpleType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generates the primitive operations that lowering leaves in the tree. Operands are evaluated first, in order. */
public final class Primitives {
    private static final int DEBUG_PRINTF = 1;
    private static final int DEBUG_BREAK = 1;

    private final Emitter emitter;
    private final MathFunctions math;
    private final Algebra algebra;
    private final Waves waves;
    private final Images images;
    private final Synchronization synchronization;

    public Primitives(Job job, Emitter emitter) {
        LibraryRules rules = new LibraryRules(job.settings);
        this.emitter = emitter;
        math = new MathFunctions(rules, emitter);
        algebra = new Algebra(emitter);
        waves = new Waves(emitter);
        images = new Images(rules, emitter);
        synchronization = new Synchronization(job.settings, rules, emitter);
    }

    /** The call's value; null if its type is void. */
    public @Nullable Instruction emit(Expr.IntrinsicCall call) {
        Instruction result = switch (call.intrinsic.route) {
            case EXTENDED -> math.extended(call);
            case DERIVATIVE -> math.derivative(call);
            case FORMULA -> math.split(call);
            case ALGEBRA -> algebra.emit(call);
            case WAVE, REDUCTION, PREFIX -> waves.emit(call);
            case IMAGE -> images.emit(call);
            case ATOMIC -> synchronization.atomic(call);
            case BARRIER -> synchronization.barrier(call);
            case TERMINATOR -> terminate(call);
            case QUERY, CANDIDATE, COMMITTED -> query(call);
            default -> single(call);
        };
        return call.type == SimpleType.VOID ? null : result;
    }

    private Instruction single(Expr.IntrinsicCall call) {
        IrBuilder builder = emitter.builder();
        Intrinsic intrinsic = call.intrinsic;
        List<Expr> arguments = call.arguments;
        return switch (intrinsic) {
            case PRINTF -> print(arguments);
            case AT_CENTROID, CENTROID, AT_SAMPLE, AT_OFFSET -> math.extended(call);
            case DEBUG_BREAK -> debugBreak();
            case ARRAY_LENGTH ->
                instruction(Op.ArrayLength, call, emitter.value(((Expr.Contents) arguments.get(0)).object))
                        .withLiterals(1, 0);
            case COUNTER_OF -> instruction(IrOp.CounterOf, call, emitter.value(arguments.get(0)));
            case TRACE_RAY, CALL_SHADER -> instruction(intrinsic.code, call, operands(arguments, arguments.size() - 1));
            case EMIT_VERTEX ->
                builder.effect(arguments.isEmpty() ? Op.EmitVertex : Op.EmitStreamVertex, values(arguments));
            case END_PRIMITIVE ->
                builder.effect(arguments.isEmpty() ? Op.EndPrimitive : Op.EndStreamPrimitive, values(arguments));
            case NON_UNIFORM -> nonUniform(call);
            case WORD_INDEX -> wordIndex(call);
            case BITCAST, STATIC_POINTER_CAST, REINTERPRET_POINTER_CAST -> bitcast(call);
            default -> instruction(intrinsic.code, call, values(arguments));
        };
    }

    private Instruction instruction(int op, Expr.IntrinsicCall call, Instruction... operands) {
        IrType type = call.type == SimpleType.VOID ? IrType.NONE : emitter.type(call.type);
        return Rows.apply(emitter.builder(), op, Rows.NO_LITERAL, type, operands);
    }

    private Instruction[] values(List<Expr> arguments) {
        return operands(arguments, -1);
    }

    /** The values of the arguments, but the address of the one with this index. */
    private Instruction[] operands(List<Expr> arguments, int place) {
        Instruction[] operands = new Instruction[arguments.size()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = i == place ? emitter.pointer(arguments.get(i)) : emitter.value(arguments.get(i));
        }
        return operands;
    }

    private Instruction nonUniform(Expr.IntrinsicCall call) {
        Instruction index = emitter.value(call.arguments.get(0));
        Instruction copy = emitter.builder().value(Op.CopyObject, index.type, index);
        copy.flags |= Instruction.NON_UNIFORM;
        return copy;
    }

    private Instruction wordIndex(Expr.IntrinsicCall call) {
        Instruction[] operands = values(call.arguments);
        return instruction(
                operands[0].type.scalar().isSigned() ? Op.ShiftRightArithmetic : Op.ShiftRightLogical, call, operands);
    }

    private Instruction bitcast(Expr.IntrinsicCall call) {
        Instruction value = emitter.value(call.arguments.get(0));
        return value.type == emitter.type(call.type) ? value : instruction(Op.Bitcast, call, value);
    }

    private Instruction debugBreak() {
        IrBuilder builder = emitter.builder();
        Instruction set = builder.module.text(Op.ExtInstImport, "NonSemantic.DebugBreak");
        return builder.extended(set, DEBUG_BREAK, builder.module.types.simple(Op.TypeVoid));
    }

    private Instruction print(List<Expr> arguments) {
        IrBuilder builder = emitter.builder();
        Instruction[] operands = values(arguments);
        Instruction set = builder.module.text(Op.ExtInstImport, "NonSemantic.DebugPrintf");
        return builder.extended(set, DEBUG_PRINTF, builder.module.types.simple(Op.TypeVoid), operands);
    }

    private @Nullable Instruction terminate(Expr.IntrinsicCall call) {
        if (call.intrinsic == Intrinsic.DISCARD) {
            emitter.beginIf(emitter.value(call.arguments.get(0)));
            emitter.discard();
            emitter.endIf();
        } else {
            emitter.terminate(call.intrinsic.code, operands(call.arguments, call.arguments.size() - 1));
        }
        return null;
    }

    private Instruction query(Expr.IntrinsicCall call) {
        Intrinsic intrinsic = call.intrinsic;
        Instruction[] operands = operands(call.arguments, 0);
        if (intrinsic.route == Route.QUERY) {
            return instruction(intrinsic.code, call, operands);
        }
        IrBuilder builder = emitter.builder();
        Instruction which = builder.module.constants.ofUint(intrinsic.route == Route.COMMITTED ? 1 : 0);
        return builder.value(intrinsic.code, emitter.type(call.type), operands[0], which);
    }
}
