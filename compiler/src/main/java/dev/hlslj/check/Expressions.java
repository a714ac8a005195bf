package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.BufferLayout;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks an expression by its kind. The result may still have a literal type, which its user converts or settles. */
final class Expressions {
    private final Checker checker;

    /** Templates and default arguments have the same syntax checked again and again, so the source's size is no bound. */
    private int checked;

    Expressions(Checker checker) {
        this.checker = checker;
    }

    Expr check(ExprSyntax syntax, Scope scope) {
        if (++checked > Limits.TOKENS) {
            throw tooMany(syntax.span());
        }
        if (syntax instanceof ExprSyntax.Reference reference) {
            return reference(reference.path(), scope);
        }
        if (syntax instanceof ExprSyntax.Literal literal) {
            return literal(literal);
        }
        if (syntax instanceof ExprSyntax.Member member) {
            return checker.accesses.member(member.span(), check(member.object(), scope), member.member(), scope);
        }
        if (syntax instanceof ExprSyntax.Binary binary) {
            return checker.operators.binary(binary, check(binary.left(), scope), check(binary.right(), scope), scope);
        }
        if (syntax instanceof ExprSyntax.Call call) {
            return checker.calls.check(call, scope);
        }
        if (syntax instanceof ExprSyntax.Assign assign) {
            return assignment(assign, scope);
        }
        if (syntax instanceof ExprSyntax.Index index) {
            return checker.accesses.index(index, scope);
        }
        if (syntax instanceof ExprSyntax.Construct construct) {
            Type type = checker.types.resolve(construct.type(), scope);
            return checker.casts.construct(construct.span(), type, checkAll(construct.arguments(), scope));
        }
        if (syntax instanceof ExprSyntax.Unary unary) {
            return checker.operators.unary(unary.span(), unary.operator(), check(unary.operand(), scope), scope);
        }
        return checkRare(syntax, scope);
    }

    private Diagnostics.Stop tooMany(long span) {
        Reporter.Instantiation within = checker.reporter.instantiation;
        Diagnostics diagnostics = checker.job.diagnostics;
        return within == null
                ? diagnostics.fatal(
                        Problem.SOURCE_TOO_LARGE,
                        span,
                        Limits.TOKENS,
                        "expressions, counting each use of a default argument")
                : diagnostics.fatal(
                        Problem.TOO_MANY_INSTANTIATIONS, within.span(), within.name(), Limits.TOKENS, "expressions");
    }

    private Expr assignment(ExprSyntax.Assign syntax, Scope scope) {
        Expr target = Places.withoutCast(check(syntax.target(), scope));
        if (scope.body != null && syntax.operator() == null && !(target instanceof Expr.Reference)) {
            // Noted before the value, which may write other parts: `v.x = v.y = 0`.
            scope.body.assignments.written(target, false);
        }
        return checker.operators.assign(syntax, target, check(syntax.value(), scope), scope);
    }

    private Expr checkRare(ExprSyntax syntax, Scope scope) {
        long span = syntax.span();
        if (syntax instanceof ExprSyntax.Cast cast) {
            Type type = checker.types.resolve(cast.type(), scope);
            return cast.operand() instanceof ExprSyntax.InitializerList list
                    ? checker.initializers.check(list, type, scope)
                    : checker.casts.cast(span, check(cast.operand(), scope), type);
        }
        if (syntax instanceof ExprSyntax.Conditional choice) {
            return checker.operators.conditional(
                    span,
                    check(choice.condition(), scope),
                    check(choice.then(), scope),
                    check(choice.otherwise(), scope));
        }
        if (syntax instanceof ExprSyntax.Comma comma) {
            Expr left = discarded(comma.left(), scope);
            Expr right = discarded(comma.right(), scope);
            return Reporter.isInvalid(right) ? right : new Expr.Comma(span, left, right);
        }
        if (syntax instanceof ExprSyntax.This) {
            Variable self = scope.self();
            return self == null
                    ? checker.reporter.error(Problem.NEEDS_OBJECT, span, "this")
                    : new Expr.Reference(span, self);
        }
        if (syntax instanceof ExprSyntax.Text text) {
            return new Expr.Text(span, text.value());
        }
        if (syntax instanceof ExprSyntax.SizeOf size) {
            return sizeOf(size, scope);
        }
        if (syntax instanceof ExprSyntax.Declared declared) {
            return checker.variables.inCondition(declared, scope);
        }
        return syntax instanceof ExprSyntax.InitializerList
                ? checker.reporter.error(Problem.MISPLACED_INITIALIZER_LIST, span)
                : Reporter.invalid(span);
    }

    List<Expr> checkAll(List<ExprSyntax> syntax, Scope scope) {
        List<Expr> values = new ArrayList<>(syntax.size());
        for (int i = 0; i < syntax.size(); i++) {
            values.add(check(syntax.get(i), scope));
        }
        return values;
    }

    /** An expression whose context asks for no type. */
    Expr discarded(ExprSyntax syntax, Scope scope) {
        Expr value = Nodes.settle(check(syntax, scope));
        if (HeapElements.isUntyped(value)) {
            return HeapElements.index(value);
        }
        return value instanceof Expr.Text ? Trees.steps(value.span, List.of()) : value;
    }

    /** An integer that must be known at compile time, as {@code what} is. Null after an error. */
    Expr.@Nullable Constant constantInteger(ExprSyntax syntax, String what, Scope scope) {
        Expr value = check(syntax, scope);
        NumericType type = value.type.asNumeric();
        if (value instanceof Expr.Constant constant && type != null && type.componentCount() == 1) {
            double real = type.scalar.toDouble(constant.components[0]);
            if (!type.scalar.isFloat()) {
                return constant;
            }
            if (real == Math.rint(real)) {
                return Nodes.scalar(value.span, Scalar.LITERAL_INT, (long) real);
            }
        }
        notConstant(value, what, "an integer");
        return null;
    }

    void notConstant(Expr value, String what, String kind) {
        if (Reporter.isInvalid(value)) {
            return;
        }
        Report report = checker.reporter.report(Problem.NOT_CONSTANT, value.span, what, kind);
        new RunTimeCause(report).search(value);
    }

    private Expr literal(ExprSyntax.Literal syntax) {
        Scalar type = checker.rules.meaning(syntax.type());
        long value = syntax.value();
        if (type.isFloat()) {
            type = type == Scalar.LITERAL_FLOAT && !checker.rules.realLiteralsAdapt ? Scalar.FLOAT : type;
            value = type.fromDouble(Double.longBitsToDouble(value));
        } else if (type == Scalar.LITERAL_INT && value < 0) {
            type = Scalar.UINT64;
        } else if (type == Scalar.LITERAL_INT && !checker.rules.literalsAdapt && value == (int) value) {
            type = Scalar.INT;
        }
        return Nodes.scalar(syntax.span(), type, value);
    }

    Expr reference(Path path, Scope scope) {
        Symbol symbol = checker.lookup.find(path, Scope.Space.VALUE, scope);
        if (symbol != null) {
            return value(symbol, path, scope);
        }
        String name = checker.lookup.libraryName(path, scope);
        Library.Constant constant = checker.library.constant(name);
        if (constant != null) {
            return new Expr.Constant(path.span(), constant.type(), new long[] {constant.value()});
        }
        if (checker.library.isFunction(name) || Library.isHeap(name)) {
            String kind = Library.isHeap(name) ? "a descriptor heap" : "a function";
            return checker.reporter.error(Problem.NOT_A_VALUE, path.span(), path, kind);
        }
        Symbol type = checker.lookup.find(path, Scope.Space.TYPE, scope);
        if (type == null) {
            checker.lookup.unknown(Problem.UNKNOWN_NAME, path, Scope.Space.VALUE, scope);
        } else if (!(type instanceof Symbol.Invalid)) {
            String kind = type instanceof Symbol.Namespace ? "a namespace" : "a type";
            checker.reporter.report(Problem.NOT_A_VALUE, path.span(), path, kind);
        }
        return Reporter.invalid(path.span());
    }

    /** The value of what a path was found to name. */
    Expr value(Symbol found, Path path, Scope scope) {
        long span = path.span();
        if (found instanceof OverloadSet) {
            Report report = checker.reporter.report(Problem.NOT_A_VALUE, span, path, "a function");
            report.label("to call it, add its arguments in parentheses");
            return Reporter.invalid(span);
        }
        Symbol symbol = checker.instances.apply(found, path, scope);
        if (symbol instanceof Symbol.Value named) {
            return variable(span, named.variable(), scope);
        }
        if (symbol instanceof Symbol.Constant named) {
            return named.value() instanceof Expr.Constant constant ? at(span, constant) : named.value();
        }
        if (symbol instanceof Symbol.Member field) {
            Expr self = implicitObject(field.owner(), scope);
            return self == null
                    ? checker.reporter.error(Problem.NEEDS_OBJECT, span, path)
                    : Accesses.field(span, self, field);
        }
        return Reporter.invalid(span);
    }

    private static Expr variable(long span, Variable variable, Scope scope) {
        if (variable.value != null && variable.storage != Storage.SPECIALIZATION_CONSTANT) {
            return at(span, variable.value);
        }
        Expr.Reference reference = new Expr.Reference(span, variable);
        if (scope.body != null) {
            scope.body.assignments.mentioned(reference);
        }
        return reference;
    }

    private static Expr at(long span, Expr.Constant constant) {
        return new Expr.Constant(span, constant.type, constant.components);
    }

    /** The object of the enclosing method, if it has the members of {@code owner}. */
    static @Nullable Expr implicitObject(StructType owner, Scope scope) {
        Variable self = scope.self();
        return self != null && self.type.isA(owner) ? Trees.reference(self) : null;
    }

    /** The type of an operand that is not evaluated, and so need not have been given a value. */
    Type typeOf(ExprSyntax operand, Scope scope) {
        Assignments assignments = scope.body != null ? scope.body.assignments : new Assignments();
        assignments.unevaluated++;
        Type type = Nodes.settle(check(operand, scope)).type;
        assignments.unevaluated--;
        return type;
    }

    private Expr sizeOf(ExprSyntax.SizeOf syntax, Scope scope) {
        Type type = syntax.operand() instanceof ExprSyntax operand && !checker.types.namesType(operand, scope)
                ? typeOf(operand, scope)
                : checker.types.argument(syntax.operand(), scope);
        if (type.holdsObject()) {
            return checker.reporter.error(Problem.INVALID_OPERAND, syntax.span(), "sizeof", type);
        }
        if (checker.types.complete(type, "the operand of sizeof", syntax.span()) == SimpleType.ERROR) {
            return Reporter.invalid(syntax.span());
        }
        BufferLayout layout = checker.job.layouts.layout(BufferLayout.Rule.SCALAR);
        return Expr.Constant.ofUint(syntax.span(), layout.size(type, Majority.COLUMN_MAJOR));
    }
}
