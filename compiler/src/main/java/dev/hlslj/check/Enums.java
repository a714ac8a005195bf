package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.source.Name;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Enumerations and their constants. */
final class Enums {
    private final Checker checker;
    private final Map<EnumType, Scope> scopes = new HashMap<>();

    Enums(Checker checker) {
        this.checker = checker;
    }

    @Nullable
    Scope scope(EnumType type) {
        return scopes.get(type);
    }

    Type declare(TypeSyntax.Enumeration syntax, Scope scope) {
        if (!checker.rules.hasEnums) {
            checker.reporter.report(Problem.NEEDS_LANGUAGE_VERSION, syntax.span(), "enums", 2017);
        }
        Path path = syntax.name();
        EnumType type = path == null ? null : declaredBefore(path.name(), scope);
        if (type == null) {
            String name = path == null ? "enum" : scope.qualify(path.name());
            type = new EnumType(name, underlying(syntax.underlying(), scope), syntax.scoped());
            if (path != null) {
                checker.lookup.declare(path.name(), Scope.Space.TYPE, new Symbol.TypeName(path.span(), type), scope);
            }
        }
        if (!syntax.values().isEmpty()) {
            define(type, syntax.values(), scope);
        }
        return type;
    }

    private @Nullable EnumType declaredBefore(Name name, Scope scope) {
        return scope.own(name, Scope.Space.TYPE) instanceof Symbol.TypeName earlier
                        && earlier.type() instanceof EnumType type
                        && !scopes.containsKey(type)
                ? type
                : null;
    }

    private NumericType underlying(@Nullable TypeSyntax syntax, Scope scope) {
        if (syntax == null) {
            return NumericType.INT;
        }
        Type type = checker.types.resolve(syntax, scope);
        if (type instanceof NumericType numeric && numeric.isScalar() && !numeric.scalar.isFloat()) {
            return numeric;
        }
        if (type != SimpleType.ERROR) {
            checker.reporter.report(
                    Problem.INVALID_TYPE_ARGUMENT, syntax.span(), "an enum's type", "an integer type", type);
        }
        return NumericType.INT;
    }

    /** Either sign passes, since flags are written as {@code 0x80000000} and {@code ~0} whatever the type. */
    private long fitted(long value, Scalar type, long span) {
        long most = -1L >>> (Long.SIZE - type.bits);
        if (type.bits < Long.SIZE && (value > most || value < ~most)) {
            checker.reporter.report(Problem.INVALID_DIMENSION, span, "an enum's constant", ~most / 2, most, value);
        }
        return type.fromLong(value);
    }

    private void define(EnumType type, List<TypeSyntax.Enumerator> values, Scope scope) {
        Scope members = scope.named("", null);
        // Within the braces the constants are plain integers, so that one can be computed from others.
        Scope inside = scope.named("", null);
        scopes.put(type, members);
        long next = 0;
        for (TypeSyntax.Enumerator enumerator : values) {
            Expr.Constant given = enumerator.value() == null
                    ? null
                    : checker.expressions.constantInteger(enumerator.value(), "an enum's constant", inside);
            long span = enumerator.span();
            long value = fitted(given == null ? next : given.components[0], type.underlying.scalar, span);
            Expr number = Nodes.scalar(span, type.underlying.scalar, value);
            Symbol constant = new Symbol.Constant(span, Nodes.retype(number, type));
            inside.put(enumerator.name(), Scope.Space.VALUE, new Symbol.Constant(span, number));
            checker.lookup.declare(enumerator.name(), Scope.Space.VALUE, constant, type.scoped ? members : scope);
            members.put(enumerator.name(), Scope.Space.VALUE, constant);
            next = value + 1;
        }
    }
}
