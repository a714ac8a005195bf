package dev.hlslj.check;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.types.StructType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the instances of the templates of structs, aliases and variables. */
final class Instances {
    /** A declaration, in a scope where its template's parameters have values. */
    private record Bound(DeclSyntax declaration, Scope scope) {}

    /** An instantiation takes about as much stack as this many levels of an expression. */
    private static final int LEVELS_PER_INSTANTIATION = 8;

    private final Checker checker;
    private int instantiations;

    /** How many structs, aliases and variables are being instantiated inside one another. */
    private int open;

    Instances(Checker checker) {
        this.checker = checker;
    }

    /** What a symbol stands for with the template arguments, if any, that its path has. */
    Symbol apply(Symbol symbol, Path path, Scope scope) {
        if ((path.arguments() == null && !(symbol instanceof Template)) || symbol instanceof Symbol.Invalid) {
            return symbol;
        }
        // Inside an instance, the template's name is that instance, unless it has arguments.
        Symbol target = symbol instanceof Symbol.TypeName name && name.type() instanceof StructType struct
                ? checker.structs.info(struct).template
                : symbol;
        if (!(target instanceof Template template)) {
            checker.reporter.report(Problem.NOT_A_TEMPLATE, path.span(), path);
            return Symbol.INVALID;
        }
        TemplateArguments arguments = arguments(template, path, scope);
        return arguments == null ? Symbol.INVALID : instance(template, arguments, path.span());
    }

    private @Nullable TemplateArguments arguments(Template template, Path path, Scope scope) {
        Deduction deduction = new Deduction(checker, template.declaration);
        deduction.give(path.arguments() == null ? List.of() : path.arguments(), scope);
        TemplateArguments arguments = deduction.finish();
        if (deduction.failure != null) {
            Report report =
                    checker.reporter.report(Problem.WRONG_TEMPLATE_ARGUMENTS, path.span(), path, deduction.failure);
            Reporter.declaredAt(report, template.span(), template.name);
        }
        return arguments;
    }

    /** Starts one more instantiation inside the current one, within the limits. */
    Reporter.Instantiation instantiation(String name, long span) {
        Reporter.Instantiation outer = checker.reporter.instantiation;
        int depth = outer == null ? 1 : outer.depth() + 1;
        Diagnostics diagnostics = checker.job.diagnostics;
        if (depth > Limits.INSTANTIATION_DEPTH) {
            throw diagnostics.fatal(Problem.TOO_MANY_INSTANTIATIONS, span, name, Limits.INSTANTIATION_DEPTH, "levels");
        }
        if (++instantiations > Limits.INSTANTIATIONS) {
            throw diagnostics.fatal(Problem.TOO_MANY_INSTANTIATIONS, span, name, Limits.INSTANTIATIONS, "instances");
        }
        return new Reporter.Instantiation(name, span, depth, outer);
    }

    /** Makes what is checked until {@link #leave} part of a new instantiation. */
    private void enter(String name, long span) {
        Cancellation.poll();
        checker.reporter.instantiation = instantiation(name, span);
        checker.job.nesting.reach(++open * LEVELS_PER_INSTANTIATION);
    }

    private void leave() {
        open--;
        checker.reporter.instantiation =
                Objects.requireNonNull(checker.reporter.instantiation).outer();
    }

    Symbol instance(Template template, TemplateArguments arguments, long span) {
        Symbol known = template.instances.get(arguments);
        StructInfo declared = known instanceof Symbol.TypeName name && name.type() instanceof StructType struct
                ? checker.structs.info(struct)
                : null;
        boolean awaitsDefinition =
                declared != null && declared.template == template && declared.state == StructInfo.State.DECLARED;
        if (known != null && !awaitsDefinition) {
            return known;
        }
        String name = template.name.text + arguments;
        enter(name, span);
        Bound bound = choose(template, arguments);
        TypeSyntax.Struct struct = Templates.struct(bound.declaration);
        Symbol instance = struct != null
                ? instantiateStruct(template, arguments, name, struct, bound.scope, declared)
                : instantiateName(template, arguments, bound);
        leave();
        return instance;
    }

    /** The most demanding specialization that fits, or else the template itself. */
    private Bound choose(Template template, TemplateArguments arguments) {
        Template.Source best = template.definition != null ? template.definition : template.declaration;
        TemplateArguments bestArguments = arguments;
        int bestPoints = -1;
        for (Template.Source candidate : template.specializations) {
            Path pattern =
                    Objects.requireNonNull(Templates.name(candidate.syntax().declaration()));
            TemplateArguments own = match(candidate, pattern, template, arguments);
            List<DeclSyntax.TemplateParameter> parameters = candidate.syntax().parameters();
            int points = parameters.isEmpty()
                    ? Integer.MAX_VALUE
                    : Deduction.specificity(Objects.requireNonNull(pattern.arguments()), parameters);
            if (own != null && points >= bestPoints) {
                best = candidate;
                bestArguments = own;
                bestPoints = points;
            }
        }
        return new Bound(best.syntax().declaration(), bestArguments.bind(best));
    }

    /** The arguments of {@code source} that make its {@code pattern} spell an instance; null if none do. */
    private @Nullable TemplateArguments match(
            Template.Source source, Path pattern, Template template, TemplateArguments instance) {
        Diagnostics outer = checker.reporter.beginAttempt();
        Deduction deduction = new Deduction(checker, source);
        deduction.match(Objects.requireNonNull(pattern.arguments()), instance);
        TemplateArguments own = deduction.finish();
        boolean fits = own != null && instance.equals(arguments(template, pattern, own.bind(source)));
        return checker.reporter.endAttempt(outer) == null && fits ? own : null;
    }

    private Symbol instantiateStruct(
            Template template,
            TemplateArguments arguments,
            String name,
            TypeSyntax.Struct syntax,
            Scope scope,
            @Nullable StructInfo declared) {
        StructInfo info = declared != null
                ? declared
                : checker.structs.register(
                        new StructType(template.name.text, scope.prefix + name, template.span()), scope);
        info.template = template;
        info.arguments = arguments;
        Symbol instance = new Symbol.TypeName(template.span(), info.type);
        template.instances.put(arguments, instance);
        if (syntax.members() == null) {
            return instance;
        }
        info.scope = scope.named(template.name.text, info.type);
        info.scope.put(template.name, Scope.Space.TYPE, instance);
        // An error inside a struct is an error, even while a function's template is only being tried.
        Diagnostics outer = checker.reporter.suspendAttempt();
        if (!checker.structs.define(info, syntax, syntax.members())) {
            instance = Symbol.INVALID;
            template.instances.put(arguments, instance);
        }
        for (int i = 0; i < template.members.size(); i++) {
            defineMember(template.members.get(i), info);
        }
        checker.reporter.sink = outer;
        return instance;
    }

    /** Defines a member in an instance, if that fits the pattern before the member's name. */
    void defineMember(Template.Source member, StructInfo info) {
        DeclSyntax declaration = member.syntax().declaration();
        Path path = Objects.requireNonNull(Templates.name(declaration));
        if (info.template == null || info.arguments == null || info.state != StructInfo.State.COMPLETE) {
            return;
        }
        Template.Source inside = new Template.Source(member.syntax(), info.scope);
        TemplateArguments arguments =
                match(inside, Objects.requireNonNull(path.scope()), info.template, info.arguments);
        if (arguments != null && info.scope.own(path.name(), Scope.Space.VALUE) != null) {
            checker.declarations.declare(declaration, arguments.bind(inside), null);
        }
    }

    /** An alias or a variable. One that is wrong is not kept, since it may only have been tried. */
    private Symbol instantiateName(Template template, TemplateArguments arguments, Bound bound) {
        int errors = checker.reporter.sink.errorCount();
        checker.declarations.declare(bound.declaration, bound.scope, null);
        Symbol instance = bound.scope.own(template.name, Templates.space(bound.declaration));
        if (instance == null || checker.reporter.sink.errorCount() > errors) {
            return Symbol.INVALID;
        }
        template.instances.put(arguments, instance);
        return instance;
    }
}
