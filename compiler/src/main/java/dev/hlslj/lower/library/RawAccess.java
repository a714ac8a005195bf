package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.BufferLayout;
import dev.hlslj.types.Field;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;

/** Reads or writes one value of any type in a raw buffer, which is an array of words. The value is laid out as in C. */
final class RawAccess {
    /** Each number becomes instructions of its own. */
    private static final int MOST_NUMBERS = 16384;

    private final Expansion e;
    private final BufferLayout layout;
    private final Expr words;
    private final Expr address;

    /** The index of the word at the address. */
    private final Expr first;

    private RawAccess(Job job, Call call, Type type) {
        e = call.out;
        layout = job.layouts.layout(BufferLayout.Rule.SCALAR);
        words = BufferMethods.contents(job, e, call.shared(0));
        boolean wholeWords = type instanceof NumericType numeric && numeric.scalar.bits >= 32;
        address = wholeWords ? call.argument(1) : e.saved("address", call.argument(1));
        first = e.saved("byteAddrTemp", wordIndex(e, address));
    }

    /** The word at a byte address. */
    static Expr word(Job job, Expansion e, Expr buffer, Expr address) {
        return Trees.element(e.span, BufferMethods.contents(job, e, buffer), wordIndex(e, address));
    }

    static Expr load(Job job, Call call) {
        if (call.type == NumericType.UINT) {
            return word(job, call.out, call.argument(0), call.argument(1));
        }
        requireSmall(job, call, call.type);
        return call.out.giving(new RawAccess(job, call, call.type).read(call.type, 0, majority(job)));
    }

    static Expr store(Job job, LibraryRules rules, Call call) {
        Type type = call.checked(2).type;
        requireSmall(job, call, type);
        RawAccess access = new RawAccess(job, call, type);
        Expr value = call.argument(2);
        if (type != NumericType.UINT) {
            value = rules.repeatsArithmetic ? call.out.onceUnlessArithmetic(value) : call.out.once(value);
        }
        access.write(value, 0, majority(job));
        return call.out.done();
    }

    private static void requireSmall(Job job, Call call, Type type) {
        if (type.componentCount() > MOST_NUMBERS) {
            throw job.diagnostics.fatal(Problem.RAW_VALUE_TOO_LARGE, call.out.span, type, MOST_NUMBERS);
        }
    }

    private static Majority majority(Job job) {
        return job.settings.legacyRawMatrixOrder ? Majority.ROW_MAJOR : job.settings.majority;
    }

    private static Expr wordIndex(Expansion e, Expr address) {
        return e.call(Intrinsic.WORD_INDEX, NumericType.INT, address, e.ofInt(2));
    }

    private Expr read(Type type, int offset, Majority majority) {
        if (type instanceof StructType struct) {
            Expr[] fields = new Expr[struct.fields.size()];
            for (int i = 0; i < fields.length; i++) {
                Field field = struct.fields.get(i);
                Expr slot = read(
                        field.type,
                        offset + layout.offset(struct, field, majority),
                        field.qualifiers.majority.or(majority));
                fields[i] = field.isBitField() ? extracted(slot, field) : slot;
            }
            return e.construct(type, fields);
        }
        if (type instanceof ArrayType array) {
            Expr[] elements = new Expr[array.length];
            int stride = layout.stride(array.element, majority);
            for (int i = 0; i < elements.length; i++) {
                elements[i] = read(array.element, offset + i * stride, majority);
            }
            return e.construct(type, elements);
        }
        if (type instanceof ObjectType) {
            return e.call(Intrinsic.ADDRESS_TO_POINTER, type, readScalar(Scalar.UINT64, offset));
        }
        NumericType numeric = Trees.numeric(type);
        Expr[] components = new Expr[numeric.componentCount()];
        for (int i = 0; i < components.length; i++) {
            components[i] = readScalar(numeric.scalar, offset + offsetOf(numeric, i, majority));
        }
        return e.assembled(numeric, components);
    }

    private void write(Expr value, int offset, Majority majority) {
        if (value.type instanceof StructType struct) {
            writeFields(value, struct, offset, majority);
        } else if (value.type instanceof ArrayType array) {
            int stride = layout.stride(array.element, majority);
            for (int i = 0; i < array.length; i++) {
                write(Trees.element(e.span, value, i), offset + i * stride, majority);
            }
        } else if (value.type instanceof ObjectType) {
            writeScalar(e.call(Intrinsic.POINTER_TO_ADDRESS, NumericType.scalar(Scalar.UINT64), value), offset);
        } else {
            NumericType numeric = Expansion.type(value);
            for (int i = 0; i < numeric.componentCount(); i++) {
                writeScalar(e.component(value, i), offset + offsetOf(numeric, i, majority));
            }
        }
    }

    private void writeFields(Expr value, StructType struct, int offset, Majority majority) {
        List<Field> fields = struct.fields;
        for (int i = 0; i < fields.size(); i++) {
            Field field = fields.get(i);
            Expr slot = field.isBitField() ? placed(value, i, field) : new Expr.Member(e.span, value, i);
            while (i + 1 < fields.size() && !fields.get(i + 1).opensSlot()) {
                i++;
                slot = e.binary(BinaryOperator.BIT_OR, slot, placed(value, i, fields.get(i)));
            }
            write(slot, offset + layout.offset(struct, field, majority), field.qualifiers.majority.or(majority));
        }
    }

    private Expr extracted(Expr slot, Field field) {
        int spare = Expansion.type(slot).scalar.bits - field.bitWidth;
        return e.binary(
                BinaryOperator.SHIFT_RIGHT, e.binary(BinaryOperator.SHIFT_LEFT, slot, spare - field.bitOffset), spare);
    }

    /** A bit field's bits where they stand in its slot, and zeros around them. */
    private Expr placed(Expr struct, int index, Field field) {
        int bits = Trees.numeric(field.type).scalar.bits;
        Expr value = Trees.convert(
                new Expr.Member(e.span, struct, index),
                bits == 32 ? Scalar.UINT : bits == 16 ? Scalar.UINT16 : Scalar.UINT64);
        int spare = bits - field.bitWidth;
        return e.binary(
                BinaryOperator.SHIFT_RIGHT, e.binary(BinaryOperator.SHIFT_LEFT, value, spare), spare - field.bitOffset);
    }

    private static int offsetOf(NumericType type, int component, Majority majority) {
        int position = majority == Majority.ROW_MAJOR
                ? component
                : component % type.columns * type.rows + component / type.columns;
        return position * type.scalar.bits / 8;
    }

    private Expr readScalar(Scalar scalar, int offset) {
        if (scalar.bits == 64) {
            return BitFormulas.joined(e, scalar, wordAt(offset), wordAt(offset + 4));
        }
        if (scalar.bits == 16) {
            Expr half = e.binary(BinaryOperator.SHIFT_RIGHT, wordAround(offset), shiftAt(offset));
            return e.bitcast(Trees.convert(half, Scalar.UINT16), scalar);
        }
        return scalar.isFloat() ? e.bitcast(wordAt(offset), scalar) : Trees.convert(wordAt(offset), scalar);
    }

    private void writeScalar(Expr value, int offset) {
        Scalar scalar = Expansion.type(value).scalar;
        if (scalar.bits == 64) {
            Expr pair = BitFormulas.words(e, value);
            writeScalar(e.component(pair, 0), offset);
            writeScalar(e.component(pair, 1), offset + 4);
        } else if (scalar.bits == 16) {
            // Another thread may be writing the other half of the word.
            Expr shift = e.saved("shift", shiftAt(offset));
            Expr mask = e.binary(BinaryOperator.SHIFT_RIGHT, e.ofUint(0xFFFF0000), shift);
            Expr bits = Trees.convert(e.bitcast(value, Scalar.UINT16), Scalar.UINT);
            e.step(Atomics.on(e, Op.AtomicAnd, wordAround(offset), mask));
            e.step(Atomics.on(e, Op.AtomicOr, wordAround(offset), e.binary(BinaryOperator.SHIFT_LEFT, bits, shift)));
        } else {
            e.step(e.assign(
                    wordAt(offset),
                    scalar.isFloat() ? e.bitcast(value, Scalar.UINT) : Trees.convert(value, Scalar.UINT)));
        }
    }

    /** For a number of 32 bits or more, whose address is a multiple of 4. */
    private Expr wordAt(int offset) {
        return Trees.element(
                e.span, words, offset == 0 ? first : e.binary(BinaryOperator.ADD, first, e.ofInt(offset / 4)));
    }

    private Expr wordAround(int offset) {
        return Trees.element(e.span, words, wordIndex(e, addressAt(offset)));
    }

    /** Where a 16-bit number starts in its word. */
    private Expr shiftAt(int offset) {
        return e.binary(BinaryOperator.SHIFT_LEFT, e.binary(BinaryOperator.BIT_AND, addressAt(offset), 2), 3);
    }

    private Expr addressAt(int offset) {
        return e.binary(BinaryOperator.ADD, Trees.convert(address, Scalar.UINT), offset);
    }
}
