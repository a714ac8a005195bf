package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.intrinsics.Refusal;
import dev.hlslj.intrinsics.Resolution;
import dev.hlslj.intrinsics.Signature;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls of the library's functions and methods, whose signatures it chooses and whose arguments this converts. */
final class IntrinsicCalls {
    private final Checker checker;

    IntrinsicCalls(Checker checker) {
        this.checker = checker;
    }

    Expr function(long span, String name, Path path, List<Expr> arguments, Scope scope) {
        List<TemplateArgument> given = templateArguments(name, path);
        Type type = typeArgument(given, scope);
        int number = given.size() < 2
                ? 0
                : checker.types.count(given.get(1), "an alignment", 1, ObjectTypes.MOST_ALIGNMENT, scope);
        if (type == SimpleType.ERROR || number < 0 || Reporter.anyInvalid(arguments)) {
            return Reporter.invalid(span);
        }
        typeHeapElements(name, arguments);
        Resolution resolution = checker.library.function(name, type, number, typesOf(arguments));
        if (resolution instanceof Signature signature
                && narrowsLiterals(signature, arguments)
                && foldLiterals(span, signature, arguments) == null) {
            arguments.replaceAll(Nodes::settle);
            resolution = checker.library.function(name, type, number, typesOf(arguments));
        }
        return call(span, resolution, arguments, scope);
    }

    /** Whether literals that do not all fit in an {@code int} have been given that type for want of another. */
    private static boolean narrowsLiterals(Signature signature, List<Expr> arguments) {
        boolean wide = false;
        for (int i = 0; i < arguments.size(); i++) {
            if (signature.parameters[i] instanceof NumericType parameter && parameter.scalar == Scalar.INT) {
                if (!(arguments.get(i).type instanceof NumericType own && own.scalar == Scalar.LITERAL_INT)) {
                    return false;
                }
                wide |= Trees.numeric(Nodes.settle(arguments.get(i)).type).scalar != Scalar.INT;
            }
        }
        return wide;
    }

    Expr method(long span, Expr object, Path path, List<Expr> arguments, Scope scope) {
        String name = path.name().text;
        List<TemplateArgument> given = templateArguments(name, path);
        Type type = typeArgument(given, scope);
        if (type == SimpleType.ERROR || Reporter.anyInvalid(arguments)) {
            return Reporter.invalid(span);
        }
        arguments.add(0, object);
        typeHeapElements(name, arguments);
        return call(span, checker.library.method(name, type, typesOf(arguments)), arguments, scope);
    }

    Expr texel(long span, Intrinsic form, List<Expr> arguments, Scope scope) {
        return Reporter.anyInvalid(arguments)
                ? Reporter.invalid(span)
                : call(span, checker.library.subscript(form, typesOf(arguments)), new ArrayList<>(arguments), scope);
    }

    /** What it would cost to call a built-in function, on the scale of the user's overloads. */
    long cost(String name, List<Expr> arguments) {
        if (!(checker.library.function(name, null, 0, typesOf(arguments)) instanceof Signature signature)) {
            return ConversionRank.IMPOSSIBLE;
        }
        long total = 0;
        for (int i = 0; i < arguments.size(); i++) {
            total = ConversionRank.plus(total, checker.ranks.of(arguments.get(i), signature.parameters[i]));
        }
        return total;
    }

    private List<TemplateArgument> templateArguments(String name, Path path) {
        List<TemplateArgument> given = path.arguments();
        int most = Library.templateParameters(name);
        if (given != null && most == 0) {
            checker.reporter.report(Problem.NOT_A_TEMPLATE, path.span(), path);
            return List.of();
        }
        if (given != null && !checker.types.takes(name, given, 0, most, path.span())) {
            return given.subList(0, most);
        }
        return given == null ? List.of() : given;
    }

    private @Nullable Type typeArgument(List<TemplateArgument> given, Scope scope) {
        if (given.isEmpty()) {
            return null;
        }
        Type type = checker.types.argument(given.get(0), scope);
        return type instanceof SimpleType
                ? type
                : checker.types.complete(
                        type, "what is loaded or stored", given.get(0).span());
    }

    /** Built-in functions take only samplers and acceleration structures from a heap, and their names say which. */
    private void typeHeapElements(String name, List<Expr> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            if (HeapElements.isUntyped(arguments.get(i))) {
                ObjectKind kind = name.startsWith("TraceRay")
                        ? ObjectKind.ACCELERATION_STRUCTURE
                        : name.contains("Cmp") ? ObjectKind.SAMPLER_COMPARISON_STATE : ObjectKind.SAMPLER_STATE;
                arguments.set(i, HeapElements.typed(arguments.get(i), checker.job.types.object(kind, SimpleType.VOID)));
            }
        }
    }

    private static Type[] typesOf(List<Expr> arguments) {
        Type[] types = new Type[arguments.size()];
        for (int i = 0; i < types.length; i++) {
            Type type = Conversions.unwrap(arguments.get(i)).type;
            types[i] = type instanceof EnumType enumeration ? enumeration.underlying : type;
        }
        return types;
    }

    private Expr call(long span, Resolution resolution, List<Expr> arguments, Scope scope) {
        if (!(resolution instanceof Signature signature)) {
            checker.reporter.withInstantiations(((Refusal) resolution).report(checker.reporter.sink, span));
            return Reporter.invalid(span);
        }
        Expr literal = foldLiterals(span, signature, arguments);
        if (literal != null) {
            return literal;
        }
        boolean constant = true;
        for (int i = 0; i < arguments.size(); i++) {
            Expr argument = pass(arguments.get(i), signature.parameters[i], signature.passing[i], scope);
            arguments.set(i, argument);
            constant &= argument instanceof Expr.Constant;
        }
        if (Reporter.anyInvalid(arguments)) {
            return Reporter.invalid(span);
        }
        if (signature.intrinsic == Intrinsic.POINTER_GET) {
            return new Expr.Contents(span, signature.result, arguments.get(0));
        }
        long[] folded = constant ? fold(signature, arguments) : null;
        return folded != null
                ? new Expr.Constant(span, signature.result, folded)
                : new Expr.IntrinsicCall(span, signature.result, signature.intrinsic, arguments);
    }

    private Expr pass(Expr argument, Type parameter, Signature.Passing passing, Scope scope) {
        if (passing == Signature.Passing.OUT || passing == Signature.Passing.PLACE) {
            Type own = argument.type instanceof EnumType enumeration ? enumeration.underlying : argument.type;
            if (checker.ranks.ofOutput(own, parameter, false) == ConversionRank.IMPOSSIBLE) {
                return checker.reporter.error(Problem.CANNOT_CONVERT, argument.span, parameter, own);
            }
            return checker.places.write(argument, false, scope) ? argument : Reporter.invalid(argument.span);
        }
        Expr plain = argument.type instanceof EnumType enumeration && enumeration != parameter
                ? Nodes.retype(argument, enumeration.underlying)
                : argument;
        Expr value = checker.conversions.implicit(plain, parameter);
        if (passing == Signature.Passing.CONSTANT && !(value instanceof Expr.Constant)) {
            checker.expressions.notConstant(value, "this argument", "a value");
            return Reporter.invalid(value.span);
        }
        return value;
    }

    /** Math on literals alone gives a literal, which is not yet rounded to 32 bits. */
    private @Nullable Expr foldLiterals(long span, Signature signature, List<Expr> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            if (!(arguments.get(i) instanceof Expr.Constant constant
                    && constant.type instanceof NumericType type
                    && type.scalar.isLiteral())) {
                return null;
            }
        }
        long[] values = new long[arguments.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = ((Expr.Constant) arguments.get(i)).components[0];
        }
        Library.Constant result = checker.library.foldLiterals(signature, typesOf(arguments), values);
        return result == null ? null : new Expr.Constant(span, result.type(), new long[] {result.value()});
    }

    private long @Nullable [] fold(Signature signature, List<Expr> arguments) {
        long[][] values = new long[arguments.size()][];
        for (int i = 0; i < values.length; i++) {
            values[i] = ((Expr.Constant) arguments.get(i)).components;
        }
        return checker.library.fold(signature, values);
    }
}
