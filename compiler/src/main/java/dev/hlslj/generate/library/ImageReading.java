package dev.hlslj.generate.library;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.ImageAccess;
import dev.hlslj.ir.ImageTypes;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.IrTypes;
import dev.hlslj.spirv.grammar.ImageOperands;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One {@link Intrinsic#IMAGE_READ}: a sample, a gather, a fetch, or a read of a storage image or an attachment. */
final class ImageReading {
    private final Emitter emitter;
    private final IrBuilder builder;
    private final Expr.IntrinsicCall call;
    private final ObjectKind kind;
    private final Instruction image;

    /** The bits of {@link ImageAccess}. */
    private int access;

    /** Indexed by the number of the operand's bit. */
    private final @Nullable Instruction[] operands = new Instruction[Integer.numberOfTrailingZeros(ImageAccess.STATUS)];

    private @Nullable Instruction secondSlope;

    /** The residency code of the last instruction, if there is a status. */
    private @Nullable Instruction residency;

    /** Evaluates the arguments. */
    ImageReading(LibraryRules rules, Emitter emitter, Expr.IntrinsicCall call) {
        this.emitter = emitter;
        this.builder = emitter.builder();
        this.call = call;
        List<Expr> arguments = call.arguments;
        access = Trees.intValue(arguments.get(0));
        kind = ((ObjectType) arguments.get(1).type).kind;
        Instruction object = emitter.value(arguments.get(1));
        int next = 2;
        if (kind.dimension == ObjectKind.Dimension.SUBPASS) {
            Instruction zero = builder.module.constants.ofInt(0);
            set(
                    ImageAccess.POSITION,
                    builder.module.constants.composite(builder.module.types.vector(zero.type, 2), zero, zero));
        }
        for (int i = 0; i < operands.length; i++) {
            if (has(1 << i)) {
                operands[i] = emitter.value(arguments.get(next++));
                secondSlope = 1 << i == ImageAccess.SLOPES ? emitter.value(arguments.get(next++)) : secondSlope;
            }
        }
        if (has(ImageAccess.TOP_LEVEL)) {
            access |= ImageAccess.LEVEL;
            set(ImageAccess.LEVEL, builder.module.constants.scalar(Scalar.FLOAT, 0));
        }
        image = has(ImageAccess.FETCH) ? Images.withoutSampler(builder, object) : object;
        if (rules.loadsWithVariableOffsets
                && has(ImageAccess.FETCH)
                && has(ImageAccess.OFFSET)
                && !operand(ImageAccess.OFFSET).isConstant()) {
            addOffsetToPosition();
        }
    }

    Instruction emit() {
        Instruction texel = has(ImageAccess.OFFSETS) ? gatherSingly() : read();
        if (residency != null) {
            emitter.store(call.arguments.get(call.arguments.size() - 1), residency);
        }
        NumericType wanted = Trees.numeric(call.type);
        if (texel.type.length() > wanted.columns) {
            Instruction[] channels = new Instruction[wanted.columns];
            for (int i = 0; i < channels.length; i++) {
                channels[i] = builder.extract(texel, i);
            }
            texel = Rows.assemble(
                    builder, builder.module.types.vector(texel.type.element(), channels.length), channels);
        }
        return texel.type.scalar() == wanted.scalar.stored() ? texel : emitter.convert(texel, wanted.scalar);
    }

    private boolean has(int bits) {
        return (access & bits) != 0;
    }

    private Instruction operand(int bit) {
        return Objects.requireNonNull(operands[Integer.numberOfTrailingZeros(bit)]);
    }

    private void set(int bit, Instruction operand) {
        operands[Integer.numberOfTrailingZeros(bit)] = operand;
    }

    /** Vulkan wants a fetch's offset to be a constant, but its position is in texels too. */
    private void addOffsetToPosition() {
        Instruction position = operand(ImageAccess.POSITION);
        Instruction offset = operand(ImageAccess.OFFSET);
        if (kind.arrayed) {
            offset = Rows.assemble(builder, position.type, offset, builder.module.constants.ofInt(0));
        }
        set(ImageAccess.POSITION, builder.value(Op.IAdd, position.type, position, offset));
        access &= ~ImageAccess.OFFSET;
    }

    /**
     * With four offsets, Direct3D takes each component from the same component of a gather of its own. SPIR-V's
     * {@code ConstOffsets} means something else: it takes the last component of each.
     */
    private Instruction gatherSingly() {
        Instruction offsets = operand(ImageAccess.OFFSETS);
        access ^= ImageAccess.OFFSETS | ImageAccess.OFFSET;
        Instruction[] components = new Instruction[4];
        for (int i = 0; i < 4; i++) {
            set(ImageAccess.OFFSET, offsets.operands[i]);
            Instruction earlier = residency;
            components[i] = builder.extract(read(), i);
            if (earlier != null) {
                // The code of any gather that missed stands for them all.
                Instruction mapped =
                        builder.value(Op.ImageSparseTexelsResident, builder.module.types.scalar(Scalar.BOOL), earlier);
                residency = builder.value(Op.Select, earlier.type, mapped, Objects.requireNonNull(residency), earlier);
            }
        }
        return Rows.assemble(builder, builder.module.types.vector(components[0].type, 4), components);
    }

    private Instruction read() {
        List<Instruction> all = new ArrayList<>(6);
        Instruction position = operand(ImageAccess.POSITION);
        all.add(image);
        all.add(position);
        boolean compares = has(ImageAccess.REFERENCE | ImageAccess.REFERENCE_IN_POSITION);
        if (compares) {
            all.add(
                    has(ImageAccess.REFERENCE)
                            ? operand(ImageAccess.REFERENCE)
                            : builder.extract(position, position.type.length() - 1));
        } else if (has(ImageAccess.GATHER)) {
            all.add(has(ImageAccess.CHANNEL) ? operand(ImageAccess.CHANNEL) : builder.module.constants.ofInt(0));
        }
        int fixed = all.size();
        int mask = addOptional(all);
        IrTypes types = builder.module.types;
        IrType channel = ImageTypes.of(image).element();
        IrType texel = compares && !has(ImageAccess.GATHER) ? channel : types.vector(channel, 4);
        IrType type = has(ImageAccess.STATUS) ? types.struct(types.scalar(Scalar.UINT), texel) : texel;
        Instruction read = builder.value(opcode(compares), type, all.toArray(Instruction.NO_OPERANDS));
        if (mask != 0) {
            read.withLiterals(fixed, mask);
        }
        if (!has(ImageAccess.STATUS)) {
            return read;
        }
        residency = builder.extract(read, 0);
        return builder.extract(read, 1);
    }

    /** Adds the image operands in SPIR-V's order, and gives their mask. */
    private int addOptional(List<Instruction> all) {
        int mask = add(all, ImageAccess.BIAS, ImageOperands.Bias)
                | add(all, ImageAccess.LEVEL, ImageOperands.Lod)
                | add(all, ImageAccess.SLOPES, ImageOperands.Grad);
        if (secondSlope != null) {
            all.add(secondSlope);
        }
        boolean constant =
                has(ImageAccess.OFFSET) && operand(ImageAccess.OFFSET).isConstant();
        return mask
                | add(all, ImageAccess.OFFSET, constant ? ImageOperands.ConstOffset : ImageOperands.Offset)
                | add(all, ImageAccess.SAMPLE, ImageOperands.Sample)
                | add(all, ImageAccess.CLAMP, ImageOperands.MinLod);
    }

    private int add(List<Instruction> all, int bit, int imageOperand) {
        if (!has(bit)) {
            return 0;
        }
        all.add(operand(bit));
        return imageOperand;
    }

    private int opcode(boolean compares) {
        if (kind.writable || kind.dimension == ObjectKind.Dimension.SUBPASS) {
            return either(Op.ImageRead, Op.ImageSparseRead);
        }
        if (has(ImageAccess.FETCH)) {
            return either(Op.ImageFetch, Op.ImageSparseFetch);
        }
        if (has(ImageAccess.GATHER)) {
            return compares
                    ? either(Op.ImageDrefGather, Op.ImageSparseDrefGather)
                    : either(Op.ImageGather, Op.ImageSparseGather);
        }
        if (has(ImageAccess.LEVEL | ImageAccess.SLOPES)) {
            return compares
                    ? either(Op.ImageSampleDrefExplicitLod, Op.ImageSparseSampleDrefExplicitLod)
                    : either(Op.ImageSampleExplicitLod, Op.ImageSparseSampleExplicitLod);
        }
        return compares
                ? either(Op.ImageSampleDrefImplicitLod, Op.ImageSparseSampleDrefImplicitLod)
                : either(Op.ImageSampleImplicitLod, Op.ImageSparseSampleImplicitLod);
    }

    private int either(int plain, int sparse) {
        return has(ImageAccess.STATUS) ? sparse : plain;
    }
}
