package dev.hlslj.syntax;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.source.Name;
import dev.hlslj.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses statements. */
final class StatementParser {
    private final Parser parser;
    private final Cursor cursor;
    private final Scopes scopes;

    StatementParser(Parser parser) {
        this.parser = parser;
        cursor = parser.cursor;
        scopes = parser.scopes;
    }

    StmtSyntax.Block block() {
        long opening = cursor.expect(TokenKind.LEFT_BRACE);
        Scope outer = scopes.open();
        List<StmtSyntax> statements = new ArrayList<>();
        while (cursor.continuesBraces(opening)) {
            statements.add(recovering());
        }
        scopes.current = outer;
        return new StmtSyntax.Block(cursor.spanFrom(opening), statements);
    }

    private StmtSyntax recovering() {
        int index = cursor.index;
        long start = cursor.span();
        Scope scope = scopes.current;
        int level = parser.depth.current;
        int reported = parser.diagnostics.reports().size();
        try {
            return statement();
        } catch (Cursor.Abandon e) {
            if (parser.diagnostics.reports().size() > reported) {
                suggestKeyword(index, start, parser.diagnostics.reports().get(reported));
            }
            List<Name> declared = parser.recover(index, scope, level);
            return new StmtSyntax.Invalid(cursor.spanFrom(start), declared);
        }
    }

    /** A misspelled keyword is read as a name, and the error then falls somewhere after it. */
    private void suggestKeyword(int first, long span, Report report) {
        if (cursor.kindAt(first) == TokenKind.NAME
                && !cursor.kindAt(first + 1).isAssignment()
                && scopes.find(cursor.nameAt(first)) == null) {
            String keyword = Suggestion.closest(
                    cursor.nameAt(first).text,
                    List.of("return", "while", "switch", "else", "for", "if", "case", "struct"));
            if (keyword != null && cursor.nameAt(first).text.length() >= Math.min(keyword.length(), 3)) {
                report.note(span, "did you mean '" + keyword + "'?");
            }
        }
    }

    private StmtSyntax statement() {
        Cancellation.poll();
        parser.depth.enter();
        List<AttributeSyntax> attributes = parser.attributes.leading();
        StmtSyntax statement = switch (cursor.kind) {
            case IF, FOR, WHILE, DO, SWITCH -> control(attributes);
            default -> parser.lookahead.startsDeclaration() ? declaration(attributes) : simple(attributes);
        };
        parser.depth.leave();
        return statement;
    }

    private StmtSyntax declaration(List<AttributeSyntax> attributes) {
        long start = cursor.span();
        DeclSyntax declaration = parser.declarations.declaration(attributes);
        if (declaration instanceof DeclSyntax.Function function && function.body() != null) {
            parser.diagnostics.report(Problem.NESTED_FUNCTION, function.name().span(), function.name());
            // All that follows would be read as the inside of a function, and wrongly blamed.
            throw parser.diagnostics.stop();
        }
        return declaration == null
                ? new StmtSyntax.Empty(cursor.spanFrom(start))
                : new StmtSyntax.Declare(declaration.span(), declaration);
    }

    private StmtSyntax simple(List<AttributeSyntax> ignored) {
        if (!ignored.isEmpty()) {
            AttributeSyntax first = ignored.get(0);
            parser.diagnostics.report(Problem.MISPLACED_STATEMENT_ATTRIBUTE, first.span(), first.name());
        }
        long start = cursor.span();
        return switch (cursor.kind) {
            case LEFT_BRACE -> block();
            case SEMICOLON -> new StmtSyntax.Empty(cursor.advance());
            case BREAK -> new StmtSyntax.Break(keywordStatement());
            case CONTINUE -> new StmtSyntax.Continue(keywordStatement());
            case DISCARD -> new StmtSyntax.Discard(keywordStatement());
            case CASE, DEFAULT -> label();
            case RETURN -> {
                cursor.advance();
                ExprSyntax value = expressionBefore(TokenKind.SEMICOLON);
                yield new StmtSyntax.Return(end(start), value);
            }
            default -> {
                ExprSyntax expression = parser.expressions.expression();
                yield new StmtSyntax.Evaluate(end(start), expression);
            }
        };
    }

    private long keywordStatement() {
        return end(cursor.advance());
    }

    private long end(long start) {
        cursor.endWithSemicolon("this statement");
        return cursor.spanFrom(start);
    }

    private StmtSyntax label() {
        boolean hasValue = cursor.kind == TokenKind.CASE;
        long start = cursor.advance();
        ExprSyntax value = hasValue ? parser.expressions.expression() : null;
        return new StmtSyntax.Case(Span.join(start, cursor.expect(TokenKind.COLON)), value);
    }

    private StmtSyntax control(List<AttributeSyntax> attributes) {
        TokenKind keyword = cursor.kind;
        long start = cursor.advance();
        Scope outer = scopes.open();
        StmtSyntax statement = switch (keyword) {
            case IF -> ifStatement(start, attributes);
            case FOR -> forLoop(start, attributes);
            case DO -> doLoop(start, attributes);
            case WHILE -> {
                ExprSyntax condition = parenthesizedCondition();
                StmtSyntax body = statement();
                yield new StmtSyntax.While(cursor.spanFrom(start), attributes, true, condition, body);
            }
            default -> {
                ExprSyntax selector = parenthesizedCondition();
                StmtSyntax.Block body = switchBody();
                yield new StmtSyntax.Switch(cursor.spanFrom(start), attributes, selector, body);
            }
        };
        scopes.current = outer;
        return statement;
    }

    private StmtSyntax ifStatement(long start, List<AttributeSyntax> attributes) {
        ExprSyntax condition = parenthesizedCondition();
        StmtSyntax then = statement();
        StmtSyntax otherwise = cursor.accept(TokenKind.ELSE) ? statement() : null;
        return new StmtSyntax.If(cursor.spanFrom(start), attributes, condition, then, otherwise);
    }

    private StmtSyntax forLoop(long start, List<AttributeSyntax> attributes) {
        long opening = cursor.expect(TokenKind.LEFT_PAREN);
        StmtSyntax initializer = null;
        if (parser.lookahead.startsDeclaration()) {
            initializer = declaration(List.of());
        } else if (!cursor.accept(TokenKind.SEMICOLON)) {
            ExprSyntax expression = parser.expressions.expression();
            initializer = new StmtSyntax.Evaluate(end(expression.span()), expression);
        }
        ExprSyntax condition = cursor.kind == TokenKind.SEMICOLON ? null : condition();
        cursor.expect(TokenKind.SEMICOLON);
        ExprSyntax step = expressionBefore(TokenKind.RIGHT_PAREN);
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        StmtSyntax body = statement();
        return new StmtSyntax.For(cursor.spanFrom(start), attributes, initializer, condition, step, body);
    }

    private StmtSyntax doLoop(long start, List<AttributeSyntax> attributes) {
        StmtSyntax body = statement();
        cursor.expect(TokenKind.WHILE);
        ExprSyntax condition = parenthesizedCondition();
        return new StmtSyntax.While(end(start), attributes, false, condition, body);
    }

    /** Without braces the body is some labels and one statement. */
    private StmtSyntax.Block switchBody() {
        if (cursor.kind == TokenKind.LEFT_BRACE) {
            return block();
        }
        long start = cursor.span();
        List<StmtSyntax> statements = new ArrayList<>();
        do {
            statements.add(statement());
        } while (statements.get(statements.size() - 1) instanceof StmtSyntax.Case);
        return new StmtSyntax.Block(cursor.spanFrom(start), statements);
    }

    private @Nullable ExprSyntax expressionBefore(TokenKind closer) {
        return cursor.kind == closer ? null : parser.expressions.expression();
    }

    private ExprSyntax parenthesizedCondition() {
        long opening = cursor.expect(TokenKind.LEFT_PAREN);
        ExprSyntax condition = condition();
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        return condition;
    }

    private ExprSyntax condition() {
        if (!parser.lookahead.startsDeclaration()) {
            return parser.expressions.expression();
        }
        Specifiers specifiers = parser.types.specifiers(List.of());
        Declarator declarator = parser.declarations.variable(parser.paths.simple(), specifiers);
        if (declarator.initializer() == null) {
            throw cursor.expected("'='");
        }
        return new ExprSyntax.Declared(cursor.spanFrom(specifiers.span()), specifiers, declarator);
    }
}
