package dev.hlslj.tree;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression. Nodes are immutable, so a subtree may be used twice; it is then evaluated twice.
 *
 * <p>Every conversion is a node, and operands have the types that their operator takes, with these exceptions: a
 * scalar may meet a vector or a matrix in arithmetic, and until lowering an {@code out} argument keeps its own type.
 * No node that leaves the checker has a literal type. An enum counts as its underlying type.
 *
 * <p>Nodes are classes and not records, because every phase asks for a node's type. Through an interface those calls
 * took a fiftieth of a job.
 */
public abstract sealed class Expr {
    public final long span;
    public final Type type;

    private Expr(long span, Type type) {
        this.span = span;
        this.type = type;
    }

    public abstract <R> R accept(Visitor<R> visitor);

    /** A value known at compile time: every scalar in order, a matrix's row by row, as {@link Scalar} encodes them. */
    public static final class Constant extends Expr {
        public final long[] components;

        public Constant(long span, Type type, long[] components) {
            super(span, type);
            this.components = components;
        }

        public static Constant ofInt(long span, int value) {
            return new Constant(span, NumericType.INT, new long[] {value});
        }

        public static Constant ofUint(long span, int value) {
            return new Constant(span, NumericType.UINT, new long[] {Integer.toUnsignedLong(value)});
        }

        /** The same number in every component. */
        public static Constant filled(long span, NumericType type, double value) {
            long[] components = new long[type.componentCount()];
            Arrays.fill(components, type.scalar.fromDouble(value));
            return new Constant(span, type, components);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }
    }

    /** A string, which only {@code printf} takes. */
    public static final class Text extends Expr {
        public final String value;

        public Text(long span, String value) {
            super(span, SimpleType.STRING);
            this.value = value;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.text(this);
        }
    }

    public static final class Reference extends Expr {
        public final Variable variable;

        public Reference(long span, Variable variable) {
            super(span, variable.type);
            this.variable = variable;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reference(this);
        }
    }

    /** The data in a buffer, a patch or behind a buffer pointer: {@code buffer[i]} indexes the buffer's contents. */
    public static final class Contents extends Expr {
        public final Expr object;

        public Contents(long span, Type type, Expr object) {
            super(span, type);
            this.object = object;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.contents(this);
        }
    }

    /** The field of a struct with this index. */
    public static final class Member extends Expr {
        public final Expr base;
        public final int index;

        public Member(long span, Expr base, int index) {
            super(span, ((StructType) base.type).fields.get(index).type);
            this.base = base;
            this.index = index;
        }

        public Field field() {
            return ((StructType) base.type).fields.get(index);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.member(this);
        }
    }

    /** An array's element, a matrix's row or a vector's component. A swizzle of one component is one of these. */
    public static final class Index extends Expr {
        public final Expr base;
        public final Expr index;

        public Index(long span, Type type, Expr base, Expr index) {
            super(span, type);
            this.base = base;
            this.index = index;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.index(this);
        }
    }

    /** Several components of a vector or a matrix. A matrix's are numbered row by row. */
    public static final class Swizzle extends Expr {
        public final Expr base;
        public final int[] components;

        public Swizzle(long span, Type type, Expr base, int[] components) {
            super(span, type);
            this.base = base;
            this.components = components;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.swizzle(this);
        }
    }

    public static final class Unary extends Expr {
        public final UnaryOperator operator;
        public final Expr operand;

        public Unary(long span, Type type, UnaryOperator operator, Expr operand) {
            super(span, type);
            this.operator = operator;
            this.operand = operand;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.unary(this);
        }
    }

    /** Component by component. Both operands are evaluated: a short-circuit operator is a {@link Conditional}. */
    public static final class Binary extends Expr {
        public final BinaryOperator operator;
        public final Expr left;
        public final Expr right;

        public Binary(long span, Type type, BinaryOperator operator, Expr left, Expr right) {
            super(span, type);
            this.operator = operator;
            this.left = left;
            this.right = right;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.binary(this);
        }
    }

    /**
     * An assignment, or with an operator a compound one. A compound assignment computes in the scalar type of
     * {@code value}; where that is not the target's, the target is converted to it and the result converted back.
     */
    public static final class Assign extends Expr {
        public final @Nullable BinaryOperator operator;
        public final Expr target;
        public final Expr value;

        public Assign(long span, @Nullable BinaryOperator operator, Expr target, Expr value) {
            super(span, target.type);
            this.operator = operator;
            this.target = target;
            this.value = value;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.assign(this);
        }
    }

    /**
     * {@code ?:}. The condition is a bool, or has the result's shape and then chooses each component.
     */
    public static final class Conditional extends Expr {
        public final Expr condition;
        public final Expr whenTrue;
        public final Expr whenFalse;

        /** Whether only the chosen operand is evaluated. */
        public final boolean shortCircuit;

        public Conditional(long span, Type type, Expr condition, Expr whenTrue, Expr whenFalse, boolean shortCircuit) {
            super(span, type);
            this.condition = condition;
            this.whenTrue = whenTrue;
            this.whenFalse = whenFalse;
            this.shortCircuit = shortCircuit;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.conditional(this);
        }
    }

    /** The same shape in another scalar type. */
    public static final class Convert extends Expr {
        public final Expr operand;

        public Convert(long span, Type type, Expr operand) {
            super(span, type);
            this.operand = operand;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.convert(this);
        }
    }

    /**
     * A struct or an array from one argument for each field or element, or a numeric value from the components of
     * its arguments, which have its scalar type. A lone numeric argument may also be one component to repeat, or be
     * too large: a vector keeps its first components, and a matrix made from a larger matrix its upper left corner.
     */
    public static final class Construct extends Expr {
        public final List<Expr> arguments;

        public Construct(long span, Type type, List<Expr> arguments) {
            super(span, type);
            this.arguments = arguments;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.construct(this);
        }
    }

    /** A call with one argument for each parameter, default values included. */
    public static final class Call extends Expr {
        public final Function function;
        public final List<Expr> arguments;

        public Call(long span, Function function, List<Expr> arguments) {
            super(span, function.returnType);
            this.function = function;
            this.arguments = arguments;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.call(this);
        }
    }

    /** A built-in function, or a method whose object is the first argument. Lowering leaves only primitives. */
    public static final class IntrinsicCall extends Expr {
        public final Intrinsic intrinsic;
        public final List<Expr> arguments;

        public IntrinsicCall(long span, Type type, Intrinsic intrinsic, List<Expr> arguments) {
            super(span, type);
            this.intrinsic = intrinsic;
            this.arguments = arguments;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.intrinsicCall(this);
        }
    }

    /** The comma operator. */
    public static final class Comma extends Expr {
        public final Expr left;
        public final Expr right;

        public Comma(long span, Expr left, Expr right) {
            super(span, right.type);
            this.left = left;
            this.right = right;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.comma(this);
        }
    }

    /** Generated steps, evaluated in order. Unless the type is void, the last one gives the value. */
    public static final class Sequence extends Expr {
        public final List<Expr> steps;

        public Sequence(long span, Type type, List<Expr> steps) {
            super(span, type);
            this.steps = steps;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sequence(this);
        }
    }

    /** One method for each kind of expression. */
    public abstract static class Visitor<R> {
        public abstract R constant(Constant constant);

        public abstract R text(Text text);

        public abstract R reference(Reference reference);

        public abstract R contents(Contents contents);

        public abstract R member(Member member);

        public abstract R index(Index index);

        public abstract R swizzle(Swizzle swizzle);

        public abstract R unary(Unary unary);

        public abstract R binary(Binary binary);

        public abstract R assign(Assign assign);

        public abstract R conditional(Conditional conditional);

        public abstract R convert(Convert convert);

        public abstract R construct(Construct construct);

        public abstract R call(Call call);

        public abstract R intrinsicCall(IntrinsicCall call);

        public abstract R comma(Comma comma);

        public abstract R sequence(Sequence sequence);
    }
}
