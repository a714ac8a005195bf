package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.Specifiers;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a template's arguments: those that are given, those that the types of a call or an instance imply, and the
 * defaults.
 *
 * <p>A pattern that does not match implies nothing. Whoever asks then finds that the result does not fit.
 */
final class Deduction {
    private final Checker checker;
    private final Template.Source source;
    private final List<DeclSyntax.TemplateParameter> parameters;
    private final @Nullable Symbol[] values;

    /** Whether a value came from a literal, and so yields to any other. */
    private final boolean[] fromLiteral;

    private int given;

    /** Why there are no arguments, in words that follow the template's name. */
    @Nullable
    String failure;

    /** Whether an argument was wrong, and has been reported. */
    private boolean invalid;

    Deduction(Checker checker, Template.Source source) {
        this.checker = checker;
        this.source = source;
        this.parameters = source.syntax().parameters();
        this.values = new Symbol[parameters.size()];
        this.fromLiteral = new boolean[parameters.size()];
    }

    /** Takes the arguments that stand in angle brackets in {@code scope}. */
    void give(List<TemplateArgument> arguments, Scope scope) {
        if (arguments.size() > values.length) {
            failure = "takes at most " + values.length + " template arguments, not " + arguments.size();
            return;
        }
        for (; given < arguments.size(); given++) {
            values[given] = evaluate(arguments.get(given), parameters.get(given), scope);
        }
    }

    private @Nullable Symbol evaluate(TemplateArgument argument, DeclSyntax.TemplateParameter parameter, Scope scope) {
        if (parameter.valueType() == null) {
            Type type = checker.types.argument(argument, scope);
            invalid |= type == SimpleType.ERROR;
            Majority majority = argument instanceof TypeSyntax.Qualified qualified
                    ? qualified.specifiers().majority()
                    : Majority.INHERITED;
            return new Symbol.TypeName(argument.span(), type, majority, false);
        }
        Expr.Constant value = checker.types.value(argument, "this template argument", scope);
        invalid |= value == null;
        return value == null ? null : new Symbol.Constant(argument.span(), value);
    }

    /** Matches a function's parameter against an argument's type. */
    void match(DeclSyntax.Parameter parameter, Type argument) {
        matchArray(parameter.specifiers().type(), parameter.declarator().sizes(), argument);
    }

    /** Matches a function's result against that of a specialization. */
    void matchResult(Specifiers result, Type actual) {
        match(result.type(), actual);
    }

    /** Matches the arguments of a specialization, or of a parameter's type, against an instance's. */
    void match(List<TemplateArgument> patterns, TemplateArguments actual) {
        for (int i = 0; i < patterns.size() && i < actual.values.length; i++) {
            if (actual.values[i] instanceof Symbol.TypeName name) {
                match(patterns.get(i), name.type());
            } else {
                imply(patterns.get(i), actual.values[i], false);
            }
        }
    }

    private void match(TemplateArgument pattern, Type actual) {
        if (parameterIndex(pattern, parameters) >= 0) {
            Type type = actual instanceof NumericType numeric ? numeric.concrete() : actual;
            imply(pattern, new Symbol.TypeName(pattern.span(), type), type != actual);
        } else if (pattern instanceof TypeSyntax.Qualified qualified) {
            match(qualified.specifiers().type(), actual);
        } else if (pattern instanceof TypeSyntax.Array array) {
            matchArray(array.element(), array.sizes(), actual);
        } else if (pattern instanceof TypeSyntax.Vector vector
                && actual instanceof NumericType type
                && !type.isMatrix()) {
            matchParts(vector.arguments(), type.component(), type.columns);
        } else if (pattern instanceof TypeSyntax.Matrix matrix
                && actual instanceof NumericType type
                && type.isMatrix()) {
            matchParts(matrix.arguments(), type.component(), type.rows, type.columns);
        } else if (pattern instanceof TypeSyntax.Resource resource && actual instanceof ObjectType object) {
            if (object.kind == ObjectKind.RAY_QUERY && !resource.arguments().isEmpty()) {
                implyNumber(resource.arguments().get(0), object.count);
            } else if (object.kind == resource.kind()) {
                matchParts(resource.arguments(), object.element, object.count);
            }
        } else if (pattern instanceof TypeSyntax.Named named && actual instanceof StructType struct) {
            matchInstance(named.path(), struct);
        }
    }

    private void matchArray(TypeSyntax element, List<TypeSyntax.ArraySize> sizes, Type actual) {
        Type type = actual;
        for (TypeSyntax.ArraySize size : sizes) {
            if (!(type instanceof ArrayType array)) {
                return;
            }
            if (size.length() != null) {
                implyNumber(size.length(), array.length);
            }
            type = array.element;
        }
        match(element, type);
    }

    private void matchParts(List<TemplateArgument> patterns, Type element, int... numbers) {
        if (!patterns.isEmpty()) {
            match(patterns.get(0), element);
        }
        for (int i = 1; i < patterns.size() && i <= numbers.length; i++) {
            implyNumber(patterns.get(i), numbers[i - 1]);
        }
    }

    private void matchInstance(Path pattern, StructType struct) {
        StructInfo info = checker.structs.info(struct);
        if (pattern.arguments() == null) {
            return;
        }
        if (info.template != null && info.arguments != null && info.template.name == pattern.name()) {
            match(pattern.arguments(), info.arguments);
            return;
        }
        StructType base = struct.base();
        if (base != null) {
            matchInstance(pattern, base);
        }
    }

    private void implyNumber(TemplateArgument pattern, int number) {
        imply(pattern, new Symbol.Constant(pattern.span(), Expr.Constant.ofInt(pattern.span(), number)), false);
    }

    private void imply(TemplateArgument pattern, Symbol value, boolean literal) {
        int index = parameterIndex(pattern, parameters);
        if (index < given || (parameters.get(index).valueType() == null) != (value instanceof Symbol.TypeName)) {
            return;
        }
        Symbol earlier = values[index];
        if (earlier == null || (fromLiteral[index] && (!literal || isFloat(value)))) {
            values[index] = value;
            fromLiteral[index] = literal;
        } else if (!literal && !TemplateArguments.same(earlier, value)) {
            failure = "would need '" + parameters.get(index).name() + "' to be both '" + TemplateArguments.text(earlier)
                    + "' and '" + TemplateArguments.text(value) + "'";
        }
    }

    private static boolean isFloat(Symbol value) {
        return value instanceof Symbol.TypeName name
                && name.type() instanceof NumericType type
                && type.scalar.isFloat();
    }

    /** The parameter that a pattern is the bare name of, or -1. */
    private static int parameterIndex(TemplateArgument pattern, List<DeclSyntax.TemplateParameter> parameters) {
        Path path = pattern instanceof TypeSyntax.Named named
                ? named.path()
                : pattern instanceof ExprSyntax.Reference reference ? reference.path() : null;
        for (int i = 0; path != null && path.isSimple() && i < parameters.size(); i++) {
            if (parameters.get(i).name() == path.name()) {
                return i;
            }
        }
        return -1;
    }

    /** How much patterns demand: a point for all that is not the first mention of a parameter. */
    static int specificity(List<? extends TemplateArgument> patterns, List<DeclSyntax.TemplateParameter> parameters) {
        return specificity(patterns, parameters, new boolean[parameters.size()]);
    }

    private static int specificity(
            List<? extends TemplateArgument> patterns, List<DeclSyntax.TemplateParameter> parameters, boolean[] seen) {
        int points = 0;
        for (TemplateArgument pattern : patterns) {
            int index = parameterIndex(pattern, parameters);
            List<? extends TemplateArgument> parts = parts(pattern);
            if (index >= 0) {
                points += seen[index] ? 1 : 0;
                seen[index] = true;
            } else {
                // A pattern without parts, such as float3, leaves less open than any with them.
                points += parts.isEmpty() ? 16 : 1 + specificity(parts, parameters, seen);
            }
        }
        return points;
    }

    private static List<? extends TemplateArgument> parts(TemplateArgument pattern) {
        if (pattern instanceof TypeSyntax.Vector vector) {
            return vector.arguments();
        }
        if (pattern instanceof TypeSyntax.Matrix matrix) {
            return matrix.arguments();
        }
        if (pattern instanceof TypeSyntax.Resource resource) {
            return resource.arguments();
        }
        if (pattern instanceof TypeSyntax.Array array) {
            return List.of(array.element());
        }
        if (pattern instanceof TypeSyntax.Qualified qualified) {
            return List.of(qualified.specifiers().type());
        }
        return pattern instanceof TypeSyntax.Named named && named.path().arguments() != null
                ? named.path().arguments()
                : List.of();
    }

    /** All the arguments, with defaults for the rest; null after an error or a {@link #failure}. */
    @Nullable
    TemplateArguments finish() {
        Scope scope = source.scope().instance();
        Symbol[] all = new Symbol[values.length];
        for (int i = 0; i < all.length && failure == null && !invalid; i++) {
            DeclSyntax.TemplateParameter parameter = parameters.get(i);
            Symbol value = values[i];
            if (value == null && parameter.defaultArgument() != null) {
                value = evaluate(parameter.defaultArgument(), parameter, scope);
            } else if (value == null) {
                failure = "needs an argument for '" + parameter.name() + "'";
            }
            if (value instanceof Symbol.Constant constant && parameter.valueType() != null) {
                value = inType(constant, parameter.valueType(), scope);
            }
            if (value != null) {
                all[i] = value;
                TemplateArguments.bind(parameter, value, scope);
            }
        }
        return failure == null && !invalid ? new TemplateArguments(all) : null;
    }

    private Symbol inType(Symbol.Constant constant, TypeSyntax syntax, Scope scope) {
        Type type = checker.types.resolve(syntax, scope);
        NumericType numeric = type.asNumeric();
        if (numeric != null && numeric.isScalar()) {
            return new Symbol.Constant(constant.span(), Nodes.retype(Nodes.convert(constant.value(), numeric), type));
        }
        if (type != SimpleType.ERROR) {
            checker.reporter.report(
                    Problem.INVALID_TYPE_ARGUMENT, syntax.span(), "a template's value", "a scalar", type);
        }
        invalid = true;
        return constant;
    }
}
