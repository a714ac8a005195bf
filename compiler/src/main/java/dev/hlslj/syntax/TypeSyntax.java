package dev.hlslj.syntax;

import dev.hlslj.source.Name;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type as it was written. */
public sealed interface TypeSyntax extends TemplateArgument {
    /**
     * {@code void}, {@code string}, or a numeric type in one word ({@code float4x4}, {@code dword}) or after
     * {@code unsigned}. {@code half} and the minimum-precision types are as written, whatever the settings.
     */
    record Builtin(long span, Type type) implements TypeSyntax {}

    /** {@code vector<T, N>}. Arguments that are left out default to {@code float} and 4. */
    record Vector(long span, List<TemplateArgument> arguments) implements TypeSyntax {}

    /** {@code matrix<T, R, C>}. Arguments that are left out default to {@code float}, 4 and 4. */
    record Matrix(long span, List<TemplateArgument> arguments) implements TypeSyntax {}

    /** A built-in object type. {@code sampler} is a sampler state, and {@code sampler2D} a sampled texture. */
    record Resource(long span, ObjectKind kind, List<TemplateArgument> arguments) implements TypeSyntax {}

    /**
     * A struct, enum, typedef or template parameter, with or without {@code struct} or {@code typename} before it.
     * The library's structs, such as {@code RayDesc}, are named too, and so is an unknown name in a type's place.
     */
    record Named(long span, Path path) implements TypeSyntax {}

    /** A type with modifiers, in a cast or between angle brackets: {@code unorm float4}, {@code row_major float2x2}. */
    record Qualified(long span, Specifiers specifiers) implements TypeSyntax {}

    /** {@code __decltype(a)}: the type of an expression, which is not evaluated. */
    record OfExpression(long span, ExprSyntax operand) implements TypeSyntax {}

    /** An array in a cast, a constructor, an alias or between angle brackets. The first size is the outermost. */
    record Array(long span, TypeSyntax element, List<ArraySize> sizes) implements TypeSyntax {}

    /**
     * A struct, a class or an interface that is declared here.
     *
     * @param name null if it has none. It has arguments in a specialization
     * @param members null in a forward declaration
     */
    record Struct(
            long span,
            boolean isInterface,
            List<AttributeSyntax> attributes,
            @Nullable Path name,
            List<TypeSyntax> bases,
            @Nullable List<DeclSyntax> members)
            implements TypeSyntax {}

    /** An {@code enum}, or if {@code scoped} an {@code enum class}, that is declared here. */
    record Enumeration(
            long span,
            boolean scoped,
            @Nullable Path name,
            @Nullable TypeSyntax underlying,
            List<Enumerator> values) implements TypeSyntax {}

    /** One pair of square brackets, with no length if they are empty. */
    record ArraySize(long span, @Nullable ExprSyntax length) {}

    /** One constant of an enum. */
    record Enumerator(long span, Name name, @Nullable ExprSyntax value) {}
}
