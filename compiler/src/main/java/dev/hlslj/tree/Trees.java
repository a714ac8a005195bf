package dev.hlslj.tree;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.source.Span;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Short ways to make the nodes that desugaring needs, and to take apart the chains that name storage. */
public final class Trees {
    private Trees() {}

    /** A mention of a variable at no place in the source. */
    public static Expr reference(Variable variable) {
        return new Expr.Reference(Span.NONE, variable);
    }

    /** A mention of a new local, which exists from its first mention. */
    public static Expr temporary(long span, String name, Type type) {
        return new Expr.Reference(span, new Variable(name, type, Storage.LOCAL, new Qualifiers(), Span.NONE));
    }

    public static Expr assign(long span, Expr target, Expr value) {
        return new Expr.Assign(span, null, target, value);
    }

    /** Steps that give no value. */
    public static Expr steps(long span, List<Expr> steps) {
        return new Expr.Sequence(span, SimpleType.VOID, steps);
    }

    /** An array's element, a matrix's row or a vector's component. */
    public static Expr element(long span, Expr base, Expr index) {
        Type type = base.type instanceof ArrayType array
                ? array.element
                : numeric(base.type).element();
        return new Expr.Index(span, type, base, index);
    }

    public static Expr element(long span, Expr base, int index) {
        return element(span, base, Expr.Constant.ofInt(span, index));
    }

    /** A numeric type itself, or an enum's underlying type. */
    public static NumericType numeric(Type type) {
        return Objects.requireNonNull(type.asNumeric());
    }

    /** A numeric value in another scalar type. */
    public static Expr convert(Expr value, Scalar scalar) {
        NumericType from = numeric(value.type);
        if (from.scalar == scalar) {
            return value;
        }
        if (value instanceof Expr.Constant constant) {
            long[] components = new long[constant.components.length];
            for (int i = 0; i < components.length; i++) {
                components[i] = scalar.convert(from.scalar, constant.components[i]);
            }
            return new Expr.Constant(value.span, from.with(scalar), components);
        }
        return new Expr.Convert(value.span, from.with(scalar), value);
    }

    /** A numeric value converted, and then repeated or truncated, to another numeric type. */
    public static Expr convert(Expr value, NumericType type) {
        Expr converted = convert(value, type.scalar);
        return converted.type == type ? converted : new Expr.Construct(value.span, type, List.of(converted));
    }

    /** The number in a scalar that is known to be a constant. */
    public static int intValue(Expr constant) {
        return (int) ((Expr.Constant) constant).components[0];
    }

    /** Adds every scalar of a value, in order. The value is evaluated once for each. */
    public static void addScalars(long span, Expr value, List<Expr> scalars) {
        if (value.type instanceof StructType struct) {
            for (int i = 0; i < struct.fields.size(); i++) {
                addScalars(span, new Expr.Member(span, value, i), scalars);
            }
        } else if (value.type instanceof ArrayType || !numeric(value.type).isScalar()) {
            int length = value.type instanceof ArrayType array
                    ? array.length
                    : numeric(value.type).length();
            for (int i = 0; i < length; i++) {
                addScalars(span, element(span, value, i), scalars);
            }
        } else {
            scalars.add(value);
        }
    }

    /** What a chain of members, subscripts and swizzles starts from. */
    public static Expr start(Expr chain) {
        Expr start = chain;
        for (Expr base = base(start); base != null; base = base(base)) {
            start = base;
        }
        return start;
    }

    /** The variable that a chain starts from, if it starts from one. */
    public static @Nullable Variable root(Expr chain) {
        return start(chain) instanceof Expr.Reference reference ? reference.variable : null;
    }

    /** The same chain from another start. */
    public static Expr withStart(Expr chain, Expr start) {
        Expr base = base(chain);
        return base == null ? start : withBase(chain, withStart(base, start));
    }

    /** The same part of another {@link #base}. */
    public static Expr withBase(Expr part, Expr base) {
        if (part instanceof Expr.Member member) {
            return new Expr.Member(member.span, base, member.index);
        }
        if (part instanceof Expr.Index index) {
            return new Expr.Index(index.span, index.type, base, index.index);
        }
        if (part instanceof Expr.Swizzle swizzle) {
            return new Expr.Swizzle(swizzle.span, swizzle.type, base, swizzle.components);
        }
        return new Expr.Contents(part.span, part.type, base);
    }

    /** What a member, a subscript, a swizzle or a buffer's contents is a part of; null for any other node. */
    public static @Nullable Expr base(Expr part) {
        if (part instanceof Expr.Member member) {
            return member.base;
        }
        if (part instanceof Expr.Index index) {
            return index.base;
        }
        if (part instanceof Expr.Swizzle swizzle) {
            return swizzle.base;
        }
        return part instanceof Expr.Contents contents ? contents.object : null;
    }

    /** Whether an expression is a constant or only names storage, so that it costs nothing to evaluate it twice. */
    public static boolean isRepeatable(Expr expression) {
        if (expression instanceof Expr.Index index && !isRepeatable(index.index)) {
            return false;
        }
        Expr base = base(expression);
        return base != null
                ? isRepeatable(base)
                : expression instanceof Expr.Reference || expression instanceof Expr.Constant;
    }

    /** The index of a member, or the value of a constant subscript; -1 for any other node. */
    public static long constantIndex(Expr selection) {
        if (selection instanceof Expr.Member member) {
            return member.index;
        }
        return selection instanceof Expr.Index index && index.index instanceof Expr.Constant constant
                ? constant.components[0]
                : -1;
    }
}
