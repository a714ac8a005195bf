package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Declarator;
import dev.hlslj.syntax.Path;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Declares functions and methods, and joins each definition to its prototype. */
final class Functions {
    /** The name of a method's object. */
    static final String THIS = "@this";

    private final Checker checker;

    Functions(Checker checker) {
        this.checker = checker;
    }

    void declare(DeclSyntax.Function syntax, Scope scope) {
        Path path = syntax.name();
        if (!isAllowed(syntax, scope)) {
            return;
        }
        // A prototype inside a function declares the global function.
        Scope own = scope.body == null ? scope : checker.globalScope;
        Scope home = path.scope() == null ? own : checker.lookup.home(path.scope(), scope);
        if (home == null) {
            return;
        }
        Scope around = scope.within(home);
        Callable declared = signature(syntax, around, home.struct);
        OverloadSet set = overloads(path, home);
        Callable callable = earlierDeclaration(declared, set, home);
        if (callable == null && path.scope() != null && !set.hasInvalid && !declared.hasInvalidParameter()) {
            checker.reporter.report(Problem.UNDECLARED_DEFINITION, path.span(), path);
            return;
        }
        if (callable == null) {
            callable = declared;
            if (callable.hasInvalidParameter()) {
                set.hasInvalid = true;
            } else {
                set.functions.add(callable);
            }
        } else if (!agrees(callable, declared)) {
            return;
        }
        checker.defaultArguments.declare(callable, syntax);
        if (syntax.body() != null) {
            define(callable, declared, syntax, around);
            if (!around.inTemplate) {
                checker.bodies.checkWhenPossible(callable);
            }
        }
    }

    private boolean isAllowed(DeclSyntax.Function syntax, Scope scope) {
        String name = syntax.name().name().text;
        if (scope.body != null && syntax.body() != null) {
            checker.reporter.report(Problem.MISPLACED_DECLARATION, syntax.span(), "a function", "in a function");
            return false;
        }
        if (name.equals("operator") || name.equals("operator=")) {
            String what = name.equals("operator") ? "a conversion operator" : "an assignment operator";
            checker.reporter.report(Problem.MISPLACED_DECLARATION, syntax.name().span(), what, "in HLSL");
            return false;
        }
        if (name.startsWith("operator") && !Character.isJavaIdentifierPart(name.charAt("operator".length()))) {
            checker.declarations.requireHlsl2021(
                    "overloaded operators", syntax.name().span());
        }
        return true;
    }

    /** The set that a function of this name joins. */
    OverloadSet overloads(Path path, Scope home) {
        Symbol earlier = home.own(path.name(), Scope.Space.VALUE);
        if (earlier instanceof OverloadSet set) {
            return set;
        }
        OverloadSet set = new OverloadSet(path.span());
        set.hasInvalid = earlier instanceof Symbol.Invalid;
        checker.lookup.declare(path.name(), Scope.Space.VALUE, set, home);
        return set;
    }

    static @Nullable Callable earlierDeclaration(Callable declared, OverloadSet set, Scope home) {
        for (int i = 0; i < set.functions.size(); i++) {
            Callable other = set.functions.get(i);
            if (other.declarationScope == home && other.hasSameParameters(declared)) {
                return other;
            }
        }
        return null;
    }

    private boolean agrees(Callable earlier, Callable later) {
        Function function = later.function;
        if (earlier.function.returnType != function.returnType) {
            Report report = checker.reporter.report(
                    Problem.CONFLICTING_DECLARATION, function.span, later, earlier.function.returnType);
            Reporter.declaredAt(report, earlier.function.span, earlier.function);
            return false;
        }
        // A method of one instance of a template may be given a body of its own.
        boolean specializes =
                earlier.declarationScope.inTemplate && later.declaration.name().scope() != null;
        if (earlier.definition != null && later.declaration.body() != null && !specializes) {
            checker.lookup.redefinition(later, function.span, earlier.function.span);
            return false;
        }
        return true;
    }

    /** A function as one declaration describes it. {@code struct} is the one that it is a member of. */
    Callable signature(DeclSyntax.Function syntax, Scope scope, @Nullable StructType struct) {
        Path path = syntax.name();
        ModifierPlace.FUNCTION.check(syntax.result(), checker);
        StructType owner = syntax.result().has(Modifier.STATIC) ? null : struct;
        Type returnType = checker.types.resolve(syntax.result().type(), scope);
        List<Variable> parameters = new ArrayList<>(syntax.parameters().size() + 1);
        if (owner != null) {
            Qualifiers qualifiers = new Qualifiers().add(Modifier.IN).add(Modifier.OUT);
            if (syntax.isConst()) {
                qualifiers.add(Modifier.CONST);
            }
            parameters.add(new Variable(THIS, owner, Storage.PARAMETER, qualifiers, path.span()));
        }
        for (int i = 0; i < syntax.parameters().size(); i++) {
            parameters.add(parameter(syntax.parameters().get(i), scope));
        }
        Qualifiers qualifiers = checker.attributes.qualifiers(syntax.result(), syntax.suffixes(), returnType, scope);
        String name = scope.qualify(path.name());
        Function function = new Function(name, returnType, parameters, qualifiers, path.span());
        function.hasThis = owner != null;
        return new Callable(function, owner, syntax, scope);
    }

    private Variable parameter(DeclSyntax.Parameter syntax, Scope scope) {
        Declarator declarator = syntax.declarator();
        Path path = declarator.name();
        long span = path == null ? syntax.span() : path.span();
        ModifierPlace.PARAMETER.check(syntax.specifiers(), checker);
        Type base = checker.types.resolve(syntax.specifiers().type(), scope);
        Type type = checker.types.withSizes(base, declarator.sizes(), scope);
        // A struct need only be complete in the body, and an array of resources may be unbounded.
        if (!(type instanceof StructType) && !type.holdsObject()) {
            type = checker.types.complete(type, "a parameter", span);
        }
        Qualifiers qualifiers = checker.attributes.qualifiers(syntax.specifiers(), declarator.suffixes(), type, scope);
        return new Variable(path == null ? "" : path.name().text, type, Storage.PARAMETER, qualifiers, span);
    }

    /** Gives a function the body, the parameters and the attributes of its definition. */
    void define(Callable callable, Callable declared, DeclSyntax.Function syntax, Scope scope) {
        callable.definition = syntax;
        callable.definitionScope = scope;
        if (callable == declared) {
            return;
        }
        Function function = callable.function;
        List<Variable> parameters = new ArrayList<>(function.parameters.subList(0, function.hasThis ? 1 : 0));
        for (int i = 0; i < declared.parameterCount(); i++) {
            parameters.add(declared.parameter(i));
        }
        Qualifiers qualifiers = declared.function.qualifiers;
        List<Attribute> attributes = new ArrayList<>(qualifiers.attributes);
        attributes.addAll(function.qualifiers.attributes);
        qualifiers.attributes = attributes;
        if (qualifiers.semantic == null) {
            qualifiers.semantic = function.qualifiers.semantic;
        }
        if (function.qualifiers.has(Modifier.EXPORT)) {
            qualifiers.add(Modifier.EXPORT);
        }
        function.parameters = parameters;
        function.qualifiers = qualifiers;
        function.span = declared.function.span;
    }
}
