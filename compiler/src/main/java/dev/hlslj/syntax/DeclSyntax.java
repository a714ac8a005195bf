package dev.hlslj.syntax;

import dev.hlslj.source.Name;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration in a file, a namespace, a struct, a buffer or a block. */
public sealed interface DeclSyntax {
    long span();

    /** Variables or fields. {@code struct S { ... };} is one of these with no declarators. */
    record Variables(long span, Specifiers specifiers, List<Declarator> declarators) implements DeclSyntax {}

    /** A {@code typedef}, or a {@code using Name = Type;}. */
    record Typedef(long span, Specifiers specifiers, List<Declarator> declarators) implements DeclSyntax {}

    /**
     * A function, a method or an operator.
     *
     * @param name with a scope for a method that is defined outside its struct, and arguments in a specialization
     * @param body null in a prototype
     */
    record Function(
            long span,
            Specifiers result,
            Path name,
            List<Parameter> parameters,
            boolean isConst,
            Suffixes suffixes,
            StmtSyntax.@Nullable Block body)
            implements DeclSyntax {}

    /** A {@code cbuffer}, or if {@code isTexture} a {@code tbuffer}. The specifiers' type is {@code void}. */
    record Buffer(
            long span,
            Specifiers specifiers,
            boolean isTexture,
            @Nullable Path name,
            Suffixes suffixes,
            List<DeclSyntax> members)
            implements DeclSyntax {}

    /** A namespace. {@code namespace a::b} is one inside another. */
    record Namespace(long span, @Nullable Name name, List<DeclSyntax> members) implements DeclSyntax {}

    /** {@code namespace name = a::b;}. */
    record NamespaceAlias(long span, Name name, Path path) implements DeclSyntax {}

    /** {@code using a::b;}, or if {@code isNamespace} {@code using namespace a;}. */
    record Using(long span, boolean isNamespace, Path path) implements DeclSyntax {}

    /** A template, or with no parameters an explicit specialization. */
    record Template(long span, List<TemplateParameter> parameters, DeclSyntax declaration) implements DeclSyntax {}

    /** {@code template int f<int>(int);} or {@code template struct S<int>;}. */
    record Instantiation(long span, DeclSyntax declaration) implements DeclSyntax {}

    /** A {@code static_assert} or {@code _Static_assert}. */
    record StaticAssert(
            long span, ExprSyntax condition, @Nullable String message) implements DeclSyntax {}

    /** What could not be parsed, with the names that it may have declared, whose uses should not be reported. */
    record Invalid(long span, List<Name> names) implements DeclSyntax {}

    /** A function's parameter. */
    record Parameter(long span, Specifiers specifiers, Declarator declarator) {}

    /**
     * A template's parameter.
     *
     * @param valueType null for {@code typename T}; the type of N for {@code int N}
     */
    record TemplateParameter(
            long span,
            @Nullable Name name,
            @Nullable TypeSyntax valueType,
            @Nullable TemplateArgument defaultArgument) {}
}
