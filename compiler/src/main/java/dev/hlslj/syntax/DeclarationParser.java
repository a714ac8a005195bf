package dev.hlslj.syntax;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Problem;
import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.source.Name;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses declarations, wherever they stand. The checker says which may stand where. */
final class DeclarationParser {
    private final Parser parser;
    private final Cursor cursor;
    private final Scopes scopes;

    DeclarationParser(Parser parser) {
        this.parser = parser;
        cursor = parser.cursor;
        scopes = parser.scopes;
    }

    /** The members of a struct, a buffer or a namespace, with their braces. */
    List<DeclSyntax> braced() {
        long opening = cursor.expect(TokenKind.LEFT_BRACE);
        parser.depth.enter();
        List<DeclSyntax> members = new ArrayList<>();
        while (cursor.continuesBraces(opening)) {
            addNext(members);
        }
        parser.depth.leave();
        return members;
    }

    /** Parses one declaration, and recovers from any error in it. */
    void addNext(List<DeclSyntax> declarations) {
        Cancellation.poll();
        if (cursor.accept(TokenKind.SEMICOLON)) {
            return;
        }
        int index = cursor.index;
        long start = cursor.span();
        Scope scope = scopes.current;
        int level = parser.depth.current;
        try {
            DeclSyntax declaration = parser.effects.skipTechnique() ? null : declaration(parser.attributes.leading());
            if (declaration != null) {
                declarations.add(declaration);
            }
        } catch (Cursor.Abandon e) {
            List<Name> declared = parser.recover(index, scope, level);
            declarations.add(new DeclSyntax.Invalid(cursor.spanFrom(start), declared));
        }
    }

    /** Null for one that means nothing to a module. */
    @Nullable
    DeclSyntax declaration(List<AttributeSyntax> attributes) {
        return switch (cursor.kind) {
            case NAMESPACE ->
                cursor.kindAt(cursor.index + 2) == TokenKind.EQUAL ? namespaceAlias() : namespace(cursor.advance());
            case USING -> using();
            case TEMPLATE -> cursor.isWordAt(cursor.index + 1) ? instantiation(attributes) : template(attributes);
            case TYPEDEF -> typedef(attributes);
            case NAME -> parser.lookahead.isStaticAssert(cursor.index) ? staticAssert() : typed(attributes);
            default -> {
                if (!cursor.isWordAt(cursor.index) && cursor.kind != TokenKind.COLON_COLON) {
                    throw cursor.expected("a declaration");
                }
                yield typed(attributes);
            }
        };
    }

    private @Nullable DeclSyntax typed(List<AttributeSyntax> attributes) {
        Specifiers specifiers = parser.types.specifiers(attributes);
        TypeSyntax type = specifiers.type();
        if (cursor.kind == TokenKind.CBUFFER || cursor.kind == TokenKind.TBUFFER) {
            return buffer(specifiers);
        }
        if (isEffectObject(type)) {
            parser.effects.skipObjects(type.span());
            return null;
        }
        if ((type instanceof TypeSyntax.Struct || type instanceof TypeSyntax.Enumeration) && endsAfterBraces()) {
            return new DeclSyntax.Variables(cursor.spanFrom(specifiers.span()), specifiers, List.of());
        }
        if (cursor.accept(TokenKind.SEMICOLON)) {
            return new DeclSyntax.Variables(cursor.spanFrom(specifiers.span()), specifiers, List.of());
        }
        refuseWrongType(type);
        Path name = declaredName();
        if (name.name().text.equals("operator")) {
            return function(specifiers.withType(parser.types.typeName()), name);
        }
        return cursor.kind == TokenKind.LEFT_PAREN ? function(specifiers, name) : variables(specifiers, name);
    }

    /** A bit field that is only padding has the empty name. */
    private Path declaredName() {
        boolean isPadding = cursor.kind == TokenKind.COLON
                && (cursor.peek() == TokenKind.NUMBER || cursor.peek() == TokenKind.LEFT_PAREN);
        return isPadding
                ? new Path(cursor.span(), null, false, parser.names.intern(""), null)
                : parser.paths.path(PathParser.Use.DECLARED);
    }

    private boolean isEffectObject(TypeSyntax type) {
        Symbol symbol = type instanceof TypeSyntax.Named named ? scopes.find(named.path()) : null;
        return symbol != null && symbol.kind() == Symbol.Kind.EFFECT_OBJECT;
    }

    /** Whether another declaration starts right after a struct's braces, whose semicolon is then reported. */
    private boolean endsAfterBraces() {
        boolean ends = cursor.kind != TokenKind.SEMICOLON
                && (cursor.startsLine() || cursor.kind == TokenKind.END)
                && (cursor.kind != TokenKind.NAME || parser.lookahead.startsDeclaration());
        if (ends) {
            cursor.reportMissingSemicolon("the closing brace");
        }
        return ends;
    }

    /** A macro whose definition is missing is read as a type, and the error would fall on what follows it. */
    private void refuseWrongType(TypeSyntax type) {
        refuseCppSyntax(type);
        if (type instanceof TypeSyntax.Named named
                && parser.lookahead.followsMacro()
                && named.path().isSimple()
                && scopes.find(named.path()) == null) {
            parser.diagnostics
                    .report(Problem.UNKNOWN_TYPE, type.span(), named.path().name())
                    .label("if this is a macro, an #include or a -D is missing");
            throw new Cursor.Abandon();
        }
    }

    private void refuseCppSyntax(TypeSyntax type) {
        if (cursor.kind == TokenKind.STAR) {
            throw cursor.fail(Problem.NOT_IN_HLSL, "pointers");
        }
        if (cursor.kind == TokenKind.AMPERSAND || cursor.kind == TokenKind.AMPERSAND_AMPERSAND) {
            throw cursor.fail(Problem.NOT_IN_HLSL, "references; a parameter can be 'inout'");
        }
        if (cursor.kind == TokenKind.LEFT_BRACKET && cursor.peek() != TokenKind.LEFT_BRACKET) {
            throw cursor.fail(Problem.NOT_IN_HLSL, "array sizes before a name; write them after it");
        }
        if (cursor.kind == TokenKind.LEFT_PAREN && parser.types.membersOf(type) == scopes.current) {
            throw cursor.fail(Problem.NOT_IN_HLSL, "constructors; use a static function that returns the struct");
        }
        if (cursor.kind == TokenKind.COLON && isAccessSpecifier(cursor.index - 1)) {
            throw cursor.fail(Problem.NOT_IN_HLSL, "access specifiers; all members are public");
        }
    }

    private boolean isAccessSpecifier(int at) {
        return cursor.isAt(at, "public") || cursor.isAt(at, "private") || cursor.isAt(at, "protected");
    }

    private DeclSyntax variables(Specifiers specifiers, Path first) {
        List<Declarator> declarators = new ArrayList<>(2);
        declarators.add(variable(first, specifiers));
        while (cursor.accept(TokenKind.COMMA)) {
            declarators.add(variable(declaredName(), specifiers));
        }
        if (cursor.kind == TokenKind.NAME && cursor.peek() == TokenKind.SEMICOLON && !cursor.startsLine()) {
            throw cursor.expected("';', or ':' before a semantic");
        }
        cursor.endWithSemicolon("this declaration");
        return new DeclSyntax.Variables(cursor.spanFrom(specifiers.span()), specifiers, declarators);
    }

    /** What follows the name of a variable, or of a parameter, which may have none. */
    Declarator variable(@Nullable Path name, Specifiers specifiers) {
        long start = name == null ? specifiers.span() : name.span();
        if (name != null && name.isSimple()) {
            scopes.declareValue(name.name());
        }
        List<TypeSyntax.ArraySize> sizes = parser.types.sizes();
        Suffixes suffixes = parser.suffixes.suffixes();
        if (specifiers.type() instanceof TypeSyntax.Resource || cursor.isAt(cursor.index + 1, "sampler_state")) {
            parser.effects.skipStateBlock();
        }
        ExprSyntax initializer = cursor.accept(TokenKind.EQUAL) ? parser.expressions.assignment() : null;
        if (initializer != null && suffixes.semantic() == null && cursor.kind == TokenKind.COLON) {
            throw cursor.fail(Problem.NOT_IN_HLSL, "semantics after an initializer; write it before the '='");
        }
        return new Declarator(cursor.spanFrom(start), name, sizes, suffixes, initializer);
    }

    private DeclSyntax function(Specifiers specifiers, Path name) {
        if (name.isSimple()) {
            scopes.declareValue(name.name());
        }
        Scope owner = scopes.scopeOf(name);
        Scope outer = scopes.open();
        if (owner != null) {
            scopes.current.addImport(owner);
        }
        List<DeclSyntax.Parameter> parameters = parameters();
        boolean isConst = cursor.accept("const");
        // As in C, the sizes of an array that is returned follow the parameters.
        List<TypeSyntax.ArraySize> sizes = parser.types.sizes();
        Specifiers result = sizes.isEmpty()
                ? specifiers
                : specifiers.withType(new TypeSyntax.Array(specifiers.span(), specifiers.type(), sizes));
        Suffixes suffixes = parser.suffixes.suffixes();
        StmtSyntax.Block body = null;
        if (cursor.kind == TokenKind.LEFT_BRACE) {
            body = parser.statements.block();
        } else if (!cursor.accept(TokenKind.SEMICOLON)) {
            throw cursor.expected("the function's body or ';'");
        }
        scopes.current = outer;
        return new DeclSyntax.Function(
                cursor.spanFrom(result.span()), result, name, parameters, isConst, suffixes, body);
    }

    private List<DeclSyntax.Parameter> parameters() {
        long opening = cursor.expect(TokenKind.LEFT_PAREN);
        if (cursor.peek() == TokenKind.RIGHT_PAREN) {
            cursor.accept("void");
        }
        if (cursor.accept(TokenKind.RIGHT_PAREN)) {
            return List.of();
        }
        List<DeclSyntax.Parameter> parameters = new ArrayList<>(4);
        do {
            Specifiers specifiers = parser.types.specifiers(List.of());
            if (cursor.kind != TokenKind.LEFT_BRACKET) {
                refuseWrongType(specifiers.type());
            }
            Declarator declarator = variable(cursor.isWordAt(cursor.index) ? parser.paths.simple() : null, specifiers);
            parameters.add(new DeclSyntax.Parameter(cursor.spanFrom(specifiers.span()), specifiers, declarator));
        } while (cursor.accept(TokenKind.COMMA));
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        return parameters;
    }

    private DeclSyntax buffer(Specifiers specifiers) {
        boolean isTexture = cursor.kind == TokenKind.TBUFFER;
        long start = cursor.advance();
        Path name = cursor.kind == TokenKind.NAME ? parser.paths.simple() : null;
        Suffixes suffixes = parser.suffixes.suffixes();
        List<DeclSyntax> members = braced();
        return new DeclSyntax.Buffer(cursor.spanFrom(start), specifiers, isTexture, name, suffixes, members);
    }

    private DeclSyntax typedef(List<AttributeSyntax> attributes) {
        long start = cursor.advance();
        Specifiers specifiers = parser.types.specifiers(attributes);
        List<Declarator> declarators = new ArrayList<>(1);
        do {
            refuseCppSyntax(specifiers.type());
            Path name = parser.paths.simple();
            List<TypeSyntax.ArraySize> sizes = parser.types.sizes();
            declarators.add(alias(name, specifiers, sizes));
        } while (cursor.accept(TokenKind.COMMA));
        cursor.endWithSemicolon("this typedef");
        return new DeclSyntax.Typedef(cursor.spanFrom(start), specifiers, declarators);
    }

    private Declarator alias(Path name, Specifiers specifiers, List<TypeSyntax.ArraySize> sizes) {
        scopes.declareType(name.name(), parser.types.membersOf(specifiers.type()));
        return new Declarator(cursor.spanFrom(name.span()), name, sizes, Suffixes.NONE, null);
    }

    private DeclSyntax using() {
        long start = cursor.advance();
        if (cursor.peek() == TokenKind.EQUAL || cursor.peek() == TokenKind.LEFT_BRACKET) {
            Path name = parser.paths.simple();
            List<AttributeSyntax> attributes = parser.attributes.leading();
            cursor.expect(TokenKind.EQUAL);
            Specifiers specifiers = parser.types.specifiers(attributes);
            Declarator declarator = alias(name, specifiers, parser.types.sizes());
            cursor.endWithSemicolon("this alias");
            return new DeclSyntax.Typedef(cursor.spanFrom(start), specifiers, List.of(declarator));
        }
        boolean isNamespace = cursor.accept(TokenKind.NAMESPACE);
        Path path = parser.paths.path(PathParser.Use.TYPE);
        Symbol symbol = scopes.find(path);
        if (symbol != null && !isNamespace) {
            scopes.declare(scopes.current, path.name(), symbol);
        } else if (symbol != null && symbol.members() != null) {
            scopes.current.addImport(symbol.members());
        }
        cursor.endWithSemicolon("this declaration");
        return new DeclSyntax.Using(cursor.spanFrom(start), isNamespace, path);
    }

    private DeclSyntax namespace(long start) {
        Name name = cursor.kind == TokenKind.LEFT_BRACE ? null : cursor.name();
        Scope outer = name == null ? scopes.current : scopes.open(scopes.namespace(name));
        parser.depth.enter();
        List<DeclSyntax> members = cursor.accept(TokenKind.COLON_COLON) ? List.of(namespace(start)) : braced();
        parser.depth.leave();
        scopes.current = outer;
        return new DeclSyntax.Namespace(cursor.spanFrom(start), name, members);
    }

    private DeclSyntax namespaceAlias() {
        long start = cursor.advance();
        Name name = cursor.name();
        cursor.expect(TokenKind.EQUAL);
        Path path = parser.paths.path(PathParser.Use.TYPE);
        Symbol symbol = scopes.find(path);
        if (symbol != null) {
            scopes.declare(scopes.current, name, symbol);
        }
        cursor.endWithSemicolon("this alias");
        return new DeclSyntax.NamespaceAlias(cursor.spanFrom(start), name, path);
    }

    private @Nullable DeclSyntax instantiation(List<AttributeSyntax> attributes) {
        long start = cursor.advance();
        // It declares nothing, so the names in it go into a scope that is thrown away.
        Scope outer = scopes.open();
        DeclSyntax declaration = typed(attributes);
        scopes.current = outer;
        return declaration == null ? null : new DeclSyntax.Instantiation(cursor.spanFrom(start), declaration);
    }

    private @Nullable DeclSyntax template(List<AttributeSyntax> attributes) {
        long start = cursor.advance();
        long opening = cursor.expect(TokenKind.LESS);
        Scope outer = scopes.open(new Scope(scopes.current, true));
        List<DeclSyntax.TemplateParameter> parameters = new ArrayList<>(2);
        if (cursor.kind != TokenKind.GREATER) {
            do {
                parameters.add(templateParameter());
            } while (cursor.accept(TokenKind.COMMA));
        }
        cursor.closeAngle(opening);
        List<AttributeSyntax> all = attributes;
        while (cursor.kind == TokenKind.LEFT_BRACKET) {
            all = parser.attributes.append(all);
        }
        parser.depth.enter();
        DeclSyntax declaration = declaration(all);
        parser.depth.leave();
        scopes.current = outer;
        return declaration == null ? null : new DeclSyntax.Template(cursor.spanFrom(start), parameters, declaration);
    }

    private DeclSyntax.TemplateParameter templateParameter() {
        long start = cursor.span();
        if (cursor.kind == TokenKind.TEMPLATE) {
            throw cursor.fail(Problem.UNSUPPORTED_SYNTAX, "templates as template parameters");
        }
        TokenKind third = cursor.kindAt(cursor.index + 2);
        boolean isType = third != TokenKind.COLON_COLON
                && third != TokenKind.LESS
                && (cursor.accept(TokenKind.TYPENAME) || cursor.accept(TokenKind.CLASS));
        TypeSyntax valueType = isType ? null : parser.types.typeName();
        if (cursor.kind == TokenKind.ELLIPSIS) {
            throw cursor.fail(Problem.NOT_IN_HLSL, "variadic templates");
        }
        Name name = cursor.kind == TokenKind.NAME ? cursor.name() : null;
        TemplateArgument defaultArgument = null;
        if (cursor.accept(TokenKind.EQUAL)) {
            defaultArgument = isType ? parser.types.typeName() : parser.expressions.constantInAngles();
        }
        if (name != null) {
            scopes.declare(
                    scopes.current, name, isType ? new Symbol(Symbol.Kind.NAMED_TYPE, false, null) : Symbol.VALUE);
        }
        return new DeclSyntax.TemplateParameter(cursor.spanFrom(start), name, valueType, defaultArgument);
    }

    private DeclSyntax staticAssert() {
        long start = cursor.advance();
        long opening = cursor.advance();
        ExprSyntax condition = parser.expressions.assignment();
        String message =
                cursor.accept(TokenKind.COMMA) ? parser.expressions.text().value() : null;
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        cursor.endWithSemicolon("this assertion");
        return new DeclSyntax.StaticAssert(cursor.spanFrom(start), condition, message);
    }
}
