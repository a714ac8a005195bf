package dev.hlslj.syntax;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.preprocess.LiteralText;
import dev.hlslj.preprocess.NumberLiteral;
import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Parses expressions, by precedence climbing. */
final class ExpressionParser {
    /** Whether a {@code >} here would close a template's arguments. */
    boolean inAngles;

    private final Parser parser;
    private final Cursor cursor;
    private final Depth depth;

    /** Macros can repeat a long string at the cost of one token. */
    private int stringCharacters;

    ExpressionParser(Parser parser) {
        this.parser = parser;
        cursor = parser.cursor;
        depth = parser.depth;
    }

    /** A whole expression, with commas. */
    ExprSyntax expression() {
        boolean outerAngles = inAngles;
        inAngles = false;
        long start = cursor.span();
        int chain = depth.startChain();
        ExprSyntax left = assignment();
        while (cursor.accept(TokenKind.COMMA)) {
            ExprSyntax right = assignment();
            left = new ExprSyntax.Comma(cursor.spanFrom(start), left, right);
            depth.link();
        }
        depth.endChain(chain);
        inAngles = outerAngles;
        return left;
    }

    ExprSyntax constantInAngles() {
        boolean outerAngles = inAngles;
        inAngles = true;
        ExprSyntax constant = assignment();
        inAngles = outerAngles;
        return constant;
    }

    /** An expression without commas, or an initializer list. */
    ExprSyntax assignment() {
        depth.enter();
        long start = cursor.span();
        ExprSyntax result = cursor.kind == TokenKind.LEFT_BRACE ? initializerList() : binary(1);
        if (cursor.kind == TokenKind.QUESTION) {
            long question = cursor.advance();
            ExprSyntax then = expression();
            cursor.close(TokenKind.COLON, question);
            ExprSyntax otherwise = assignment();
            result = new ExprSyntax.Conditional(cursor.spanFrom(start), result, then, otherwise);
        } else if (cursor.kind.isAssignment()) {
            BinaryOperator operator = cursor.kind.operator;
            long operatorSpan = cursor.advance();
            ExprSyntax value = assignment();
            result = new ExprSyntax.Assign(cursor.spanFrom(start), operatorSpan, operator, result, value);
        }
        depth.leave();
        return result;
    }

    /** The arguments of a call or an attribute, with their parentheses. */
    List<ExprSyntax> arguments() {
        long opening = cursor.expect(TokenKind.LEFT_PAREN);
        if (cursor.accept(TokenKind.RIGHT_PAREN)) {
            return List.of();
        }
        boolean outerAngles = inAngles;
        inAngles = false;
        List<ExprSyntax> arguments = new ArrayList<>(4);
        do {
            arguments.add(assignment());
        } while (cursor.accept(TokenKind.COMMA));
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        inAngles = outerAngles;
        return arguments;
    }

    private ExprSyntax initializerList() {
        long opening = cursor.advance();
        List<ExprSyntax> elements = new ArrayList<>();
        while (cursor.kind != TokenKind.RIGHT_BRACE) {
            elements.add(assignment());
            if (!cursor.accept(TokenKind.COMMA)) {
                break;
            }
        }
        cursor.close(TokenKind.RIGHT_BRACE, opening);
        return new ExprSyntax.InitializerList(cursor.spanFrom(opening), elements);
    }

    private ExprSyntax binary(int loosest) {
        long start = cursor.span();
        int chain = depth.startChain();
        ExprSyntax left = unary();
        for (TokenKind kind = cursor.kind; kind.precedence >= loosest && !closesAngles(kind); kind = cursor.kind) {
            BinaryOperator operator = Objects.requireNonNull(kind.operator);
            long operatorSpan = cursor.advance();
            ExprSyntax right = binary(kind.precedence + 1);
            left = new ExprSyntax.Binary(cursor.spanFrom(start), operatorSpan, operator, left, right);
            depth.link();
        }
        depth.endChain(chain);
        return left;
    }

    private boolean closesAngles(TokenKind kind) {
        return inAngles && (kind == TokenKind.GREATER || kind == TokenKind.GREATER_GREATER);
    }

    static @Nullable UnaryOperator prefix(TokenKind kind) {
        return switch (kind) {
            case PLUS -> UnaryOperator.PLUS;
            case MINUS -> UnaryOperator.NEGATE;
            case BANG -> UnaryOperator.LOGICAL_NOT;
            case TILDE -> UnaryOperator.BIT_NOT;
            case PLUS_PLUS -> UnaryOperator.PRE_INCREMENT;
            case MINUS_MINUS -> UnaryOperator.PRE_DECREMENT;
            default -> null;
        };
    }

    private ExprSyntax unary() {
        long start = cursor.span();
        UnaryOperator operator = prefix(cursor.kind);
        if (operator != null) {
            cursor.advance();
            ExprSyntax operand = operand();
            return new ExprSyntax.Unary(cursor.spanFrom(start), operator, operand);
        }
        if (cursor.kind == TokenKind.LEFT_PAREN && parser.lookahead.startsCast()) {
            TypeSyntax type = parenthesizedType();
            ExprSyntax operand = operand();
            return new ExprSyntax.Cast(cursor.spanFrom(start), type, operand);
        }
        if (cursor.accept(TokenKind.SIZEOF)) {
            boolean isType = cursor.kind == TokenKind.LEFT_PAREN && parser.lookahead.startsCast();
            TemplateArgument operand = isType ? parenthesizedType() : operand();
            return new ExprSyntax.SizeOf(cursor.spanFrom(start), operand);
        }
        return postfix(start, primary());
    }

    private ExprSyntax operand() {
        depth.enter();
        ExprSyntax operand = unary();
        depth.leave();
        return operand;
    }

    private TypeSyntax parenthesizedType() {
        long opening = cursor.advance();
        TypeSyntax type = parser.types.typeName();
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        return type;
    }

    /** Its links belong to the chain of the operators around it. */
    private ExprSyntax postfix(long start, ExprSyntax primary) {
        ExprSyntax result = primary;
        while (true) {
            switch (cursor.kind) {
                case DOT -> {
                    cursor.advance();
                    Path member = parser.paths.path(PathParser.Use.MEMBER);
                    result = new ExprSyntax.Member(cursor.spanFrom(start), result, member);
                }
                case LEFT_PAREN -> {
                    List<ExprSyntax> arguments = arguments();
                    result = new ExprSyntax.Call(cursor.spanFrom(start), result, arguments);
                }
                case LEFT_BRACKET -> {
                    long opening = cursor.advance();
                    ExprSyntax index = expression();
                    cursor.close(TokenKind.RIGHT_BRACKET, opening);
                    result = new ExprSyntax.Index(cursor.spanFrom(start), result, index);
                }
                case PLUS_PLUS, MINUS_MINUS -> {
                    boolean increments = cursor.kind == TokenKind.PLUS_PLUS;
                    UnaryOperator operator = increments ? UnaryOperator.POST_INCREMENT : UnaryOperator.POST_DECREMENT;
                    result = new ExprSyntax.Unary(Span.join(start, cursor.advance()), operator, result);
                }
                default -> {
                    return result;
                }
            }
            depth.link();
        }
    }

    private ExprSyntax primary() {
        return switch (cursor.kind) {
            case NAME, COLON_COLON, TYPENAME, OPERATOR -> named();
            case NUMBER -> number();
            case TRUE -> new ExprSyntax.Literal(cursor.advance(), Scalar.BOOL, 1, true);
            case FALSE -> new ExprSyntax.Literal(cursor.advance(), Scalar.BOOL, 0, true);
            case CHARACTER -> character();
            case STRING -> text();
            case THIS -> new ExprSyntax.This(cursor.advance());
            case LEFT_PAREN -> {
                long opening = cursor.advance();
                ExprSyntax inner = expression();
                cursor.close(TokenKind.RIGHT_PAREN, opening);
                yield inner;
            }
            default ->
                throw cursor.kind == TokenKind.GREATER
                                && cursor.index > 0
                                && cursor.kindAt(cursor.index - 1) == TokenKind.MINUS
                        ? cursor.fail(Problem.NOT_IN_HLSL, "'->'; write '.'")
                        : cursor.expected("an expression");
        };
    }

    private ExprSyntax named() {
        if (parser.lookahead.startsConstruction()) {
            long start = cursor.span();
            TypeSyntax type = parser.types.typeName();
            List<ExprSyntax> arguments = arguments();
            return new ExprSyntax.Construct(cursor.spanFrom(start), type, arguments);
        }
        Path path = parser.paths.path(PathParser.Use.VALUE);
        return new ExprSyntax.Reference(path.span(), path);
    }

    private ExprSyntax number() {
        NumberLiteral number =
                NumberLiteral.of(cursor.nameAt(cursor.index).spelling, cursor.span(), parser.diagnostics);
        return new ExprSyntax.Literal(cursor.advance(), number.type(), number.value(), number.decimal());
    }

    private ExprSyntax character() {
        String text = LiteralText.decode(cursor.nameAt(cursor.index).text);
        if (text.length() != 1) {
            parser.diagnostics.report(Problem.MALFORMED_CHARACTER, cursor.span());
            return new ExprSyntax.Invalid(cursor.advance());
        }
        return new ExprSyntax.Literal(cursor.advance(), Scalar.LITERAL_INT, text.charAt(0), true);
    }

    ExprSyntax.Text text() {
        long start = cursor.span();
        StringBuilder text = new StringBuilder();
        do {
            if (cursor.kind != TokenKind.STRING) {
                throw cursor.expected("a string");
            }
            String spelling = cursor.nameAt(cursor.index).text;
            stringCharacters += spelling.length();
            if (stringCharacters > Limits.FILE_BYTES) {
                throw cursor.stop(Problem.SOURCE_TOO_LARGE, Limits.FILE_BYTES, "characters in strings");
            }
            text.append(LiteralText.decode(spelling));
            cursor.advance();
        } while (cursor.kind == TokenKind.STRING);
        return new ExprSyntax.Text(cursor.spanFrom(start), text.toString());
    }
}
