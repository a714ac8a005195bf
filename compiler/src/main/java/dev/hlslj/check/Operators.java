package dev.hlslj.check;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives operators their types, by HLSL's usual arithmetic conversions. */
final class Operators {
    private final Checker checker;

    Operators(Checker checker) {
        this.checker = checker;
    }

    Expr unary(long span, UnaryOperator operator, Expr operand, Scope scope) {
        if (Reporter.isInvalid(operand)) {
            return operand;
        }
        if (operator == UnaryOperator.LOGICAL_NOT && Casts.isPointer(operand.type)) {
            return Nodes.unary(span, operator, checker.conversions.condition(operand));
        }
        NumericType type = arithmeticType(operand.type);
        if (type == null) {
            List<Expr> arguments = operator.isPostfix() ? List.of(Expr.Constant.ofInt(span, 0)) : List.of();
            Expr overloaded = checker.calls.operator(span, operator.spelling, operand, arguments, scope);
            if (overloaded != null) {
                return overloaded;
            }
        }
        if (type == null
                || (operator == UnaryOperator.BIT_NOT && type.scalar.isFloat())
                || (operator.writes() && type.scalar == Scalar.BOOL)) {
            return checker.reporter.error(Problem.INVALID_OPERAND, span, operator, Conversions.describe(operand));
        }
        Expr changed = operator.writes() ? Places.changedBy(operand) : null;
        if (changed != null) {
            return new Expr.Comma(span, operand, unary(span, operator, changed, scope));
        }
        if (operator.writes()) {
            return checker.places.write(operand, true, scope)
                    ? new Expr.Unary(span, operand.type, operator, operand)
                    : Reporter.invalid(span);
        }
        Expr value = operand instanceof Expr.Constant ? operand : Nodes.settle(operand);
        Scalar scalar = Trees.numeric(value.type).scalar;
        value = Nodes.convert(value, operator == UnaryOperator.LOGICAL_NOT ? Scalar.BOOL : promoted(scalar));
        return operator == UnaryOperator.PLUS ? value : Nodes.unary(span, operator, value);
    }

    Expr binary(ExprSyntax.Binary syntax, Expr left, Expr right, Scope scope) {
        BinaryOperator operator = syntax.operator();
        if (Reporter.isInvalid(left) || Reporter.isInvalid(right)) {
            return Reporter.invalid(syntax.span());
        }
        if (operator.isLogical() && (Casts.isPointer(left.type) || Casts.isPointer(right.type))) {
            return binary(syntax, testIfPointer(left), testIfPointer(right), scope);
        }
        boolean comparesEnums = operator.isComparison() && left.type == right.type;
        NumericType first = comparesEnums ? left.type.asNumeric() : arithmeticType(left.type);
        NumericType second = comparesEnums ? first : arithmeticType(right.type);
        if (first == null || second == null) {
            Expr overloaded = checker.calls.operator(syntax.span(), operator.spelling, left, List.of(right), scope);
            if (overloaded != null) {
                return overloaded;
            }
            boolean comparesWhole =
                    checker.rules.comparesAggregates && AggregateEquality.applies(operator, left.type, right.type);
            if (!comparesWhole) {
                return invalid(syntax.operatorSpan(), operator.spelling, left, right);
            }
            return checker.types.canSpellOut(left.type, syntax.span())
                    ? AggregateEquality.compare(syntax.span(), operator, left, right)
                    : Reporter.invalid(syntax.span());
        }
        if (operator.isLogical() && checker.rules.shortCircuits) {
            return shortCircuit(syntax.span(), operator, left, right);
        }
        NumericType shape = commonShape(first, second);
        if (shape == null || (takesIntegers(operator) && (first.scalar.isFloat() || second.scalar.isFloat()))) {
            return invalid(syntax.operatorSpan(), operator.spelling, left, right);
        }
        Scalar scalar = operandScalar(operator, first.scalar, second.scalar);
        boolean folds = left instanceof Expr.Constant && right instanceof Expr.Constant;
        if (scalar.isLiteral() && !(folds && second.scalar.isLiteral())) {
            return binary(syntax, Nodes.settle(left), Nodes.settle(right), scope);
        }
        NumericType type = operator.isLogical() && first.isScalar() && shape.componentCount() == 1
                ? NumericType.BOOL
                : shape.with(scalar);
        boolean scales = !operator.isComparison() && !operator.isLogical() && !takesIntegers(operator);
        Expr leftOperand = operand(left, type, scales);
        Expr rightOperand = operator.isShift() ? shiftCount(right, type) : operand(right, type, scales);
        NumericType result = operator.isComparison() ? type.with(Scalar.BOOL) : type;
        return Nodes.binary(syntax.span(), result, operator, leftOperand, rightOperand);
    }

    private Expr testIfPointer(Expr operand) {
        return Casts.isPointer(operand.type) ? checker.conversions.condition(operand) : operand;
    }

    private static Scalar operandScalar(BinaryOperator operator, Scalar left, Scalar right) {
        if (operator.isLogical()) {
            return Scalar.BOOL;
        }
        Scalar common = operator.isShift() ? left : commonScalar(left, right);
        return operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL ? common : promoted(common);
    }

    /** Converts an operand. Where the operator {@code scales}, a scalar stays one beside a vector or a matrix. */
    private Expr operand(Expr value, NumericType type, boolean scales) {
        if (value.type == type) {
            return value;
        }
        if (scales && value.type.componentCount() == 1 && (type.componentCount() > 1 || isScalar(value))) {
            return Nodes.convert(value, type.component());
        }
        checker.conversions.warnOfTruncation(value, type);
        return Nodes.convert(value, type);
    }

    private static boolean isScalar(Expr value) {
        return Trees.numeric(value.type).isScalar();
    }

    /** A count's sign does not matter, so it keeps its own. */
    private Expr shiftCount(Expr count, NumericType shifted) {
        Scalar own = Trees.numeric(count.type).scalar;
        boolean keeps = (own == Scalar.INT || own == Scalar.UINT) && shifted.scalar.bits == own.bits;
        return operand(count, keeps ? shifted.with(own) : shifted, true);
    }

    private Expr shortCircuit(long span, BinaryOperator operator, Expr left, Expr right) {
        boolean and = operator == BinaryOperator.LOGICAL_AND;
        Expr wide = left.type.componentCount() > 1 ? left : right;
        if (wide.type.componentCount() > 1) {
            return checker.reporter.error(
                    Problem.VECTOR_LOGIC, wide.span, operator, Conversions.describe(wide), and ? "and" : "or");
        }
        Expr first = Nodes.convert(left, NumericType.BOOL);
        Expr second = Nodes.convert(right, NumericType.BOOL);
        if (right instanceof Expr.Reference && !(first instanceof Expr.Constant)) {
            return Nodes.binary(span, NumericType.BOOL, operator, first, second);
        }
        Expr decided = Nodes.scalar(span, Scalar.BOOL, and ? 0 : 1);
        return Nodes.conditional(span, first, and ? second : decided, and ? decided : second, true);
    }

    Expr assign(ExprSyntax.Assign syntax, Expr target, Expr value, Scope scope) {
        BinaryOperator operator = syntax.operator();
        long span = syntax.span();
        Expr changed = Places.changedBy(target);
        if (changed != null) {
            return new Expr.Comma(span, target, assign(syntax, changed, value, scope));
        }
        if (operator != null && target.type instanceof StructType && !Reporter.isInvalid(value)) {
            Expr overloaded = checker.calls.operator(span, operator.spelling + "=", target, List.of(value), scope);
            if (overloaded != null) {
                return overloaded;
            }
        }
        if (Reporter.isInvalid(target)
                || !checker.places.write(target, operator != null, scope)
                || Reporter.isInvalid(value)) {
            return Reporter.invalid(span);
        }
        if (operator == null) {
            Expr converted = checker.conversions.implicit(value, target.type);
            return Reporter.isInvalid(converted) ? converted : Trees.assign(span, target, converted);
        }
        NumericType to = arithmeticType(target.type);
        NumericType from = arithmeticType(value.type);
        if (to == null
                || from == null
                || !ConversionRank.shapeConverts(from, to)
                || (takesIntegers(operator) && (to.scalar.isFloat() || from.scalar.isFloat()))) {
            return invalid(syntax.operatorSpan(), operator.spelling + "=", target, value);
        }
        NumericType computed = to.with(compoundScalar(operator, to.scalar, from.scalar));
        return new Expr.Assign(span, operator, target, operand(value, computed, true));
    }

    /** The type that a compound assignment computes in: the target's own wherever that gives the same result. */
    private static Scalar compoundScalar(BinaryOperator operator, Scalar target, Scalar value) {
        Scalar common = operandScalar(operator, target, value);
        boolean wraps = target.isInteger()
                && common.isInteger()
                && operator != BinaryOperator.DIVIDE
                && operator != BinaryOperator.REMAINDER;
        return wraps || common.stored() == target.stored() ? target : common;
    }

    Expr conditional(long span, Expr condition, Expr whenTrue, Expr whenFalse) {
        if (Reporter.isInvalid(condition) || Reporter.isInvalid(whenTrue) || Reporter.isInvalid(whenFalse)) {
            return Reporter.invalid(span);
        }
        boolean shortCircuits = checker.rules.shortCircuits;
        NumericType test = condition.type.asNumeric();
        boolean perComponent = test != null && test.componentCount() > 1;
        if (perComponent && shortCircuits) {
            return checker.reporter.error(
                    Problem.VECTOR_LOGIC, condition.span, "?:", Conversions.describe(condition), "select");
        }
        NumericType first = arithmeticType(whenTrue.type);
        NumericType second = arithmeticType(whenFalse.type);
        if (first == null || second == null || (whenTrue.type instanceof EnumType a && a == whenFalse.type)) {
            return chooseWhole(span, checker.conversions.condition(condition), whenTrue, whenFalse);
        }
        NumericType shape = commonShape(first, second);
        if (shape != null && test != null && perComponent) {
            shape = commonShape(shape, test);
        }
        if (shape == null) {
            return invalid(span, "?:", whenTrue, whenFalse);
        }
        NumericType type = shape.with(commonScalar(first.scalar, second.scalar));
        Expr chooser = perComponent
                ? operand(condition, type.with(Scalar.BOOL), false)
                : checker.conversions.condition(condition);
        if (Reporter.isInvalid(chooser)) {
            return chooser;
        }
        boolean staysLiteral = checker.rules.literalsAdapt && first.isScalar() && second.isScalar() && !perComponent;
        if (type.scalar.isLiteral() && !staysLiteral) {
            return conditional(span, condition, Nodes.settle(whenTrue), Nodes.settle(whenFalse));
        }
        return Nodes.conditional(
                span, chooser, operand(whenTrue, type, false), operand(whenFalse, type, false), shortCircuits);
    }

    /** A choice between structs, arrays, objects, enums or calls that give nothing. */
    private Expr chooseWhole(long span, Expr condition, Expr whenTrue, Expr whenFalse) {
        if (HeapElements.isUntyped(whenTrue) && HeapElements.isUntyped(whenFalse) && !Reporter.isInvalid(condition)) {
            Expr index = Nodes.conditional(
                    span,
                    condition,
                    HeapElements.index(whenTrue),
                    HeapElements.index(whenFalse),
                    checker.rules.shortCircuits);
            return HeapElements.untyped(span, index);
        }
        Type type = whenTrue.type;
        if (checker.ranks.of(whenFalse, type) == ConversionRank.IMPOSSIBLE) {
            type = whenFalse.type;
        }
        if (type == SimpleType.STRING
                || checker.ranks.of(whenTrue, type) == ConversionRank.IMPOSSIBLE
                || checker.ranks.of(whenFalse, type) == ConversionRank.IMPOSSIBLE) {
            return invalid(span, "?:", whenTrue, whenFalse);
        }
        Expr first = checker.conversions.implicit(whenTrue, type);
        Expr second = checker.conversions.implicit(whenFalse, type);
        return Reporter.isInvalid(condition) || Reporter.isInvalid(first) || Reporter.isInvalid(second)
                ? Reporter.invalid(span)
                : Nodes.conditional(span, condition, first, second, checker.rules.shortCircuits);
    }

    private Expr invalid(long span, String operator, Expr left, Expr right) {
        return checker.reporter.error(
                Problem.INVALID_OPERANDS, span, operator, Conversions.describe(left), Conversions.describe(right));
    }

    /** The numeric type as which a value takes part in arithmetic. An {@code enum class} has none. */
    private static @Nullable NumericType arithmeticType(Type type) {
        return type instanceof EnumType enumeration && enumeration.scoped ? null : type.asNumeric();
    }

    private static boolean takesIntegers(BinaryOperator operator) {
        return operator.isBitwise() || operator.isShift();
    }

    private static Scalar promoted(Scalar scalar) {
        return scalar == Scalar.BOOL ? Scalar.INT : scalar;
    }

    /** A literal yields to a type of its family, and is 32 bits beside others. */
    private static Scalar commonScalar(Scalar left, Scalar right) {
        Scalar higher = left.higher(right);
        return left.isLiteral() && right.isLiteral() ? higher : higher.concrete();
    }

    /** The shape that both operands take, in the scalar type of either; null if there is none. */
    private static @Nullable NumericType commonShape(NumericType left, NumericType right) {
        if (left == right || right.isScalar()) {
            return left;
        }
        if (left.componentCount() == 1) {
            return right;
        }
        if (right.componentCount() == 1) {
            return left;
        }
        if (left.isMatrix() && right.isMatrix()) {
            return NumericType.matrix(
                    left.scalar, Math.min(left.rows, right.rows), Math.min(left.columns, right.columns));
        }
        if (ConversionRank.shapeConverts(right, left)) {
            return left;
        }
        return ConversionRank.shapeConverts(left, right) ? right : null;
    }
}
