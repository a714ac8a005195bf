package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import java.util.ArrayList;
import java.util.List;

/** The {@code Interlocked} functions, and the methods of that name on raw buffers. */
final class Atomics {
    private final Job job;
    private final Surroundings surroundings;

    Atomics(Job job, Surroundings surroundings) {
        this.job = job;
        this.surroundings = surroundings;
    }

    /** An atomic operation on a place, giving what the place held. */
    static Expr on(Expansion e, int op, Expr place, Expr operand) {
        return e.call(Intrinsic.ATOMIC, operand.type, e.ofInt(op), place, operand);
    }

    Expr lower(Call call) {
        Expansion e = call.out;
        boolean raw = call.checked(0).type instanceof ObjectType;
        int first = raw ? 2 : 1;
        NumericType type = Expansion.type(call.checked(raw ? first : 0)).component();
        int op = opcode(call.intrinsic, type.scalar);
        List<Expr> arguments = new ArrayList<>(5);
        arguments.add(e.ofInt(op));
        if (raw) {
            arguments.add(RawAccess.word(job, e, call.argument(0), call.argument(1)));
        } else {
            destination(call, arguments);
        }
        // A 64-bit operation on a raw buffer names the first of its two words, until the buffer is known.
        NumericType stored = raw ? type.with(type.scalar.bits == 64 ? Scalar.UINT64 : Scalar.UINT) : type;
        int end = first + (op == Op.AtomicCompareExchange ? 2 : 1);
        for (int i = first; i < end; i++) {
            arguments.add(
                    raw ? e.bitcast(call.argument(i), stored.scalar) : Trees.convert(call.argument(i), type.scalar));
        }
        Expr before = new Expr.IntrinsicCall(e.span, stored, Intrinsic.ATOMIC, arguments);
        return end < call.count() ? call.output(end, e.bitcast(before, type.scalar)) : before;
    }

    /** A row without an opcode compares and exchanges. */
    private static int opcode(Intrinsic intrinsic, Scalar operand) {
        return switch (intrinsic.code) {
            case 0 -> Op.AtomicCompareExchange;
            case Op.AtomicUMin -> operand.isSigned() ? Op.AtomicSMin : Op.AtomicUMin;
            case Op.AtomicUMax -> operand.isSigned() ? Op.AtomicSMax : Op.AtomicUMax;
            default -> intrinsic.code;
        };
    }

    /** Adds a place, or an image, a position and any sample's number. */
    private void destination(Call call, List<Expr> arguments) {
        Expr checked = call.checked(0);
        Expr.IntrinsicCall texel = TexelPlaces.texel(checked);
        if (texel == null) {
            Expr place = call.argument(0);
            if (!isShared(place)) {
                job.diagnostics.report(Problem.ATOMIC_DESTINATION, checked.span, call.intrinsic.spelling);
            }
            arguments.add(place);
            return;
        }
        if (texel.type.componentCount() != 1) {
            job.diagnostics.report(Problem.ATOMIC_TEXEL, checked.span, call.intrinsic.spelling, texel.type);
        }
        List<Expr> operands = texel.arguments;
        arguments.add(surroundings.lower(operands.get(0)));
        for (int i = operands.size() - 1; i > 0; i--) {
            arguments.add(surroundings.lower(operands.get(i)));
        }
    }

    /** Whether other threads may see a place. What a parameter refers to is known only after inlining. */
    private static boolean isShared(Expr place) {
        if (place instanceof Expr.Swizzle
                || (place instanceof Expr.Member member && member.field().isBitField())) {
            return false;
        }
        if (place instanceof Expr.Reference reference) {
            Storage storage = reference.variable.storage;
            return storage == Storage.GROUPSHARED || storage == Storage.TASK_PAYLOAD || storage == Storage.PARAMETER;
        }
        Expr base = Trees.base(place);
        return place instanceof Expr.Contents || (base != null && isShared(base));
    }
}
