package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;

/** Makes implicit conversions explicit, and reports those that are impossible or lose components. */
final class Conversions {
    private final Checker checker;

    Conversions(Checker checker) {
        this.checker = checker;
    }

    Expr implicit(Expr value, Type to) {
        Type from = value.type;
        if (from == to) {
            return value;
        }
        if (from == SimpleType.ERROR || to == SimpleType.ERROR) {
            return Reporter.invalid(value.span);
        }
        if (from instanceof NumericType source && to instanceof NumericType target) {
            if (!ConversionRank.shapeConverts(source, target)) {
                return impossible(value, to);
            }
            warnOfTruncation(value, target);
            return Nodes.convert(value, target);
        }
        if (checker.ranks.of(value, to) == ConversionRank.IMPOSSIBLE) {
            return impossible(value, to);
        }
        return checker.casts.cast(value.span, value, to);
    }

    void warnOfTruncation(Expr value, NumericType to) {
        if (value.type.componentCount() > to.componentCount()) {
            NumericType kept = to.with(Trees.numeric(value.type).scalar);
            checker.reporter.report(Problem.IMPLICIT_TRUNCATION, value.span, describe(value), kept.concrete());
        }
    }

    private Expr impossible(Expr value, Type to) {
        Report report = checker.reporter.report(Problem.CANNOT_CONVERT, value.span, describe(value), to);
        if (value.type instanceof NumericType && to instanceof NumericType) {
            report.label("this has " + value.type.componentCount() + " components");
        } else if (Casts.isPossible(value.type, to)) {
            report.label("a cast would allow it: (" + to + ")");
        }
        return Reporter.invalid(value.span);
    }

    /** A value as one bool. */
    Expr condition(Expr value) {
        if (value.type == NumericType.BOOL || Reporter.isInvalid(value)) {
            return value;
        }
        if (Casts.isPointer(value.type)) {
            return checker.casts.cast(value.span, value, NumericType.BOOL);
        }
        NumericType type = value.type.asNumeric();
        if (type != null && type.componentCount() == 1) {
            return Nodes.convert(value, NumericType.BOOL);
        }
        Report report = checker.reporter.report(Problem.INVALID_CONDITION, value.span, describe(value));
        if (type != null) {
            report.label("use any() or all()");
        }
        return Reporter.invalid(value.span);
    }

    /** A value as one integer, of its own type if it has an integer type and otherwise of {@code fallback}. */
    Expr integer(Expr value, NumericType fallback) {
        Expr settled = Nodes.settle(value);
        NumericType type = settled.type.asNumeric();
        if (type == null || !type.scalar.isInteger()) {
            return implicit(settled, fallback);
        }
        return implicit(Nodes.retype(settled, type), type.component());
    }

    /** The data of a {@code ConstantBuffer<T>}, which stands for a {@code T}; any other value itself. */
    static Expr unwrap(Expr value) {
        return value.type instanceof ObjectType object && object.kind.family == ObjectKind.Family.BLOCK
                ? new Expr.Contents(value.span, object.element, value)
                : value;
    }

    /** A value's type as messages give it: users know nothing of literal types. */
    static String describe(Expr value) {
        if (HeapElements.isUntyped(value)) {
            return "descriptor heap element";
        }
        return (value.type instanceof NumericType numeric ? numeric.concrete() : value.type).toString();
    }
}
