package dev.hlslj.check;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.Arrays;
import java.util.List;

/** Makes nodes whose operands are known to fit, and folds them where those are constants. */
final class Nodes {
    private Nodes() {}

    static Expr.Constant zero(long span, Type type) {
        return new Expr.Constant(span, type, new long[type.componentCount()]);
    }

    static Expr.Constant scalar(long span, Scalar type, long value) {
        return new Expr.Constant(span, NumericType.scalar(type), new long[] {value});
    }

    /** The same value under a type that is stored alike, as an enum and its underlying type are. */
    static Expr retype(Expr value, Type type) {
        if (value.type == type) {
            return value;
        }
        return value instanceof Expr.Constant constant
                ? new Expr.Constant(value.span, type, constant.components)
                : new Expr.Convert(value.span, type, value);
    }

    /** A numeric or enum value in another scalar type. */
    static Expr convert(Expr value, Scalar scalar) {
        NumericType from = Trees.numeric(value.type);
        if (from.scalar.isLiteral() && value instanceof Expr.Conditional choice) {
            Expr whenTrue = convert(choice.whenTrue, scalar);
            Expr whenFalse = convert(choice.whenFalse, scalar);
            return new Expr.Conditional(
                    choice.span, from.with(scalar), choice.condition, whenTrue, whenFalse, choice.shortCircuit);
        }
        return from.scalar == scalar ? retype(value, from) : Trees.convert(value, scalar);
    }

    /** A numeric or enum value converted, and then repeated or truncated. */
    static Expr convert(Expr value, NumericType type) {
        if (value.type == type) {
            return value;
        }
        Expr converted = convert(value, type.scalar);
        if (converted.type == type) {
            return converted;
        }
        if (!(converted instanceof Expr.Constant constant)) {
            return new Expr.Construct(value.span, type, List.of(converted));
        }
        NumericType from = (NumericType) constant.type;
        boolean corner = from.isMatrix() && type.isMatrix();
        long[] components = new long[type.componentCount()];
        for (int i = 0; i < components.length; i++) {
            int source = corner ? i / type.columns * from.columns + i % type.columns : i;
            components[i] = constant.components[from.componentCount() == 1 ? 0 : source];
        }
        return new Expr.Constant(value.span, type, components);
    }

    /** The result of a conversion that the user wrote out, at the place of all that they wrote. */
    static Expr written(long span, Expr converted) {
        if (converted instanceof Expr.Constant constant) {
            return new Expr.Constant(span, constant.type, constant.components);
        }
        return converted instanceof Expr.Construct construct
                ? new Expr.Construct(span, construct.type, construct.arguments)
                : converted;
    }

    /** Gives a literal the type that it has where nothing asks for another. */
    static Expr settle(Expr value) {
        if (!(value.type instanceof NumericType type) || !type.scalar.isLiteral()) {
            return value;
        }
        return convert(value, type.scalar == Scalar.LITERAL_FLOAT ? Scalar.FLOAT : narrowestInteger(value));
    }

    private static Scalar narrowestInteger(Expr literal) {
        if (literal instanceof Expr.Conditional choice) {
            return narrowestInteger(choice.whenTrue).higher(narrowestInteger(choice.whenFalse));
        }
        long value = ((Expr.Constant) literal).components[0];
        return value == (int) value ? Scalar.INT : value >>> 32 == 0 ? Scalar.UINT : Scalar.INT64;
    }

    /** A value from arguments that have exactly its components, in their own types. */
    static Expr construct(long span, Type type, List<Expr> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            if (!(arguments.get(i) instanceof Expr.Constant)) {
                return new Expr.Construct(span, type, arguments);
            }
        }
        long[] components = new long[type.componentCount()];
        int next = 0;
        for (int i = 0; i < arguments.size(); i++) {
            long[] part = ((Expr.Constant) arguments.get(i)).components;
            System.arraycopy(part, 0, components, next, part.length);
            if (type instanceof StructType struct && struct.fields.get(i).isBitField()) {
                components[next] = fitted(struct.fields.get(i), part[0]);
            }
            next += part.length;
        }
        return new Expr.Constant(span, type, components);
    }

    private static long fitted(Field bitField, long value) {
        int spare = Long.SIZE - bitField.bitWidth;
        return Trees.numeric(bitField.type).scalar.isSigned() ? value << spare >> spare : value << spare >>> spare;
    }

    static Expr member(long span, Expr base, int index) {
        if (!(base instanceof Expr.Constant constant)) {
            return new Expr.Member(span, base, index);
        }
        List<Field> fields = ((StructType) base.type).fields;
        int start = 0;
        for (int i = 0; i < index; i++) {
            start += fields.get(i).type.componentCount();
        }
        return slice(span, constant, fields.get(index).type, start);
    }

    /** An array's element, a matrix's row or a vector's component. A constant index is in range. */
    static Expr element(long span, Expr base, Expr index) {
        if (base instanceof Expr.Constant constant && index instanceof Expr.Constant position) {
            Type type = base.type instanceof ArrayType array ? array.element : ((NumericType) base.type).element();
            return slice(span, constant, type, (int) position.components[0] * type.componentCount());
        }
        return Trees.element(span, settle(base), index);
    }

    static Expr element(long span, Expr base, int index) {
        return element(span, base, Expr.Constant.ofInt(span, index));
    }

    private static Expr slice(long span, Expr.Constant whole, Type type, int start) {
        return new Expr.Constant(
                span, type, Arrays.copyOfRange(whole.components, start, start + type.componentCount()));
    }

    static Expr unary(long span, UnaryOperator operator, Expr operand) {
        if (!(operand instanceof Expr.Constant constant)) {
            return new Expr.Unary(span, operand.type, operator, operand);
        }
        Scalar scalar = ((NumericType) operand.type).scalar;
        long[] components = new long[constant.components.length];
        for (int i = 0; i < components.length; i++) {
            components[i] = operator.apply(scalar, constant.components[i]);
        }
        return new Expr.Constant(span, operand.type, components);
    }

    static Expr binary(long span, NumericType type, BinaryOperator operator, Expr left, Expr right) {
        if (!(left instanceof Expr.Constant first && right instanceof Expr.Constant second)) {
            return new Expr.Binary(span, type, operator, left, right);
        }
        Scalar scalar = ((NumericType) left.type).scalar;
        long[] components = new long[type.componentCount()];
        for (int i = 0; i < components.length; i++) {
            components[i] = operator.apply(scalar, component(first, i), component(second, i));
        }
        return new Expr.Constant(span, type, components);
    }

    static Expr conditional(long span, Expr condition, Expr whenTrue, Expr whenFalse, boolean shortCircuit) {
        if (condition instanceof Expr.Constant test) {
            if (whenTrue instanceof Expr.Constant first && whenFalse instanceof Expr.Constant second) {
                long[] components = new long[first.components.length];
                for (int i = 0; i < components.length; i++) {
                    components[i] = (component(test, i) != 0 ? first : second).components[i];
                }
                return new Expr.Constant(span, first.type, components);
            }
            if (shortCircuit) {
                return test.components[0] != 0 ? whenTrue : whenFalse;
            }
        }
        return new Expr.Conditional(span, whenTrue.type, condition, whenTrue, whenFalse, shortCircuit);
    }

    private static long component(Expr.Constant constant, int index) {
        long[] components = constant.components;
        return components[components.length == 1 ? 0 : index];
    }

    /** The assignment that gives a variable its first value. */
    static Expr initialization(Variable variable, Expr value) {
        return Trees.assign(variable.span, new Expr.Reference(variable.span, variable), value);
    }

    /** Evaluates {@code first} for its effects, if it can have any, and then {@code value}. */
    static Expr after(Expr first, Expr value) {
        return Trees.isRepeatable(first) ? value : new Expr.Comma(value.span, settle(first), settle(value));
    }
}
