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
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes the instances of the templates of structs, aliases and variables. */
final class Instances {
    /** A declaration, in a scope where its template's parameters have values. */
    private record Bound(Template.Source source, Scope scope) {
        DeclSyntax declaration() {
            return source.syntax().declaration();
        }
    }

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

    /** An instance of a struct is only declared here: as in C++, naming one does not yet need its members. */
    private Symbol instance(Template template, TemplateArguments arguments, long span) {
        Symbol known = template.instances.get(arguments);
        if (known != null) {
            return known;
        }
        String name = template.name.text + arguments;
        enter(name, span);
        Symbol instance = Templates.struct(template.declaration.syntax().declaration()) != null
                ? declareStruct(template, arguments, name)
                : instantiateName(template, arguments, choose(template, arguments, span));
        leave();
        return instance;
    }

    private Symbol declareStruct(Template template, TemplateArguments arguments, String name) {
        Scope around = template.declaration.scope().instance();
        StructInfo info = checker.structs.register(
                new StructType(template.name.text, around.prefix + name, template.span()), around);
        info.template = template;
        info.arguments = arguments;
        Symbol instance = new Symbol.TypeName(template.span(), info.type);
        template.instances.put(arguments, instance);
        return instance;
    }

    /** Gives a struct its members, if it is an instance that lacks them. False if it is too large to be used. */
    boolean define(StructType struct, long use) {
        StructInfo info = checker.structs.info(struct);
        if (info.state == StructInfo.State.DECLARED && info.template != null && info.arguments != null) {
            // An error inside a struct is an error, even while a function's template is only being tried.
            Diagnostics outer = checker.reporter.suspendAttempt();
            enter(info.template.name.text + info.arguments, use);
            defineStruct(info, info.template, choose(info.template, info.arguments, use));
            leave();
            checker.reporter.sink = outer;
        }
        return !info.isTooLarge;
    }

    /** The most demanding specialization that fits, or else the template itself. */
    private Bound choose(Template template, TemplateArguments arguments, long use) {
        Template.Source explicit = template.explicitSpecializations.get(arguments);
        if (explicit != null) {
            return new Bound(explicit, explicit.scope().instance());
        }
        Template.Source best = template.definition != null ? template.definition : template.declaration;
        Template.Source rival = null;
        TemplateArguments bestArguments = arguments;
        int bestPoints = -1;
        for (Template.Source candidate : template.partialSpecializations) {
            Path pattern = pattern(candidate);
            TemplateArguments own = match(candidate, pattern, template, arguments);
            if (own == null) {
                continue;
            }
            int points = Patterns.specificity(
                    Objects.requireNonNull(pattern.arguments()),
                    candidate.syntax().parameters());
            // A definition takes the place of its forward declaration.
            boolean ties = points == bestPoints;
            if (ties ? Templates.defines(candidate) : points > bestPoints) {
                rival = ties && Templates.defines(best) ? best : null;
                best = candidate;
                bestArguments = own;
                bestPoints = points;
            }
        }
        if (rival != null) {
            checker.reporter
                    .report(Problem.AMBIGUOUS_SPECIALIZATION, use, template.name.text + arguments)
                    .note(pattern(rival).span(), "it could be this")
                    .note(pattern(best).span(), "or this");
        }
        return new Bound(best, bestArguments.bind(best));
    }

    private static Path pattern(Template.Source specialization) {
        return Objects.requireNonNull(Templates.name(specialization.syntax().declaration()));
    }

    /** Adds a specialization, which must not come too late for an instance that it would have changed. */
    void specialize(Template template, Template.Source specialization) {
        Path pattern = pattern(specialization);
        if (specialization.syntax().parameters().isEmpty()) {
            specializeExplicitly(template, specialization, pattern);
            return;
        }
        template.partialSpecializations.add(specialization);
        for (TemplateArguments arguments : new ArrayList<>(template.instances.keySet())) {
            if (isMade(template, arguments)
                    && match(specialization, pattern, template, arguments) != null
                    && pattern(choose(template, arguments, pattern.span()).source)
                                    .span()
                            == pattern.span()) {
                checker.reporter.report(Problem.SPECIALIZED_AFTER_USE, pattern.span(), template.name.text + arguments);
            }
        }
    }

    private void specializeExplicitly(Template template, Template.Source specialization, Path pattern) {
        TemplateArguments arguments = arguments(template, pattern, specialization.scope());
        if (arguments == null) {
            return;
        }
        Template.Source earlier = template.explicitSpecializations.get(arguments);
        if (earlier != null && Templates.defines(earlier)) {
            if (Templates.defines(specialization)) {
                checker.lookup.redefinition(
                        template.name.text + arguments,
                        pattern.span(),
                        pattern(earlier).span());
            }
        } else if (isMade(template, arguments)) {
            checker.reporter.report(Problem.SPECIALIZED_AFTER_USE, pattern.span(), template.name.text + arguments);
        } else {
            template.explicitSpecializations.put(arguments, specialization);
        }
    }

    private boolean isMade(Template template, TemplateArguments arguments) {
        Symbol instance = template.instances.get(arguments);
        if (instance instanceof Symbol.TypeName name && name.type() instanceof StructType struct) {
            return checker.structs.info(struct).state != StructInfo.State.DECLARED;
        }
        return instance != null;
    }

    /** The arguments of {@code source} that make its {@code pattern} spell an instance; null if none do. */
    private @Nullable TemplateArguments match(
            Template.Source source, Path pattern, Template template, TemplateArguments instance) {
        Diagnostics outer = checker.reporter.beginAttempt();
        Deduction deduction = new Deduction(checker, source);
        deduction.match(Objects.requireNonNull(pattern.arguments()), instance.values);
        TemplateArguments own = deduction.finish();
        boolean fits = own != null && instance.equals(arguments(template, pattern, own.bind(source)));
        return checker.reporter.endAttempt(outer) == null && fits ? own : null;
    }

    private void defineStruct(StructInfo info, Template template, Bound bound) {
        TypeSyntax.Struct syntax = Templates.struct(bound.declaration());
        // Choosing a specialization may itself have needed the instance.
        if (syntax == null || syntax.members() == null || info.state != StructInfo.State.DECLARED) {
            return;
        }
        info.scope = bound.scope.named(template.name.text, info.type);
        info.scope.put(template.name, Scope.Space.TYPE, new Symbol.TypeName(template.span(), info.type));
        info.isTooLarge = !checker.structs.define(info, syntax, syntax.members());
        for (int i = 0; i < template.members.size(); i++) {
            defineMember(template.members.get(i), info);
        }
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
        checker.declarations.declare(bound.declaration(), bound.scope, null);
        Symbol instance = bound.scope.own(template.name, Templates.space(bound.declaration()));
        if (instance == null || checker.reporter.sink.errorCount() > errors) {
            return Symbol.INVALID;
        }
        template.instances.put(arguments, instance);
        return instance;
    }
}
