package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.DeclSyntax;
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
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds a template's arguments: those that are given, those that the types of a call or an instance imply, and the
 * defaults.
 *
 * <p>A pattern that does not match implies nothing. Whoever asks then finds that the result does not fit.
 */
final class Deduction {
    /** Bounds the search through aliases of aliases, since one may name itself. */
    private static final int DEEPEST_ALIAS = 16;

    private final Checker checker;
    private final Template.Source source;
    private final List<DeclSyntax.TemplateParameter> parameters;
    private final @Nullable Symbol[] values;

    /** Whether a value came from a literal, and so yields to any other. */
    private final boolean[] fromLiteral;

    private int given;
    private int aliasDepth;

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
            Symbol.TypeName written = checker.types.mention(argument, scope);
            invalid |= written.type() == SimpleType.ERROR;
            if (argument instanceof TypeSyntax.Qualified qualified
                    && qualified.specifiers().majority() != Majority.INHERITED) {
                // Majority is no part of a type, so instances cannot differ in it.
                String keyword = written.majority().name().toLowerCase(Locale.ROOT);
                checker.reporter.report(Problem.IGNORED_MODIFIER, argument.span(), keyword, "a template's argument");
            }
            return new Symbol.TypeName(argument.span(), written.type(), Majority.INHERITED, written.isConst());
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
    void match(List<TemplateArgument> patterns, @Nullable Symbol[] actual) {
        for (int i = 0; i < patterns.size() && i < actual.length; i++) {
            Symbol value = actual[i];
            if (value instanceof Symbol.TypeName name && Patterns.parameterIndex(patterns.get(i), parameters) < 0) {
                match(patterns.get(i), name.type());
            } else if (value != null) {
                imply(patterns.get(i), value, false);
            }
        }
    }

    private void match(TemplateArgument pattern, Type actual) {
        if (Patterns.parameterIndex(pattern, parameters) >= 0) {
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
        } else if (pattern instanceof TypeSyntax.Named named && named.path().arguments() != null) {
            matchTemplate(named.path(), named.path().arguments(), actual);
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

    /** Matches {@code Name<arguments>}, where the name is that of a struct's template or of an alias's. */
    private void matchTemplate(Path pattern, List<TemplateArgument> arguments, Type actual) {
        Template alias = aliasTemplate(pattern);
        if (alias != null && alias.declaration.syntax().declaration() instanceof DeclSyntax.Typedef typedef) {
            Deduction through = new Deduction(checker, alias.declaration);
            through.aliasDepth = aliasDepth + 1;
            through.matchArray(
                    typedef.specifiers().type(), typedef.declarators().get(0).sizes(), actual);
            match(arguments, through.values);
            return;
        }
        for (StructType struct = actual instanceof StructType s ? s : null; struct != null; struct = struct.base()) {
            StructInfo info = checker.structs.info(struct);
            if (info.template != null && info.arguments != null && info.template.name.equals(pattern.name())) {
                match(arguments, info.arguments.values);
                return;
            }
        }
    }

    /** The template that a pattern names, unless finding it would need the arguments that are being deduced. */
    private @Nullable Template aliasTemplate(Path pattern) {
        for (Path outer = pattern.scope(); outer != null; outer = outer.scope()) {
            if (outer.arguments() != null) {
                return null;
            }
        }
        return aliasDepth < DEEPEST_ALIAS
                        && checker.lookup.find(
                                        pattern,
                                        Scope.Space.TYPE,
                                        source.scope().instance())
                                instanceof Template template
                ? template
                : null;
    }

    private void implyNumber(TemplateArgument pattern, int number) {
        imply(pattern, new Symbol.Constant(pattern.span(), Expr.Constant.ofInt(pattern.span(), number)), false);
    }

    private void imply(TemplateArgument pattern, Symbol value, boolean literal) {
        int index = Patterns.parameterIndex(pattern, parameters);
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
