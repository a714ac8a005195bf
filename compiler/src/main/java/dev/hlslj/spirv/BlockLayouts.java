package dev.hlslj.spirv;

import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.MemberLayouts;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Judges a buffer's offsets and strides by Vulkan's rules, with relaxed block layout taken for granted. */
public final class BlockLayouts {
    /** How well a layout fits, from best to worst. */
    public enum Fit {
        STANDARD,
        SCALAR,
        MISALIGNED,
        OVERLAPPING
    }

    private static final int REGISTER = 16;

    private final boolean uniform;

    /** Each struct is judged once for each place in a register at which it can start. */
    private final Map<IrType, Measures> structs = new HashMap<>(4);

    private Fit fit = Fit.STANDARD;
    private String member = "";
    private long span = Span.NONE;

    private static final class Measures {
        long size;
        int scalarAlignment = 1;
        int alignment = 1;
        int judgedStarts;
    }

    /** Judges a block. Those of uniform buffers round their aggregates up to whole registers. */
    public BlockLayouts(int storage, IrType block) {
        uniform = Declarations.isUniformBuffer(storage, block);
        judge(block, 0);
    }

    public Fit fit() {
        return fit;
    }

    /** The name of the first member that fits no better. */
    public String member() {
        return member;
    }

    /** Where that member is declared, if that is known. */
    long span() {
        return span;
    }

    private void found(Fit worse, IrType struct, int index) {
        if (worse.compareTo(fit) > 0) {
            fit = worse;
            span = struct.memberSpans == null ? Span.NONE : struct.memberSpans[index];
            member = index < struct.memberNames.size() ? struct.memberNames.get(index) : "";
        }
    }

    private void judge(IrType struct, int start) {
        Measures known = measure(struct);
        if ((known.judgedStarts & (1 << start)) != 0) {
            return;
        }
        known.judgedStarts |= 1 << start;
        MemberLayouts members = new MemberLayouts(struct);
        long[] order = new long[struct.parts.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (long) members.offsets[i] << 32 | i;
        }
        Arrays.sort(order);
        long end = 0;
        long paddedEnd = 0;
        for (long key : order) {
            int i = (int) key;
            int offset = members.offsets[i];
            IrType type = struct.parts[i];
            if (offset < paddedEnd) {
                found(offset < end ? Fit.OVERLAPPING : Fit.SCALAR, struct, i);
            }
            judge(type, struct, members, i, start + offset, offset);
            end = offset + size(type, members, i);
            IrType inner = type.withoutArrays();
            if (inner.op == Op.TypeMatrix && !members.rowMajor[i]) {
                // The validator counts the padding after a matrix's last column as part of it.
                end += members.matrixStrides[i] - runSize(inner, members, i);
            }
            boolean pads = type.op != Op.TypeVector && type.isComposite();
            paddedEnd = pads ? roundUp(end, alignment(type, members.rowMajor[i])) : end;
        }
    }

    /** Judges a member, or an element of it, that starts at {@code place} and at {@code offset} in its struct. */
    private void judge(IrType type, IrType struct, MemberLayouts members, int index, int place, int offset) {
        int alignment = alignment(type, members.rowMajor[index]);
        int stride = type.op == Op.TypeMatrix
                ? members.matrixStrides[index]
                : Math.max(0, type.literal(Decoration.ArrayStride));
        if ((offset | stride) % scalarAlignment(type) != 0) {
            found(Fit.MISALIGNED, struct, index);
        } else if (type.op == Op.TypeVector
                ? straddles(place, size(type, members, index))
                : (offset | stride) % alignment != 0) {
            found(Fit.SCALAR, struct, index);
        }
        if (type.op == Op.TypeStruct) {
            judge(type, place & (REGISTER - 1));
        } else if (type.isArray()) {
            // The elements' places in a register repeat. Of an array without a length, validators judge only the first.
            int count = Math.max(1, type.length());
            for (int i = 0; i < count && (i == 0 || i * stride % REGISTER != 0); i++) {
                judge(type.element(), struct, members, index, place + i * stride, 0);
            }
        }
    }

    private static boolean straddles(int place, long size) {
        int inRegister = place & (REGISTER - 1);
        return inRegister != 0 && inRegister + size > REGISTER;
    }

    private Measures measure(IrType struct) {
        Measures measures = structs.get(struct);
        if (measures == null) {
            measures = new Measures();
            MemberLayouts members = new MemberLayouts(struct);
            for (int i = 0; i < struct.parts.length; i++) {
                IrType part = struct.parts[i];
                measures.size = Math.max(measures.size, members.offsets[i] + size(part, members, i));
                measures.scalarAlignment = Math.max(measures.scalarAlignment, scalarAlignment(part));
                measures.alignment = Math.max(measures.alignment, alignment(part, members.rowMajor[i]));
            }
            structs.put(struct, measures);
        }
        return measures;
    }

    private long size(IrType type, MemberLayouts members, int index) {
        return switch (type.op) {
            case Op.TypeStruct -> measure(type).size;
            case Op.TypeRuntimeArray -> 0;
            case Op.TypeArray ->
                (type.length() - 1L) * type.literal(Decoration.ArrayStride) + size(type.element(), members, index);
            case Op.TypeMatrix -> {
                int runs = members.rowMajor[index] ? type.element().length() : type.length();
                yield (runs - 1L) * members.matrixStrides[index] + runSize(type, members, index);
            }
            default -> (long) type.length() * scalarAlignment(type);
        };
    }

    /** The bytes of those numbers of a matrix that are adjacent. */
    private int runSize(IrType matrix, MemberLayouts members, int index) {
        return (members.rowMajor[index] ? matrix : matrix.element()).length() * scalarAlignment(matrix);
    }

    private int scalarAlignment(IrType type) {
        IrType inner = type.withoutArrays();
        if (inner.op == Op.TypeStruct) {
            return measure(inner).scalarAlignment;
        }
        return inner.op == Op.TypePointer
                ? Long.BYTES
                : Math.max(1, inner.scalar().stored().bits / 8);
    }

    private int alignment(IrType type, boolean rowMajor) {
        IrType inner = type.withoutArrays();
        int length = inner.op == Op.TypeMatrix && !rowMajor ? inner.element().length() : inner.length();
        int base = inner.op == Op.TypeStruct
                ? measure(inner).alignment
                : scalarAlignment(inner) * (length == 3 ? 4 : length);
        boolean aggregate = inner != type || inner.op == Op.TypeStruct || inner.op == Op.TypeMatrix;
        return uniform && aggregate ? Math.max(base, REGISTER) : base;
    }

    private static long roundUp(long value, int alignment) {
        return (value + alignment - 1) / alignment * alignment;
    }
}
