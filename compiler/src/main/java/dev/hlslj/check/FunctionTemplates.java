package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.source.Span;
import dev.hlslj.syntax.AttributeSyntax;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Declares the templates of functions, and makes the instance that a call asks for. */
final class FunctionTemplates {
    /** An instance's signature, or why there is none. */
    record Attempt(@Nullable Callable function, String failure) {}

    private final Checker checker;

    FunctionTemplates(Checker checker) {
        this.checker = checker;
    }

    void declare(Template.Source source, DeclSyntax.Function syntax, Scope home) {
        if (source.syntax().parameters().isEmpty()) {
            specialize(syntax, source.scope(), home);
            return;
        }
        OverloadSet set = checker.functions.overloads(syntax.name(), home);
        for (AttributeSyntax attribute : syntax.result().attributes()) {
            set.hasInvalid |= checker.attributes.refuseExotic(attribute);
        }
        Template template = new Template(syntax.name().name(), syntax.name().span(), source);
        List<TypeSyntax> patterns = new ArrayList<>();
        for (DeclSyntax.Parameter parameter : syntax.parameters()) {
            TypeSyntax type = parameter.specifiers().type();
            List<TypeSyntax.ArraySize> sizes = parameter.declarator().sizes();
            patterns.add(sizes.isEmpty() ? type : new TypeSyntax.Array(parameter.span(), type, sizes));
        }
        template.specificity = Patterns.specificity(patterns, source.syntax().parameters());
        for (Template earlier : set.templates) {
            if ((earlier.definition == null || syntax.body() == null) && areAlike(earlier, template)) {
                earlier.definition = syntax.body() == null ? earlier.definition : source;
                return;
            }
        }
        template.definition = syntax.body() == null ? null : source;
        set.templates.add(template);
    }

    /** Whether two declarations are of one template: their signatures are the same for stand-in arguments. */
    private boolean areAlike(Template first, Template second) {
        List<DeclSyntax.TemplateParameter> parameters = first.parameters();
        if (parameters.size() != second.parameters().size()
                || first.specificity != second.specificity
                || syntax(first.declaration).parameters().size()
                        != syntax(second.declaration).parameters().size()) {
            return false;
        }
        Symbol[] standIns = new Symbol[parameters.size()];
        for (int i = 0; i < standIns.length; i++) {
            standIns[i] = parameters.get(i).valueType() == null
                    ? new Symbol.TypeName(
                            Span.NONE, NumericType.scalar(i % 2 == 0 ? Scalar.MIN10FLOAT : Scalar.MIN12INT))
                    : new Symbol.Constant(Span.NONE, Expr.Constant.ofInt(Span.NONE, 1 + i % 4));
        }
        TemplateArguments arguments = new TemplateArguments(standIns);
        Diagnostics outer = checker.reporter.beginAttempt();
        Callable one = signature(first.declaration, arguments);
        Callable other = signature(second.declaration, arguments);
        checker.reporter.endAttempt(outer);
        return one.hasSameParameters(other) && one.function.returnType == other.function.returnType;
    }

    /** {@code template <> float f<float>(float x) {...}} is the body of one instance. */
    private void specialize(DeclSyntax.Function syntax, Scope scope, Scope home) {
        Path path = syntax.name();
        Callable declared = checker.functions.signature(syntax, scope, home.struct);
        Callable instance = instanceLike(declared, scope, home);
        if (instance == null) {
            checker.reporter.report(Problem.UNDECLARED_DEFINITION, path.span(), path);
        } else if (syntax.body() != null && instance.definition != null) {
            checker.lookup.redefinition(instance, path.span(), instance.function.span);
        } else if (syntax.body() != null) {
            checker.functions.define(instance, declared, syntax, scope);
        }
    }

    /** The instance of the most specific template in {@code home} that has a declaration's name and signature. */
    @Nullable
    Callable instanceLike(Callable declared, Scope scope, Scope home) {
        DeclSyntax.Function syntax = declared.declaration;
        Path path = syntax.name();
        List<Type> types = new ArrayList<>();
        for (int i = 0; i < declared.parameterCount(); i++) {
            types.add(declared.parameter(i).type);
        }
        Callable best = null;
        int bestPoints = -1;
        if (home.find(path.name(), Scope.Space.VALUE) instanceof OverloadSet set) {
            for (Template template : set.templates) {
                Callable instance = deduce(template, path.arguments(), types, syntax, scope).function;
                if (instance != null && instance.hasSameParameters(declared) && template.specificity > bestPoints) {
                    best = instance;
                    bestPoints = template.specificity;
                }
            }
        }
        return best != null && best.function.returnType == declared.function.returnType ? best : null;
    }

    /** The instance for a call with these template arguments, written in {@code scope}, and arguments' types. */
    Attempt deduce(Template template, @Nullable List<TemplateArgument> given, List<Type> types, Scope scope) {
        return deduce(template, given, types, null, scope);
    }

    private Attempt deduce(
            Template template,
            @Nullable List<TemplateArgument> given,
            List<Type> types,
            DeclSyntax.@Nullable Function specialization,
            Scope scope) {
        Diagnostics outer = checker.reporter.beginAttempt();
        Deduction deduction = new Deduction(checker, template.declaration);
        deduction.give(given == null ? List.of() : given, scope);
        DeclSyntax.Function syntax = syntax(template.declaration);
        for (int i = 0; i < types.size() && i < syntax.parameters().size(); i++) {
            deduction.match(syntax.parameters().get(i), types.get(i));
        }
        if (specialization != null) {
            deduction.matchResult(
                    syntax.result(),
                    checker.types.resolve(specialization.result().type(), scope));
        }
        TemplateArguments arguments = deduction.finish();
        Callable instance = arguments == null ? null : template.functions.get(arguments);
        if (arguments != null && instance == null) {
            instance = signature(template.declaration, arguments);
            instance.template = template;
            instance.arguments = arguments;
        }
        String error = checker.reporter.endAttempt(outer);
        if (arguments == null || instance == null || error != null) {
            return new Attempt(
                    null,
                    error != null
                            ? error
                            : "it " + Objects.requireNonNullElse(deduction.failure, "is given a wrong argument"));
        }
        template.functions.put(arguments, instance);
        return new Attempt(instance, "");
    }

    /** Gives an instance that is called its template's body, unless it has one of its own. */
    void defineInstance(Callable instance) {
        Template.Source source = instance.template == null ? null : instance.template.definition;
        if (source != null && instance.arguments != null && instance.definition == null) {
            Callable declared = syntax(source).span() == instance.declaration.span()
                    ? instance
                    : signature(source, instance.arguments);
            checker.functions.define(instance, declared, syntax(source), declared.declarationScope);
        }
    }

    private Callable signature(Template.Source source, TemplateArguments arguments) {
        return checker.functions.signature(syntax(source), arguments.bind(source), source.scope().struct);
    }

    private static DeclSyntax.Function syntax(Template.Source source) {
        return (DeclSyntax.Function) source.syntax().declaration();
    }
}
