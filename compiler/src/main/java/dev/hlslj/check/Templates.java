package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.source.Name;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Declares templates, their specializations and the members that are defined outside them. */
final class Templates {
    private final Checker checker;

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
        refuseRepeatedParameters(syntax.parameters());
        Path outer = path.scope();
        boolean isMemberOfInstance = outer != null && outer.arguments() != null && !scope.inTemplate;
        if (outer != null && isMemberOfInstance && !syntax.parameters().isEmpty()) {
            declareMember(source, outer);
        } else if (isMemberOfInstance && path.arguments() == null) {
            checker.declarations.declare(declaration, scope, null);
        } else {
            declareNamed(source, path);
        }
    }

    private void refuseRepeatedParameters(List<DeclSyntax.TemplateParameter> parameters) {
        Map<Name, DeclSyntax.TemplateParameter> seen = new HashMap<>();
        for (DeclSyntax.TemplateParameter parameter : parameters) {
            Name name = parameter.name();
            DeclSyntax.TemplateParameter earlier = name == null ? null : seen.put(name, parameter);
            if (name != null && earlier != null) {
                checker.lookup.redefinition(name, parameter.span(), earlier.span());
            }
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
                checker.instances.specialize(primary, placed);
            }
            return;
        }
        boolean defines = defines(placed);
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
                checker.instances.defineMember(source, checker.structs.info(struct));
            }
        }
    }

    /** What a template declares. */
    static @Nullable Path name(DeclSyntax declaration) {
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

    static TypeSyntax.@Nullable Struct struct(DeclSyntax declaration) {
        return declaration instanceof DeclSyntax.Variables variables
                        && variables.declarators().isEmpty()
                        && variables.specifiers().type() instanceof TypeSyntax.Struct struct
                ? struct
                : null;
    }

    /** False for the forward declaration of a struct. */
    static boolean defines(Template.Source source) {
        TypeSyntax.Struct struct = struct(source.syntax().declaration());
        return struct == null || struct.members() != null;
    }

    static Scope.Space space(DeclSyntax declaration) {
        return declaration instanceof DeclSyntax.Typedef || struct(declaration) != null
                ? Scope.Space.TYPE
                : Scope.Space.VALUE;
    }
}
