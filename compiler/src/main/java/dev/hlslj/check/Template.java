package dev.hlslj.check;

import dev.hlslj.source.Name;
import dev.hlslj.syntax.DeclSyntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A template of a struct, an alias, a variable or a function. It keeps its syntax, and checks that for each instance. */
final class Template implements Symbol {
    /** One {@code template <...>} declaration, and the scope that it stands in. */
    record Source(DeclSyntax.Template syntax, Scope scope) {}

    final Name name;
    private final long span;

    /** The declaration that gives the default arguments. */
    Source declaration;

    /** The declaration that has the members or the body, once there is one. */
    @Nullable
    Source definition;

    // Those of a struct or a variable.
    final List<Source> partialSpecializations = new ArrayList<>(0);
    final Map<TemplateArguments, Source> explicitSpecializations = new HashMap<>();

    /** The definitions of a struct's members that stand outside it. */
    final List<Source> members = new ArrayList<>(0);

    final Map<TemplateArguments, Symbol> instances = new LinkedHashMap<>();
    final Map<TemplateArguments, Callable> functions = new HashMap<>();

    /** For a function: how much its parameters demand, which decides between templates that fit equally well. */
    int specificity;

    Template(Name name, long span, Source declaration) {
        this.name = name;
        this.span = span;
        this.declaration = declaration;
    }

    @Override
    public long span() {
        return span;
    }

    List<DeclSyntax.TemplateParameter> parameters() {
        return declaration.syntax.parameters();
    }
}
