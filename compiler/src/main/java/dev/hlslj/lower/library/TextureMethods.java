package dev.hlslj.lower.library;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.ImageAccess;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Texels;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import java.util.Arrays;

/** Sampling, gathering, loading and querying textures. */
final class TextureMethods {
    /** Direct3D's standard positions for 1, 2, 4, 8 and 16 samples in turn, in sixteenths of a pixel. */
    private static final byte[] SAMPLE_POSITIONS = {
        0, 0, 4, 4, -4, -4, -2, -6, 6, -2, -6, 2, 2, 6, 1, -3, -1, 3, 5, 1, -3, -5, -5, 5, -7, -1, 3, 7, 7, -7, 1, 1,
        -1, -3, -3, 2, 4, -1, -5, -2, 2, 5, 5, 3, 3, -5, -2, 6, 0, -7, -4, -6, -6, 4, -8, 0, 7, -4, 6, 7, -7, -8
    };

    private static final int MOST_SAMPLES = 16;
    private static final NumericType TWO_FLOATS = NumericType.vector(Scalar.FLOAT, 2);

    private final Job job;
    private final LibraryRules rules;
    private final Surroundings surroundings;
    private final TexelPlaces texels;

    TextureMethods(Job job, LibraryRules rules, Surroundings surroundings, TexelPlaces texels) {
        this.job = job;
        this.rules = rules;
        this.surroundings = surroundings;
        this.texels = texels;
    }

    Expr method(Call call) {
        return switch (call.intrinsic) {
            case MIP_DIMENSIONS, SAMPLE_DIMENSIONS, DIMENSIONS -> dimensions(call);
            case TEXEL, MIP_TEXEL, SAMPLE_TEXEL -> call.out.giving(texels.read(call));
            case SAMPLE_POSITION -> call.out.giving(samplePosition(call));
            case LEVEL_OF_DETAIL, UNCLAMPED_LEVEL_OF_DETAIL -> levelOfDetail(call);
            case LOAD, LOAD_SAMPLE, LOAD_TEXEL, SUBPASS_LOAD, SUBPASS_LOAD_SAMPLE -> read(call, ImageAccess.FETCH);
            case GATHER, GATHER_RED, GATHER_GREEN, GATHER_BLUE, GATHER_ALPHA, GATHER_CMP, GATHER_CMP_RED ->
                read(call, ImageAccess.GATHER);
            default -> read(call, 0);
        };
    }

    /** {@code tex2D} and its kin. */
    Expr legacy(Call call) {
        Expansion e = call.out;
        ImageReadBuilder read = new ImageReadBuilder(e, call.argument(0), 0);
        int last = call.intrinsic.code;
        if (last == 0) {
            for (int i = 1; i < call.count(); i++) {
                read.with(i == 1 ? ImageAccess.POSITION : ImageAccess.SLOPES, call.argument(i));
            }
        } else {
            Expr four = call.shared(1);
            Expr position = e.construct(NumericType.of(Scalar.FLOAT, Texels.coordinates(call.object().kind)), four);
            if (last == ImageAccess.DIVISOR) {
                read.with(ImageAccess.POSITION, e.binary(BinaryOperator.DIVIDE, position, e.component(four, 3)));
            } else {
                read.with(ImageAccess.POSITION, position).with(last, e.component(four, 3));
            }
        }
        chooseLevel(e, read);
        return e.giving(read.as(call.numericType()));
    }

    private Expr read(Call call, int kind) {
        Expansion e = call.out;
        int[] roles = ImageAccess.roles(call.intrinsic, call.object().kind, call.count() - 1);
        boolean hasSampler = roles.length > 0 && roles[0] == ImageAccess.SAMPLER;
        ImageReadBuilder read = new ImageReadBuilder(e, hasSampler ? combined(call) : call.argument(0), kind);
        Expr status = null;
        for (int i = hasSampler ? 1 : 0; i < roles.length; i++) {
            if (roles[i] == ImageAccess.STATUS) {
                status = e.saved("status", e.ofUint(0));
                read.with(ImageAccess.STATUS, status);
            } else if (roles[i] == ImageAccess.OFFSET && i + 3 < roles.length) {
                read.with(ImageAccess.OFFSETS, fourOffsets(call, i + 1));
                i += 3;
            } else {
                read.with(roles[i], call.argument(i + 1));
            }
        }
        Expr result =
                kind == ImageAccess.FETCH ? fetch(call, read) : kind == 0 ? sample(call, read) : gather(call, read);
        if (status != null) {
            result = e.saved("texel", result);
            e.step(call.output(roles.length, status));
        }
        return e.giving(result);
    }

    private Expr fetch(Call call, ImageReadBuilder read) {
        Expansion e = call.out;
        if (call.intrinsic == Intrinsic.LOAD) {
            Expr given = read.take(ImageAccess.POSITION);
            Expr location = rules.repeatsArithmetic ? e.onceUnlessArithmetic(given) : e.once(given);
            int coordinates = Texels.coordinates(call.object().kind);
            read.with(ImageAccess.POSITION, e.swizzle(location, Arrays.copyOf(new int[] {0, 1, 2}, coordinates)));
            read.with(ImageAccess.LEVEL, e.component(location, coordinates));
        }
        return read.element(call.type);
    }

    private Expr sample(Call call, ImageReadBuilder read) {
        if (call.intrinsic == Intrinsic.SAMPLE_CMP_LEVEL_ZERO) {
            read.with(ImageAccess.LEVEL, Expr.Constant.filled(call.out.span, NumericType.FLOAT, 0));
        }
        chooseLevel(call.out, read);
        if (!read.has(ImageAccess.REFERENCE)) {
            return read.element(call.type);
        }
        markDepth(call);
        read.packReference();
        return read.as(NumericType.FLOAT);
    }

    private Expr gather(Call call, ImageReadBuilder read) {
        if (read.has(ImageAccess.REFERENCE)) {
            markDepth(call);
        } else if (call.intrinsic != Intrinsic.GATHER) {
            read.with(ImageAccess.CHANNEL, call.out.ofInt(call.intrinsic.code));
        }
        return read.element(call.type);
    }

    private Expr fourOffsets(Call call, int first) {
        Expr[] offsets = new Expr[4];
        long[] components = new long[8];
        boolean constant = true;
        for (int i = 0; i < 4; i++) {
            offsets[i] = call.argument(first + i);
            if (offsets[i] instanceof Expr.Constant offset) {
                System.arraycopy(offset.components, 0, components, 2 * i, 2);
            } else {
                constant = false;
            }
        }
        Type type = job.types.array(offsets[0].type, 4);
        return constant ? new Expr.Constant(call.out.span, type, components) : call.out.construct(type, offsets);
    }

    /** Without derivatives the level of detail is 0, plus any bias. */
    private void chooseLevel(Expansion e, ImageReadBuilder read) {
        if (!rules.samplesWithoutDerivatives
                || surroundings.stage() == Stage.PIXEL
                || read.has(ImageAccess.LEVEL | ImageAccess.SLOPES)) {
            return;
        }
        if (!read.has(ImageAccess.BIAS | ImageAccess.CLAMP)) {
            read.atTopLevel();
            return;
        }
        Expr level = read.take(read.has(ImageAccess.BIAS) ? ImageAccess.BIAS : ImageAccess.CLAMP);
        read.with(
                ImageAccess.LEVEL,
                read.has(ImageAccess.CLAMP) ? e.apply(Intrinsic.MAX, level, read.take(ImageAccess.CLAMP)) : level);
    }

    private void markDepth(Call call) {
        if (rules.marksDepthImages && call.checked(0) instanceof Expr.Reference) {
            Variable texture = Trees.root(call.argument(0));
            if (texture != null && texture.placement != null) {
                texture.placement.depth = true;
            }
        }
    }

    /** The texture with the sampler that follows it, unless it has one of its own. */
    private Expr combined(Call call) {
        ObjectType texture = call.object();
        ObjectKind kind = switch (texture.kind) {
            case TEXTURE_1D -> ObjectKind.SAMPLED_TEXTURE_1D;
            case TEXTURE_1D_ARRAY -> ObjectKind.SAMPLED_TEXTURE_1D_ARRAY;
            case TEXTURE_2D -> ObjectKind.SAMPLED_TEXTURE_2D;
            case TEXTURE_2D_ARRAY -> ObjectKind.SAMPLED_TEXTURE_2D_ARRAY;
            case TEXTURE_3D -> ObjectKind.SAMPLED_TEXTURE_3D;
            case TEXTURE_CUBE -> ObjectKind.SAMPLED_TEXTURE_CUBE;
            case TEXTURE_CUBE_ARRAY -> ObjectKind.SAMPLED_TEXTURE_CUBE_ARRAY;
            default -> texture.kind;
        };
        return kind == texture.kind
                ? call.argument(0)
                : call.out.call(
                        Intrinsic.COMBINE, job.types.object(kind, texture.element), call.argument(0), call.argument(1));
    }

    private Expr levelOfDetail(Call call) {
        Expr both = call.out.call(
                Intrinsic.IMAGE_LEVEL_OF_DETAIL, TWO_FLOATS, combined(call), call.argument(call.count() - 1));
        return call.out.component(both, call.intrinsic == Intrinsic.LEVEL_OF_DETAIL ? 0 : 1);
    }

    private static Expr dimensions(Call call) {
        Expansion e = call.out;
        ObjectKind kind = call.object().kind;
        int sizes = Texels.sizes(kind);
        boolean asksMore = call.count() > sizes + 1;
        boolean hasLevels = Texels.hasLevels(kind);
        Expr image = call.shared(0);
        NumericType type = NumericType.of(Scalar.UINT, sizes);
        Expr query = hasLevels
                ? e.call(Intrinsic.IMAGE_SIZE, type, image, asksMore ? call.argument(1) : e.ofInt(0))
                : e.call(Intrinsic.IMAGE_SIZE, type, image);
        Expr size = e.saved("sizeQueryTemp", query);
        int first = hasLevels && asksMore ? 2 : 1;
        for (int i = 0; i < sizes; i++) {
            e.step(call.output(first + i, e.component(size, i)));
        }
        if (asksMore) {
            Intrinsic more = hasLevels ? Intrinsic.IMAGE_LEVELS : Intrinsic.IMAGE_SAMPLES;
            e.step(call.output(first + sizes, e.call(more, NumericType.UINT, image)));
        }
        return e.done();
    }

    /** Vulkan cannot ask for a position. A sample that the texture does not have is at the centre. */
    private Expr samplePosition(Call call) {
        Expansion e = call.out;
        Expr count = e.saved("@sampleCount", e.call(Intrinsic.IMAGE_SAMPLES, NumericType.UINT, call.argument(0)));
        Expr sample = e.once(Trees.convert(call.argument(1), Scalar.UINT));
        long[] components = new long[SAMPLE_POSITIONS.length];
        for (int i = 0; i < components.length; i++) {
            components[i] = Scalar.FLOAT.fromDouble(SAMPLE_POSITIONS[i] / 16.0);
        }
        Expr table = new Expr.Constant(e.span, job.types.array(TWO_FLOATS, components.length / 2), components);
        Expr known = e.binary(
                BinaryOperator.LOGICAL_AND,
                e.binary(BinaryOperator.LESS, sample, count),
                e.binary(BinaryOperator.LESS_OR_EQUAL, count, MOST_SAMPLES));
        Expr index = e.binary(BinaryOperator.ADD, e.binary(BinaryOperator.SUBTRACT, count, 1), sample);
        return Trees.element(e.span, table, e.select(known, index, e.ofUint(0)));
    }
}
