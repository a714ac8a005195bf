package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Casts and constructors. */
final class Casts {
    private static final NumericType ADDRESS = NumericType.scalar(Scalar.UINT64);

    private final Checker checker;

    Casts(Checker checker) {
        this.checker = checker;
    }

    /** Whether data of one type can be cast to another. */
    static boolean isPossible(Type from, Type to) {
        if (from instanceof NumericType source && to instanceof NumericType target) {
            return ConversionRank.shapeConverts(source, target);
        }
        boolean splat = from.asNumeric() != null && from.componentCount() == 1;
        return isData(from) && isData(to) && (splat || from.componentCount() >= to.componentCount());
    }

    private static boolean isData(Type type) {
        return type.asNumeric() != null || ConversionRank.isAggregate(type);
    }

    Expr cast(long span, Expr operand, Type to) {
        if (operand.type == to) {
            return operand;
        }
        if (Reporter.isInvalid(operand) || to == SimpleType.ERROR) {
            return Reporter.invalid(span);
        }
        if (to instanceof ObjectType object) {
            return toObject(span, operand, object);
        }
        Expr value = Conversions.unwrap(operand);
        Type from = value.type;
        if (to == SimpleType.VOID && !HeapElements.isUntyped(value)) {
            return Trees.steps(span, List.of(Nodes.settle(value)));
        }
        if (isPointer(from) && to instanceof NumericType target) {
            return Nodes.convert(new Expr.Convert(span, ADDRESS, value), target);
        }
        if (from instanceof StructType && from.isA(to)) {
            return Structs.upcast(value, to);
        }
        if (!isPossible(from, to)) {
            return impossible(span, value, to);
        }
        NumericType target = to.asNumeric();
        if (target != null && from.asNumeric() != null) {
            return Nodes.written(span, Nodes.retype(Nodes.convert(value, target), to));
        }
        if (checker.types.complete(to, "the result of a cast", span) == SimpleType.ERROR
                || !checker.types.canSpellOut(from, span)
                || !checker.types.canSpellOut(to, span)) {
            return Reporter.invalid(span);
        }
        if (from.componentCount() == 1 && from.asNumeric() != null) {
            return splat(span, value, to);
        }
        return Flattening.cast(checker, span, value, to);
    }

    private Expr toObject(long span, Expr value, ObjectType to) {
        if (HeapElements.isUntyped(value) && to.kind.isResource()) {
            return HeapElements.typed(value, to);
        }
        if (isPointer(to) && value.type instanceof NumericType from && from.componentCount() == 1) {
            return new Expr.Convert(span, to, Nodes.convert(value, ADDRESS));
        }
        return checker.ranks.of(value, to) == ConversionRank.IMPOSSIBLE
                ? impossible(span, value, to)
                : new Expr.Convert(span, to, value);
    }

    static boolean isPointer(Type type) {
        return type instanceof ObjectType object && object.kind == ObjectKind.BUFFER_POINTER;
    }

    private Expr impossible(long span, Expr value, Type to) {
        return checker.reporter.error(Problem.CANNOT_CAST, span, Conversions.describe(value), to);
    }

    /** Zero in every component of plain data. */
    static Expr zero(long span, Type type) {
        return filled(span, Expr.Constant.ofInt(span, 0), type);
    }

    /** One number in every component of an aggregate. */
    private static Expr splat(long span, Expr value, Type to) {
        Expr scalar = Nodes.convert(value, Trees.numeric(value.type).component());
        if (scalar instanceof Expr.Constant || scalar instanceof Expr.Reference) {
            return filled(span, scalar, to);
        }
        Expr settled = Nodes.settle(scalar);
        Expr copy = Trees.temporary(span, "scalarCopy", settled.type);
        return new Expr.Comma(span, Trees.assign(span, copy, settled), filled(span, copy, to));
    }

    private static Expr filled(long span, Expr scalar, Type type) {
        if (type instanceof StructType struct) {
            List<Expr> fields = new ArrayList<>(struct.fields.size());
            for (Field field : struct.fields) {
                fields.add(field.isBitField() ? BitFields.extract(scalar, field) : filled(span, scalar, field.type));
            }
            return Nodes.construct(span, type, fields);
        }
        if (type instanceof ArrayType array && !array.isUnsized()) {
            return Nodes.construct(span, type, Collections.nCopies(array.length, filled(span, scalar, array.element)));
        }
        if (isPointer(type)) {
            return new Expr.Convert(span, type, Nodes.convert(scalar, ADDRESS));
        }
        NumericType numeric = type.asNumeric();
        if (numeric == null) {
            // No number stands for a resource: `(Material)0` leaves its textures unset.
            return Trees.temporary(span, "unset", type);
        }
        Expr component = Nodes.convert(scalar, numeric.scalar);
        return numeric.isScalar()
                ? Nodes.retype(component, type)
                : Nodes.construct(span, type, Collections.nCopies(numeric.componentCount(), component));
    }

    /** {@code T(a, b)}. With one argument it is a cast, where that is possible. */
    Expr construct(long span, Type type, List<Expr> arguments) {
        if (arguments.size() == 1 && !(type instanceof ArrayType array && array.isUnsized())) {
            Expr value = arguments.get(0);
            boolean isList = isPointer(value.type)
                    ? type instanceof StructType
                    : isData(value.type) && isData(type) && !isPossible(value.type, type);
            if (!isList) {
                return cast(span, value, type);
            }
        }
        return checker.initializers.fromValues(span, type, arguments);
    }
}
