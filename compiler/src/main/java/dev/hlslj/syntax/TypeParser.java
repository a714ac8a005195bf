package dev.hlslj.syntax;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.source.Name;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses types, with the qualifiers around them and the structs and enums that they declare. */
final class TypeParser {
    private final Parser parser;
    private final Cursor cursor;
    private final Scopes scopes;

    TypeParser(Parser parser) {
        this.parser = parser;
        cursor = parser.cursor;
        scopes = parser.scopes;
    }

    /** Attributes, qualifiers and a type. Before {@code cbuffer}, {@code tbuffer} or {@code operator} the type is void. */
    Specifiers specifiers(List<AttributeSyntax> leading) {
        long start = cursor.span();
        List<AttributeSyntax> attributes = leading;
        long modifiers = 0;
        Majority majority = Majority.INHERITED;
        TypeSyntax type = null;
        Majority packMatrix = cursor.packMatrix();
        while (true) {
            if (parser.lookahead.isQualifier(cursor.index) && (type == null || qualifiesAfterType())) {
                Qualifier qualifier = cursor.qualifierAt(cursor.index);
                if (qualifier.majority().or(majority) != majority.or(qualifier.majority())) {
                    parser.diagnostics.report(Problem.CONFLICTING_MAJORITY, cursor.span());
                }
                modifiers |= qualifier.modifiers();
                majority = qualifier.majority().or(majority);
                cursor.advance();
            } else if (type != null) {
                return new Specifiers(cursor.spanFrom(start), attributes, modifiers, majority, packMatrix, type);
            } else if (cursor.kind == TokenKind.LEFT_BRACKET || parser.lookahead.isLayout(cursor.index)) {
                attributes = parser.attributes.append(attributes);
            } else {
                packMatrix = cursor.packMatrix();
                type = type();
            }
        }
    }

    /** In {@code float const x} it does; in {@code float in;} a keyword is misused as a name. */
    private boolean qualifiesAfterType() {
        TokenKind next = cursor.peek();
        return !cursor.startsLine()
                && (cursor.isWordAt(cursor.index + 1)
                        || (cursor.isAt(cursor.index, "const")
                                && next != TokenKind.EQUAL
                                && next != TokenKind.SEMICOLON));
    }

    /** A type that declares no variable: in a cast, an alias or a template's arguments. */
    TypeSyntax typeName() {
        Specifiers specifiers = specifiers(List.of());
        boolean plain = specifiers.modifiers() == 0 && specifiers.majority() == Majority.INHERITED;
        TypeSyntax type = plain ? specifiers.type() : new TypeSyntax.Qualified(specifiers.span(), specifiers);
        List<TypeSyntax.ArraySize> sizes = sizes();
        return sizes.isEmpty() ? type : new TypeSyntax.Array(cursor.spanFrom(type.span()), type, sizes);
    }

    List<TypeSyntax.ArraySize> sizes() {
        if (cursor.kind != TokenKind.LEFT_BRACKET) {
            return List.of();
        }
        List<TypeSyntax.ArraySize> sizes = new ArrayList<>(2);
        int chain = parser.depth.startChain();
        while (cursor.kind == TokenKind.LEFT_BRACKET && cursor.peek() != TokenKind.LEFT_BRACKET) {
            long opening = cursor.advance();
            ExprSyntax length = cursor.kind == TokenKind.RIGHT_BRACKET ? null : parser.expressions.expression();
            cursor.close(TokenKind.RIGHT_BRACKET, opening);
            sizes.add(new TypeSyntax.ArraySize(cursor.spanFrom(opening), length));
            parser.depth.link();
        }
        parser.depth.endChain(chain);
        return sizes;
    }

    private TypeSyntax type() {
        return switch (cursor.kind) {
            case NAME, COLON_COLON -> named();
            case TYPENAME -> {
                cursor.advance();
                yield named();
            }
            case STRUCT, CLASS, INTERFACE -> struct();
            case ENUM -> enumeration();
            case CBUFFER, TBUFFER, OPERATOR -> new TypeSyntax.Builtin(cursor.span(), SimpleType.VOID);
            default -> throw cursor.expected("a type");
        };
    }

    private TypeSyntax named() {
        if (cursor.kind == TokenKind.NAME && cursor.peek() != TokenKind.COLON_COLON) {
            Symbol symbol = typeSymbol(cursor.nameAt(cursor.index));
            if (symbol != null && symbol.builtin() != null) {
                return new TypeSyntax.Builtin(cursor.advance(), symbol.builtin());
            }
            if (symbol == null && cursor.isAt(cursor.index, "unsigned")) {
                return unsigned();
            }
            if (symbol == null && parser.lookahead.isDecltype(cursor.index)) {
                return ofExpression();
            }
        }
        Path path = parser.paths.path(PathParser.Use.TYPE);
        Symbol symbol = path.scope() == null && !path.rooted() ? typeSymbol(path.name()) : scopes.find(path);
        List<TemplateArgument> arguments = path.arguments() == null ? List.of() : path.arguments();
        if (symbol != null && symbol.resource() != null) {
            boolean combined =
                    parser.rules.samplersAreCombined && path.name().text.equals("sampler");
            return new TypeSyntax.Resource(
                    path.span(), combined ? ObjectKind.SAMPLED_TEXTURE_2D : symbol.resource(), arguments);
        }
        if (symbol != null && symbol.builtin() != null) {
            return new TypeSyntax.Builtin(path.span(), symbol.builtin());
        }
        return switch (symbol == null ? Symbol.Kind.NAMED_TYPE : symbol.kind()) {
            case VECTOR -> new TypeSyntax.Vector(path.span(), arguments);
            case MATRIX -> new TypeSyntax.Matrix(path.span(), arguments);
            default -> new TypeSyntax.Named(path.span(), path);
        };
    }

    /** Where only a type can stand, a variable does not hide a built-in one. */
    @Nullable
    Symbol typeSymbol(Name name) {
        Symbol symbol = scopes.find(name);
        return symbol != null && symbol.isType() ? symbol : scopes.builtin(name);
    }

    private TypeSyntax ofExpression() {
        long start = cursor.advance();
        long opening = cursor.advance();
        ExprSyntax operand = parser.expressions.expression();
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        return new TypeSyntax.OfExpression(cursor.spanFrom(start), operand);
    }

    private TypeSyntax unsigned() {
        long start = cursor.advance();
        Type type = NumericType.UINT;
        if (parser.lookahead.isIntegerType(cursor.index)
                && named() instanceof TypeSyntax.Builtin builtin
                && builtin.type() instanceof NumericType signed) {
            type = signed.with(
                    switch (signed.scalar) {
                        case INT16, UINT16 -> Scalar.UINT16;
                        case INT64, UINT64 -> Scalar.UINT64;
                        case MIN12INT, MIN16INT, MIN16UINT -> Scalar.MIN16UINT;
                        default -> Scalar.UINT;
                    });
        }
        return new TypeSyntax.Builtin(cursor.spanFrom(start), type);
    }

    private TypeSyntax struct() {
        boolean isInterface = cursor.kind == TokenKind.INTERFACE;
        long start = cursor.advance();
        List<AttributeSyntax> attributes = parser.attributes.leading();
        Path name = cursor.kind == TokenKind.NAME ? parser.paths.path(PathParser.Use.TYPE) : null;
        boolean defines = cursor.kind == TokenKind.LEFT_BRACE || cursor.kind == TokenKind.COLON;
        // As in C, "struct S" declares S if nothing else has.
        if (name != null
                && !defines
                && cursor.kind != TokenKind.SEMICOLON
                && (!name.isSimple() || isKnownType(name.name()))) {
            return new TypeSyntax.Named(cursor.spanFrom(start), name);
        }
        Scope members = new Scope(scopes.current, false);
        if (name != null && name.isSimple() && (defines || scopes.home().own(name.name()) == null)) {
            scopes.declareType(name.name(), members);
        }
        if (name != null && !defines) {
            return new TypeSyntax.Struct(cursor.spanFrom(start), isInterface, attributes, name, List.of(), null);
        }
        List<TypeSyntax> bases = bases(members);
        Scope outer = scopes.open(members);
        List<DeclSyntax> declarations = parser.declarations.braced();
        scopes.current = outer;
        return new TypeSyntax.Struct(cursor.spanFrom(start), isInterface, attributes, name, bases, declarations);
    }

    /** A variable may hide the struct, which is what the keyword is for. */
    private boolean isKnownType(Name name) {
        return scopes.find(name) != null;
    }

    private List<TypeSyntax> bases(Scope members) {
        if (!cursor.accept(TokenKind.COLON)) {
            return List.of();
        }
        List<TypeSyntax> bases = new ArrayList<>(2);
        do {
            if (cursor.peek() == TokenKind.NAME) {
                cursor.accept("public");
            }
            TypeSyntax base = named();
            Scope inherited = membersOf(base);
            if (inherited != null) {
                members.addImport(inherited);
            }
            bases.add(base);
        } while (cursor.accept(TokenKind.COMMA));
        return bases;
    }

    /** The scope of the struct that a type names, if the parser knows it. */
    @Nullable
    Scope membersOf(TypeSyntax type) {
        Path path = type instanceof TypeSyntax.Named named
                ? named.path()
                : type instanceof TypeSyntax.Struct struct ? struct.name() : null;
        return path == null ? null : Scopes.membersOf(scopes.find(path));
    }

    private TypeSyntax enumeration() {
        long start = cursor.advance();
        boolean scoped = cursor.accept(TokenKind.CLASS) || cursor.accept(TokenKind.STRUCT);
        Path name = cursor.kind == TokenKind.NAME ? parser.paths.path(PathParser.Use.TYPE) : null;
        boolean declares = cursor.kind == TokenKind.LEFT_BRACE || cursor.kind == TokenKind.COLON;
        if (name != null && !declares && cursor.kind != TokenKind.SEMICOLON) {
            return new TypeSyntax.Named(cursor.spanFrom(start), name);
        }
        if (name != null) {
            scopes.declareType(name.name(), null);
        }
        TypeSyntax underlying = cursor.accept(TokenKind.COLON) ? named() : null;
        boolean opaque = name != null && cursor.kind == TokenKind.SEMICOLON;
        List<TypeSyntax.Enumerator> values = opaque ? List.of() : enumerators(scoped);
        return new TypeSyntax.Enumeration(cursor.spanFrom(start), scoped, name, underlying, values);
    }

    private List<TypeSyntax.Enumerator> enumerators(boolean scoped) {
        long opening = cursor.expect(TokenKind.LEFT_BRACE);
        Scope outer = scoped ? scopes.open() : scopes.current;
        List<TypeSyntax.Enumerator> values = new ArrayList<>();
        while (cursor.kind != TokenKind.RIGHT_BRACE) {
            long span = cursor.span();
            Name name = cursor.name();
            ExprSyntax value = cursor.accept(TokenKind.EQUAL) ? parser.expressions.assignment() : null;
            scopes.declareValue(name);
            values.add(new TypeSyntax.Enumerator(span, name, value));
            if (!cursor.accept(TokenKind.COMMA)) {
                break;
            }
        }
        cursor.close(TokenKind.RIGHT_BRACE, opening);
        scopes.current = outer;
        return values;
    }
}
