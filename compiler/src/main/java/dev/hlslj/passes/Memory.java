package dev.hlslj.passes;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Declarations;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes access chains, loads and stores, and leaves out those that are redundant.
 *
 * <p>Each kind of memory has an epoch, which a store to it ends. A load is shared with an earlier load or store of the
 * same pointer in the same epoch. Memory that nothing writes has one epoch; coherent and volatile memory has none.
 */
final class Memory {
    private static final byte UNCLASSIFIED = 0;
    private static final byte READ_ONLY = 1;
    private static final byte UNSTABLE = 2;
    private static final byte LOCAL = 3;
    private static final byte WORKGROUP = 4;
    private static final byte OTHER = 5;

    private final Output out;
    private final Swizzles swizzles;
    private final boolean optimizes;
    private final int[] epochs = new int[OTHER + 1];

    /** The kind of each global variable, by id. */
    private final byte[] kinds;

    /** Counts the points at which a store may be seen. */
    private int observations;

    Memory(Output out, Swizzles swizzles, boolean optimizes, SideTables tables) {
        this.optimizes = optimizes;
        this.out = out;
        this.swizzles = swizzles;
        kinds = tables.memoryKinds;
    }

    /** One access chain from the variable, whose type follows from that variable's. */
    Instruction access(Instruction base, Instruction[] indices, int from) {
        if (from == indices.length) {
            return base;
        }
        boolean nested = base.op == Op.AccessChain;
        int count = nested ? base.operands.length : 1;
        Instruction[] operands = Arrays.copyOf(base.operands, count + indices.length - from);
        operands[0] = nested ? operands[0] : base;
        IrType pointee = base.type.element();
        for (int i = from; i < indices.length; i++) {
            operands[count++] = canonical(indices[i]);
            pointee = pointee.part((int) indices[i].constant());
        }
        return out.share(Op.AccessChain, out.module.types.pointer(base.type.storageClass(), pointee), operands);
    }

    Instruction access(Instruction base, int index) {
        return access(base, new Instruction[] {out.constants.ofInt(index)}, 0);
    }

    /** The pointer to the composite that an access chain's last index selects from. */
    Instruction container(Instruction chain) {
        return access(chain.operands[0], Arrays.copyOf(chain.operands, chain.operands.length - 1), 1);
    }

    /** An index is signed whatever its type, so indices that differ only in that are made the same. */
    private Instruction canonical(Instruction index) {
        if (index.isConstant()) {
            long value = index.constant();
            if (value < 0 || value > Integer.MAX_VALUE) {
                // Out of range in any case, but SPIR-V forbids a negative constant.
                return out.constants.ofInt(Integer.MAX_VALUE);
            }
            return index.op == Op.Constant && index.type.scalar() == Scalar.INT
                    ? index
                    : out.constants.ofInt((int) value);
        }
        boolean changesSign = index.op == Op.Bitcast && index.operands[0].type.op == Op.TypeInt && index.flags == 0;
        return changesSign ? index.operands[0] : index;
    }

    Instruction load(Instruction pointer) {
        byte kind = kind(pointer);
        Instruction[] operands = {pointer};
        Instruction value = kind == UNSTABLE ? null : known(operands, kind);
        if (value == null && kind == READ_ONLY) {
            value = componentOfVector(pointer);
        }
        if (value == null) {
            value = out.append(out.module.instruction(Op.Load, pointer.type.element(), operands));
            out.table.add(Op.Load, operands, Instruction.NO_LITERALS, epochs[kind], value);
            observations += kind == READ_ONLY ? 0 : 1;
        }
        return value;
    }

    /** An input's components share one load, and those of other vectors share one that is there anyway. */
    private @Nullable Instruction componentOfVector(Instruction pointer) {
        if (pointer.op != Op.AccessChain || !pointer.type.element().isScalar()) {
            return null;
        }
        Instruction index = pointer.operands[pointer.operands.length - 1];
        IrType container = containerType(pointer, pointer.operands.length - 1);
        if (container.op != Op.TypeVector || !Composites.isWithin(container, index)) {
            return null;
        }
        Instruction vector = pointer.type.storageClass() == StorageClass.Input
                ? load(container(pointer))
                : known(new Instruction[] {container(pointer)}, READ_ONLY);
        return vector == null ? null : swizzles.extract(vector, (int) index.constant());
    }

    /** The type that one operand of an access chain indexes. */
    static IrType containerType(Instruction chain, int operand) {
        IrType type = chain.operands[0].type.element();
        for (int i = 1; i < operand; i++) {
            type = type.part((int) chain.operands[i].constant());
        }
        return type;
    }

    void store(Instruction pointer, Instruction value) {
        byte kind = kind(pointer);
        Instruction[] key = {pointer};
        Instruction store = out.append(out.module.instruction(Op.Store, IrType.NONE, pointer, value));
        if (kind == UNSTABLE || kind == READ_ONLY) {
            clobber();
            return;
        }
        int unseen = observations + out.block();
        Instruction overwritten = out.table.find(Op.Store, IrType.NONE, key, Instruction.NO_LITERALS, unseen);
        if (overwritten != null) {
            overwritten.op = Op.Nop;
        }
        out.table.add(Op.Store, key, Instruction.NO_LITERALS, unseen, store);
        out.table.add(Op.Load, key, Instruction.NO_LITERALS, ++epochs[kind], value);
    }

    /** Says that something may read or write any memory here. */
    void clobber() {
        epochs[LOCAL]++;
        epochs[WORKGROUP]++;
        epochs[OTHER]++;
        observations++;
    }

    /** Whether a value is a load that would give the same if it ran again here. */
    boolean isCurrentLoad(Instruction value) {
        if (value.op != Op.Load || value.literals.length > 0) {
            return false;
        }
        byte kind = kind(value.operands[0]);
        return kind == READ_ONLY || (kind != UNSTABLE && known(value.operands, kind) == value);
    }

    private @Nullable Instruction known(Instruction[] pointer, byte kind) {
        return out.table.find(Op.Load, pointer[0].type.element(), pointer, Instruction.NO_LITERALS, epochs[kind]);
    }

    private byte kind(Instruction pointer) {
        Instruction variable = pointer.base();
        int storage = variable.type.storageClass();
        if (Declarations.isLocal(storage)) {
            return optimizes ? LOCAL : UNSTABLE;
        }
        if (variable.op != Op.Variable) {
            return storage == StorageClass.UniformConstant ? READ_ONLY : UNSTABLE;
        }
        if (kinds[variable.id] == UNCLASSIFIED) {
            kinds[variable.id] = classify(variable, storage);
        }
        return kinds[variable.id];
    }

    private static byte classify(Instruction variable, int storage) {
        IrType block = variable.type.element().withoutArrays();
        if (storage == StorageClass.UniformConstant) {
            return READ_ONLY;
        }
        if (changesByItself(variable) || changesByItself(block)) {
            return UNSTABLE;
        }
        boolean unwritten = variable.has(Decoration.NonWritable)
                || (block.parts.length == 1 && block.annotation(0, Decoration.NonWritable) != null);
        return switch (storage) {
            case StorageClass.Input, StorageClass.PushConstant, StorageClass.ShaderRecordBufferKHR -> READ_ONLY;
            case StorageClass.Uniform -> unwritten || Declarations.isUniformBuffer(storage, block) ? READ_ONLY : OTHER;
            case StorageClass.Workgroup -> WORKGROUP;
            default -> unwritten ? READ_ONLY : OTHER;
        };
    }

    /** Whether an instruction reads memory in which it can see another invocation's stores. */
    static boolean polls(Instruction read) {
        boolean readsImage = read.op == Op.ImageRead || read.op == Op.ImageSparseRead;
        Instruction load = readsImage ? read.operands[0] : read;
        if (load.op != Op.Load) {
            return false;
        }
        Instruction variable = load.operands[0].base();
        return variable.type.storageClass() == StorageClass.Workgroup
                || variable.has(Decoration.Coherent)
                || (!readsImage && changesByItself(variable.type.element().withoutArrays()));
    }

    private static boolean changesByItself(Node node) {
        for (Annotation annotation : node.annotations()) {
            int decoration = annotation.decoration();
            int builtIn = decoration == Decoration.BuiltIn ? annotation.literals()[0] : -1;
            if (decoration == Decoration.Coherent
                    || decoration == Decoration.Volatile
                    || builtIn == BuiltIn.HelperInvocation
                    || builtIn == BuiltIn.RayTmaxKHR) {
                return true;
            }
        }
        return false;
    }
}
