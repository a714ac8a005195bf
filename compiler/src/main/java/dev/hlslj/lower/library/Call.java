package dev.hlslj.lower.library;

import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Type;
import java.util.List;

/** A call of the checked tree that is being lowered. Each argument is asked for at most once. */
final class Call {
    final Intrinsic intrinsic;
    final Type type;
    final Expansion out;
    private final List<Expr> arguments;
    private final Surroundings surroundings;
    private final TexelPlaces texels;

    Call(Expr.IntrinsicCall checked, Surroundings surroundings, TexelPlaces texels) {
        this.intrinsic = checked.intrinsic;
        this.type = checked.type;
        this.out = new Expansion(checked.span);
        this.arguments = checked.arguments;
        this.surroundings = surroundings;
        this.texels = texels;
    }

    int count() {
        return arguments.size();
    }

    /** An argument as the checker left it. */
    Expr checked(int index) {
        return arguments.get(index);
    }

    /** A method's object. */
    ObjectType object() {
        return (ObjectType) arguments.get(0).type;
    }

    NumericType numericType() {
        return Trees.numeric(type);
    }

    /** An argument, lowered, for one use. */
    Expr argument(int index) {
        return surroundings.lower(arguments.get(index));
    }

    /** An argument, lowered, for any number of uses. */
    Expr shared(int index) {
        return out.once(argument(index));
    }

    /** The call itself, as a primitive. */
    Expr kept() {
        Expr[] lowered = new Expr[arguments.size()];
        for (int i = 0; i < lowered.length; i++) {
            lowered[i] = argument(i);
        }
        return out.call(intrinsic, type, lowered);
    }

    /** Whether a primitive can store to an {@code out} argument by itself. */
    boolean isAddressable(int index) {
        return TexelPlaces.texel(arguments.get(index)) == null && !surroundings.isMeshOutput(arguments.get(index));
    }

    /** The assignment of a lowered number to an {@code out} argument. */
    Expr output(int index, Expr value) {
        Expr target = arguments.get(index);
        Expr converted = Trees.convert(value, Trees.numeric(target.type));
        if (surroundings.isMeshOutput(target)) {
            Expr copy = out.temporary("meshValue", converted.type);
            return Trees.steps(
                    out.span, List.of(out.assign(copy, converted), surroundings.lower(out.assign(target, copy))));
        }
        return TexelPlaces.texel(target) != null
                ? texels.assign(out.span, target, null, converted)
                : out.assign(surroundings.lower(target), converted);
    }
}
