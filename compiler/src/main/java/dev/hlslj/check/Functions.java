package dev.hlslj.check;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Declarator;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Declares functions and methods, and decides when each body is checked.
 *
 * <p>A method's body waits for the end of its struct, so that it sees every member. A body inside a template waits for
 * the end of the file, and is only checked if something calls it.
 */
final class Functions {
    /** The name of a method's object. */
    static final String THIS = "@this";

    private final Checker checker;
    private final List<Callable> postponed = new ArrayList<>();
    private int openStructs;
    private final List<Callable> usedInstances = new ArrayList<>();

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
        checkDefaultArguments(callable, syntax);
        if (syntax.body() != null) {
            define(callable, declared, syntax, around);
            if (!around.inTemplate) {
                checkWhenPossible(callable);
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

    private static @Nullable Callable earlierDeclaration(Callable declared, OverloadSet set, Scope home) {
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
        String name = scope.prefix.isEmpty() ? path.name().text : scope.prefix + path.name().text;
        Function function = new Function(name, returnType, parameters, qualifiers, path.span());
        function.hasThis = owner != null;
        return new Callable(function, owner, syntax, scope);
    }

    private Variable parameter(DeclSyntax.Parameter syntax, Scope scope) {
        Declarator declarator = syntax.declarator();
        Path path = declarator.name();
        long span = path == null ? syntax.span() : path.span();
        checker.variables.refuse(syntax.specifiers(), Modifier.GROUPSHARED, "a parameter");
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

    private void checkDefaultArguments(Callable callable, DeclSyntax.Function syntax) {
        boolean seen = false;
        for (int i = 0; i < syntax.parameters().size(); i++) {
            DeclSyntax.Parameter parameter = syntax.parameters().get(i);
            if (parameter.declarator().initializer() != null) {
                seen = true;
            } else if (seen) {
                checker.reporter.report(Problem.MISSING_DEFAULT_ARGUMENT, parameter.span(), callable.parameter(i));
            }
        }
        if (!seen) {
            return;
        }
        callable.declaration = syntax;
        for (int i = 0;
                i < callable.parameterCount() && openStructs == 0 && !callable.declarationScope.inTemplate;
                i++) {
            if (Reporter.isInvalid(defaultArgument(callable, i))) {
                callable.hasInvalidDefault |= callable.defaultArgument(i) != null;
            }
        }
    }

    /** Checked anew for each call, since the value may need temporaries, which belong to the caller. */
    Expr defaultArgument(Callable callable, int index) {
        ExprSyntax syntax = callable.defaultArgument(index);
        Variable parameter = callable.parameter(index);
        if (syntax == null || callable.hasInvalidDefault) {
            return Reporter.invalid(parameter.span);
        }
        if (callable.isCheckingDefault) {
            return checker.reporter.error(Problem.RECURSION, syntax.span(), callable.function, "");
        }
        callable.isCheckingDefault = true;
        Expr value = checker.initializers.check(syntax, parameter.type, callable.declarationScope);
        callable.isCheckingDefault = false;
        if (!parameter.isOut() || Reporter.isInvalid(value)) {
            return value;
        }
        return Trees.temporary(value.span(), parameter.name, parameter.type);
    }

    /** Notes a call. */
    void use(Callable callee, long span, Scope scope) {
        checker.callGraph.called(callee, span, scope);
        if (callee.declarationScope.inTemplate && callee.use == null) {
            String name = callee.arguments == null ? callee.toString() : callee.function.name + callee.arguments;
            callee.use = checker.templates.instantiation(name, span);
            usedInstances.add(callee);
        }
    }

    void postponeBodies() {
        openStructs++;
    }

    void checkPostponedBodies() {
        if (--openStructs > 0 || postponed.isEmpty()) {
            return;
        }
        List<Callable> ready = new ArrayList<>(postponed);
        postponed.clear();
        for (Callable method : ready) {
            checkBody(method);
        }
    }

    private void checkWhenPossible(Callable callable) {
        if (openStructs > 0) {
            postponed.add(callable);
        } else {
            checkBody(callable);
        }
    }

    /** Checks the bodies that calls have asked of templates, which may ask for more. */
    void checkUsedInstances() {
        long checkedBefore = checker.expressions.checked;
        for (int i = 0; i < usedInstances.size(); i++) {
            Callable instance = usedInstances.get(i);
            if (checker.expressions.checked - checkedBefore > Limits.TOKENS) {
                throw checker.job.diagnostics.fatal(
                        Problem.TOO_MANY_INSTANTIATIONS,
                        instance.function.span,
                        instance.function,
                        Limits.TOKENS,
                        "expressions in instances");
            }
            checker.reporter.instantiation = instance.use;
            checker.functionTemplates.defineInstance(instance);
            if (instance.function.body == null) {
                checkBody(instance);
            }
        }
        checker.reporter.instantiation = null;
    }

    private void checkBody(Callable callable) {
        DeclSyntax.Function syntax = callable.definition;
        if (syntax == null || syntax.body() == null) {
            return;
        }
        Cancellation.poll();
        Function function = callable.function;
        int errors = checker.job.diagnostics.errorCount();
        Body body = new Body(callable);
        Scope scope = callable.definitionScope.function(body);
        if (function.returnType != SimpleType.VOID && !function.returnType.holdsObject()) {
            checker.types.complete(function.returnType, "a result", function.span);
        }
        for (int i = 0; i < callable.parameterCount(); i++) {
            declareParameter(callable.parameter(i), syntax.parameters().get(i), scope, body);
        }
        Stmt.Block block = checker.statements.block(syntax.body(), scope.block(), body);
        function.body = block;
        checker.items.add(function);
        checker.callGraph.defined(callable);
        if (checker.job.diagnostics.errorCount() == errors && !body.hasInvalid) {
            body.assignments.warn(checker.reporter);
            if (function.returnType != SimpleType.VOID && Completion.reachesEnd(block)) {
                checker.reporter.report(Problem.MISSING_RETURN, function.span, function);
            }
        }
    }

    private void declareParameter(Variable parameter, DeclSyntax.Parameter syntax, Scope scope, Body body) {
        if (parameter.type instanceof StructType) {
            checker.types.complete(parameter.type, "a parameter", parameter.span);
        }
        Path path = syntax.declarator().name();
        if (path != null) {
            checker.lookup.declare(path.name(), Scope.Space.VALUE, new Symbol.Value(parameter, false), scope);
            if (!parameter.isIn()) {
                body.assignments.declaredWithoutValue(parameter);
            }
        }
    }
}
