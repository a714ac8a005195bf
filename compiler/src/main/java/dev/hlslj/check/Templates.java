package dev.hlslj.check;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Declares templates, and instantiates those of structs, aliases and variables. */
final class Templates {
    /** An instantiation takes about as much stack as this many levels of an expression. */
    private static final int LEVELS_PER_INSTANTIATION = 8;

    private final Checker checker;
    private int instantiations;

    /** How many structs, aliases and variables are being instantiated inside one another. */
    private int open;

    Templates(Checker checker) {
        this.checker = checker;
    }

    void declare(DeclSyntax.Template syntax, Scope scope) {
        Template.Source source = new Template.Source(syntax, scope);
        DeclSyntax declaration = syntax.declaration();
        Path path = name(declaration);
        if (path == null) {
            checker.declarations.declare(declaration, scope, null);
            return;
        }
        Path outer = path.scope();
        if (outer != null && outer.arguments() != null && !scope.inTemplate) {
            if (syntax.parameters().isEmpty() && path.arguments() == null) {
                checker.declarations.declare(declaration, scope, null);
            } else if (!syntax.parameters().isEmpty()) {
                declareMember(source, outer);
            } else {
                declareNamed(source, path);
            }
        } else {
            declareNamed(source, path);
        }
    }

    private void declareNamed(Template.Source source, Path path) {
        DeclSyntax declaration = source.syntax().declaration();
        Scope home = path.scope() == null ? source.scope() : checker.lookup.home(path.scope(), source.scope());
        if (home == null) {
            return;
        }
        Template.Source placed =
                new Template.Source(source.syntax(), source.scope().within(home));
        if (declaration instanceof DeclSyntax.Function function) {
            checker.functionTemplates.declare(placed, function, home);
            return;
        }
        Scope.Space space = space(declaration);
        if (path.arguments() != null) {
            Template primary = primary(path, space, source.scope());
            if (primary != null) {
                primary.specializations.add(placed);
            }
            return;
        }
        TypeSyntax.Struct struct = struct(declaration);
        boolean defines = struct == null || struct.members() != null;
        if (home.own(path.name(), space) instanceof Template earlier && (!defines || earlier.definition == null)) {
            redeclare(earlier, placed, defines);
            return;
        }
        Template template = new Template(path.name(), path.span(), placed);
        template.definition = defines ? placed : null;
        checker.lookup.declare(path.name(), space, template, home);
    }

    private void redeclare(Template template, Template.Source source, boolean defines) {
        List<DeclSyntax.TemplateParameter> parameters = source.syntax().parameters();
        int count = template.parameters().size();
        if (parameters.size() != count) {
            String demand = "was declared with " + count + " template parameters";
            checker.reporter.report(
                    Problem.WRONG_TEMPLATE_ARGUMENTS, source.syntax().span(), template.name, demand);
            return;
        }
        if (defines) {
            template.definition = source;
        }
        if (count > 0 && parameters.get(count - 1).defaultArgument() != null) {
            template.declaration = source;
        }
    }

    private @Nullable Template primary(Path path, Scope.Space space, Scope scope) {
        Symbol symbol = checker.lookup.find(path, space, scope);
        if (symbol instanceof Template template) {
            return template;
        }
        if (!(symbol instanceof Symbol.Invalid)) {
            checker.reporter.report(Problem.NOT_A_TEMPLATE, path.span(), path);
        }
        return null;
    }

    /** {@code template <class T> T Box<T>::get() {...}} defines that member in every instance, past and future. */
    private void declareMember(Template.Source source, Path outer) {
        Template template = primary(outer, Scope.Space.TYPE, source.scope());
        if (template == null) {
            return;
        }
        template.members.add(source);
        for (Symbol instance : new ArrayList<>(template.instances.values())) {
            if (instance instanceof Symbol.TypeName name && name.type() instanceof StructType struct) {
                defineMember(source, checker.structs.info(struct));
            }
        }
    }

    private void defineMember(Template.Source member, StructInfo info) {
        DeclSyntax declaration = member.syntax().declaration();
        Path path = Objects.requireNonNull(name(declaration));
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

    private static @Nullable Path name(DeclSyntax declaration) {
        if (declaration instanceof DeclSyntax.Function function) {
            return function.name();
        }
        if (declaration instanceof DeclSyntax.Template inner) {
            return name(inner.declaration());
        }
        if (declaration instanceof DeclSyntax.Typedef alias
                && !alias.declarators().isEmpty()) {
            return alias.declarators().get(0).name();
        }
        if (declaration instanceof DeclSyntax.Variables variables
                && !variables.declarators().isEmpty()) {
            return variables.declarators().get(0).name();
        }
        TypeSyntax.Struct struct = struct(declaration);
        return struct == null ? null : struct.name();
    }

    private static TypeSyntax.@Nullable Struct struct(DeclSyntax declaration) {
        return declaration instanceof DeclSyntax.Variables variables
                        && variables.declarators().isEmpty()
                        && variables.specifiers().type() instanceof TypeSyntax.Struct struct
                ? struct
                : null;
    }

    private static Scope.Space space(DeclSyntax declaration) {
        return declaration instanceof DeclSyntax.Typedef || struct(declaration) != null
                ? Scope.Space.TYPE
                : Scope.Space.VALUE;
    }

    /** Whether a built-in template is given as many arguments as it takes. */
    boolean takes(String name, List<TemplateArgument> arguments, int least, int most, long span) {
        if (arguments.size() >= least && arguments.size() <= most) {
            return true;
        }
        String count = least == most ? Integer.toString(least) : least + " to " + most;
        String demand = "takes " + count + " template arguments, not " + arguments.size();
        checker.reporter.report(Problem.WRONG_TEMPLATE_ARGUMENTS, span, name, demand);
        return false;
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
    void enter(String name, long span) {
        Cancellation.poll();
        checker.reporter.instantiation = instantiation(name, span);
        checker.job.nesting.reach(++open * LEVELS_PER_INSTANTIATION);
    }

    void leave() {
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
        TypeSyntax.Struct struct = struct(bound.declaration);
        Symbol instance = struct != null
                ? instantiateStruct(template, arguments, name, struct, bound.scope, declared)
                : instantiateName(template, arguments, bound);
        leave();
        return instance;
    }

    /** A declaration, in a scope where its template's parameters have values. */
    private record Bound(DeclSyntax declaration, Scope scope) {}

    /** The most demanding specialization that fits, or else the template itself. */
    private Bound choose(Template template, TemplateArguments arguments) {
        Template.Source best = template.definition != null ? template.definition : template.declaration;
        TemplateArguments bestArguments = arguments;
        int bestPoints = -1;
        for (Template.Source candidate : template.specializations) {
            Path pattern = Objects.requireNonNull(name(candidate.syntax().declaration()));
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

    /** An alias or a variable. One that is wrong is not kept, since it may only have been tried. */
    private Symbol instantiateName(Template template, TemplateArguments arguments, Bound bound) {
        int errors = checker.reporter.sink.errorCount();
        checker.declarations.declare(bound.declaration, bound.scope, null);
        Symbol instance = bound.scope.own(template.name, space(bound.declaration));
        if (instance == null || checker.reporter.sink.errorCount() > errors) {
            return Symbol.INVALID;
        }
        template.instances.put(arguments, instance);
        return instance;
    }
}
