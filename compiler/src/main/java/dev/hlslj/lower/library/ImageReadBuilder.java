package dev.hlslj.lower.library;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.intrinsics.ImageAccess;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Texels;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the operands of one {@link Intrinsic#IMAGE_READ}, and turns the texel that it gives into an element. */
final class ImageReadBuilder {
    private final Expansion e;
    private final Expr image;

    /** Indexed by the number of the operand's bit. */
    private final @Nullable Expr[] operands = new Expr[Integer.numberOfTrailingZeros(ImageAccess.STATUS) + 1];

    private @Nullable Expr secondSlope;
    private int bits;

    /** {@code kind} holds the bits of {@link ImageAccess} that have no argument. */
    ImageReadBuilder(Expansion e, Expr image, int kind) {
        this.e = e;
        this.image = image;
        this.bits = kind;
    }

    ImageReadBuilder with(int role, Expr operand) {
        if (role == ImageAccess.SLOPES && has(role)) {
            secondSlope = operand;
        } else {
            operands[Integer.numberOfTrailingZeros(role)] = operand;
            bits |= role;
        }
        return this;
    }

    void atTopLevel() {
        bits |= ImageAccess.TOP_LEVEL;
    }

    boolean has(int roles) {
        return (bits & roles) != 0;
    }

    /** Removes an operand that is present. */
    Expr take(int role) {
        bits &= ~role;
        return Objects.requireNonNull(operands[Integer.numberOfTrailingZeros(role)]);
    }

    /** Moves the depth to compare with into the position, where a position of four leaves room for it. */
    void packReference() {
        Expr position = take(ImageAccess.POSITION);
        int length = Expansion.type(position).columns;
        if (length == 4) {
            with(ImageAccess.POSITION, e.construct(position.type, position));
        } else {
            NumericType longer = NumericType.vector(Scalar.FLOAT, length + 1);
            with(ImageAccess.POSITION, e.construct(longer, position, take(ImageAccess.REFERENCE)));
            bits |= ImageAccess.REFERENCE_IN_POSITION;
        }
    }

    /** The primitive, giving the first components of the texel. */
    Expr as(NumericType type) {
        List<Expr> arguments = new ArrayList<>(6);
        arguments.add(e.ofInt(bits));
        arguments.add(image);
        for (int i = 0; i < operands.length; i++) {
            if (has(1 << i)) {
                arguments.add(Objects.requireNonNull(operands[i]));
                if (1 << i == ImageAccess.SLOPES) {
                    arguments.add(Objects.requireNonNull(secondSlope));
                }
            }
        }
        return new Expr.IntrinsicCall(e.span, type, Intrinsic.IMAGE_READ, arguments);
    }

    /** The texel as any type that an image may hold, whose numbers are the texel's channels in order. */
    Expr element(Type element) {
        Expr texel = as(NumericType.vector(Texels.scalar(element), 4));
        if (element instanceof NumericType numeric && (!numeric.isMatrix() || numeric.componentCount() == 4)) {
            return Trees.convert(texel, numeric);
        }
        Expr channels = e.saved("@sampleResultShadow", texel);
        Expr result = e.temporary("@sampleStructTemp", element);
        List<Expr> numbers = new ArrayList<>(4);
        Trees.addScalars(e.span, result, numbers);
        for (int i = 0; i < Math.min(numbers.size(), 4); i++) {
            Expr channel = Trees.element(e.span, channels, e.ofUint(i));
            e.step(e.assign(numbers.get(i), Trees.convert(channel, Expansion.type(numbers.get(i)).scalar)));
        }
        return result;
    }
}
