package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.intrinsics.ImageAccess;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.intrinsics.Texels;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and writes {@code texture[position]}. An image is written only a whole texel at a time. */
final class TexelPlaces {
    /** A texel, with its operands lowered. */
    private record Address(
            Expr image, Expr position, @Nullable Expr levelOrSample) {
        ObjectType type() {
            return (ObjectType) image.type;
        }
    }

    private final Surroundings surroundings;

    TexelPlaces(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    /** The texel of a writable texture that a checked place is, or is a part of. */
    static Expr.@Nullable IntrinsicCall texel(Expr place) {
        return Trees.start(place) instanceof Expr.IntrinsicCall call
                        && !call.arguments.isEmpty()
                        && Library.isAssignable(call.intrinsic, call.arguments.get(0).type)
                ? call
                : null;
    }

    Expr read(Call call) {
        Expr image = call.argument(0);
        Expr levelOrSample = call.count() == 3 ? call.argument(1) : null;
        return load(call.out, new Address(image, call.argument(call.count() - 1), levelOrSample));
    }

    /** Assigns a lowered value to a checked place. */
    Expr assign(long span, Expr place, @Nullable BinaryOperator operator, Expr value) {
        Expansion e = new Expansion(span);
        Expr.IntrinsicCall texel = Objects.requireNonNull(texel(place));
        Address address = address(texel);
        boolean whole = place instanceof Expr.IntrinsicCall;
        if (operator == null && whole && value instanceof Expr.Reference) {
            e.step(store(e, address, value));
            return e.giving(value);
        }
        Expr operand = value;
        Expr copy;
        if (operator == null && (whole || isPermutation(place))) {
            copy = e.temporary("storeTemp", texel.type);
        } else {
            // Computing the value may write the texel's other channels.
            operand = whole ? value : e.once(value);
            address = fixed(e, address);
            copy = e.saved("storeTemp", load(e, address));
        }
        Expr part = part(e, place, copy);
        e.step(new Expr.Assign(span, operator, part, operand));
        e.step(store(e, address, copy));
        return e.giving(part);
    }

    /** Lowers an increment or a decrement. */
    Expr step(Expr.Unary checked) {
        Expansion e = new Expansion(checked.span);
        Address address = fixed(e, address(Objects.requireNonNull(texel(checked.operand))));
        boolean postfix = checked.operator.isPostfix();
        Expr before = e.saved(postfix ? "storeTempPre" : "storeTemp", load(e, address));
        Expr after = postfix ? e.saved("storeTempPost", before) : before;
        Expr part = part(e, checked.operand, after);
        e.step(new Expr.Unary(e.span, checked.type, checked.operator, part));
        e.step(store(e, address, after));
        return e.giving(Trees.withStart(part, before));
    }

    private static boolean isPermutation(Expr place) {
        return place instanceof Expr.Swizzle swizzle
                && swizzle.base instanceof Expr.IntrinsicCall texel
                && swizzle.components.length == texel.type.componentCount();
    }

    private Address address(Expr.IntrinsicCall texel) {
        List<Expr> arguments = texel.arguments;
        Expr image = surroundings.lower(arguments.get(0));
        Expr sample = arguments.size() == 3 ? surroundings.lower(arguments.get(1)) : null;
        return new Address(image, surroundings.lower(arguments.get(arguments.size() - 1)), sample);
    }

    /** The same texel, for both a read and a write. */
    private static Address fixed(Expansion e, Address address) {
        Expr image = e.once(address.image);
        Expr sample = address.levelOrSample == null ? null : e.saved("sampleTemp", address.levelOrSample);
        return new Address(image, e.saved("coordTemp", address.position), sample);
    }

    /** A checked part of a texel, as a lowered part of its copy. */
    private Expr part(Expansion e, Expr place, Expr copy) {
        Expr base = Trees.base(place);
        if (base == null) {
            return copy;
        }
        Expr whole = part(e, base, copy);
        return place instanceof Expr.Index index
                ? new Expr.Index(e.span, index.type, whole, e.once(surroundings.lower(index.index)))
                : Trees.withBase(place, whole);
    }

    private static Expr load(Expansion e, Address address) {
        ObjectType type = address.type();
        ImageReadBuilder read =
                new ImageReadBuilder(e, address.image, ImageAccess.FETCH).with(ImageAccess.POSITION, address.position);
        if (type.kind.multisampled || Texels.hasLevels(type.kind)) {
            Expr number = address.levelOrSample == null ? e.ofInt(0) : address.levelOrSample;
            read.with(type.kind.multisampled ? ImageAccess.SAMPLE : ImageAccess.LEVEL, number);
        }
        return type.element instanceof NumericType numeric && !numeric.isMatrix()
                ? Trees.convert(read.as(numeric.with(Texels.scalar(numeric))), numeric.scalar)
                : read.element(type.element);
    }

    private static Expr store(Expansion e, Address address, Expr value) {
        Scalar scalar = Texels.scalar(value.type);
        Expr texel;
        if (value.type instanceof NumericType numeric && !numeric.isMatrix()) {
            texel = Trees.convert(value, scalar);
        } else {
            List<Expr> numbers = new ArrayList<>(4);
            Trees.addScalars(e.span, value, numbers);
            Expr[] channels = new Expr[4];
            for (int i = 0; i < 4; i++) {
                channels[i] = Trees.convert(i < numbers.size() ? numbers.get(i) : e.ofInt(0), scalar);
            }
            texel = e.construct(NumericType.vector(scalar, 4), channels);
        }
        if (!address.type().kind.multisampled) {
            return e.call(Intrinsic.IMAGE_WRITE, SimpleType.VOID, address.image, address.position, texel);
        }
        Expr sample = address.levelOrSample == null ? e.ofInt(0) : address.levelOrSample;
        return e.call(Intrinsic.IMAGE_WRITE, SimpleType.VOID, address.image, address.position, sample, texel);
    }
}
