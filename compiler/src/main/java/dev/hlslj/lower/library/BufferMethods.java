package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Buffers;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;

/** The methods of structured and raw buffers, and access to memory by its address. */
final class BufferMethods {
    private static final int DEFAULT_ALIGNMENT = 4;

    private final Job job;
    private final LibraryRules rules;
    private final Surroundings surroundings;

    BufferMethods(Job job, LibraryRules rules, Surroundings surroundings) {
        this.rules = rules;
        this.job = job;
        this.surroundings = surroundings;
    }

    static Expr contents(Job job, Expansion e, Expr buffer) {
        return new Expr.Contents(e.span, job.types.contents((ObjectType) buffer.type), buffer);
    }

    Expr lower(Call call) {
        Expansion e = call.out;
        return switch (call.intrinsic) {
            case LOAD_ELEMENT -> element(e, call.argument(0), call.argument(1));
            case ELEMENT_COUNT, BYTE_COUNT -> dimensions(call);
            case INCREMENT_COUNTER -> increment(e, call.argument(0));
            case DECREMENT_COUNTER -> decrement(e, call.argument(0));
            case APPEND -> append(call);
            case CONSUME -> consume(call);
            case RAW_LOAD, RAW_LOAD2, RAW_LOAD3, RAW_LOAD4 -> RawAccess.load(job, call);
            case RAW_STORE, RAW_STORE2, RAW_STORE3, RAW_STORE4 -> RawAccess.store(job, rules, call);
            case RAW_BUFFER_LOAD -> memoryAt(call, call.type, 1);
            case RAW_BUFFER_STORE -> e.assign(memoryAt(call, call.checked(1).type, 2), call.argument(1));
            default -> contents(job, e, call.argument(0));
        };
    }

    private Expr element(Expansion e, Expr buffer, Expr index) {
        return Trees.element(e.span, contents(job, e, buffer), index);
    }

    private Expr append(Call call) {
        Expansion e = call.out;
        Expr buffer = call.shared(0);
        return e.giving(e.assign(element(e, buffer, increment(e, buffer)), call.argument(1)));
    }

    private Expr consume(Call call) {
        Expansion e = call.out;
        Expr buffer = call.shared(0);
        return e.giving(element(e, buffer, decrement(e, buffer)));
    }

    private Expr increment(Expansion e, Expr buffer) {
        return count(e, buffer, 1);
    }

    /** Unlike an increment, it gives the new count. */
    private Expr decrement(Expansion e, Expr buffer) {
        return e.binary(BinaryOperator.ADD, count(e, buffer, -1), e.ofInt(-1));
    }

    private Expr count(Expansion e, Expr buffer, int change) {
        Expr counter = surroundings.counter(buffer);
        Expr operand = Trees.convert(e.ofInt(change), Expansion.type(counter).scalar);
        return Trees.convert(Atomics.on(e, Op.AtomicIAdd, counter, operand), Scalar.UINT);
    }

    private Expr dimensions(Call call) {
        Expansion e = call.out;
        ObjectType type = call.object();
        Expr buffer = call.argument(0);
        Expr length = e.call(Intrinsic.ARRAY_LENGTH, NumericType.UINT, contents(job, e, buffer));
        if (call.intrinsic == Intrinsic.BYTE_COUNT) {
            e.step(call.output(1, e.binary(BinaryOperator.MULTIPLY, length, Integer.BYTES)));
            return e.done();
        }
        Variable root = Trees.root(buffer);
        int stride = Buffers.layout(job, root, type).stride(type.element, Buffers.majority(job, root, type));
        e.step(call.output(1, length));
        e.step(call.output(2, e.ofUint(stride)));
        return e.done();
    }

    /** The value at the address in a call's first argument, which is aligned as the argument with this index says. */
    private Expr memoryAt(Call call, Type type, int alignmentIndex) {
        int alignment = DEFAULT_ALIGNMENT;
        if (alignmentIndex < call.count() && call.checked(alignmentIndex) instanceof Expr.Constant stated) {
            alignment = (int) stated.components[0];
            if (Integer.bitCount(alignment) != 1) {
                job.diagnostics.report(Problem.BAD_ALIGNMENT, stated.span, alignment);
            }
        }
        ObjectType pointer = job.types.object(ObjectKind.BUFFER_POINTER, type, alignment, Majority.INHERITED);
        return contents(job, call.out, call.out.call(Intrinsic.ADDRESS_TO_POINTER, pointer, call.argument(0)));
    }
}
