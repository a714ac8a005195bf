package dev.hlslj.preprocess;

import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.PreprocessorRules;
import java.util.Objects;

/** Evaluates the expression of an {@code #if}, in 64-bit integers as C does. */
final class Condition {
    private final Job job;
    private final Preprocessor files;
    private final MacroExpander expander;
    private final MacroTable macros;
    private final boolean knowsTrue;

    private int token;

    /** The type of the value that was last returned. */
    private boolean unsigned;

    /** Above 0 in an operand that {@code &&}, {@code ||} or {@code ?:} passes over. */
    private int unevaluated;

    private int depth;

    Condition(Job job, Preprocessor files, MacroExpander expander, MacroTable macros, PreprocessorRules rules) {
        this.job = job;
        this.files = files;
        this.expander = expander;
        this.macros = macros;
        this.knowsTrue = rules.conditionsKnowTrue;
    }

    boolean holds(OpenFile file, int from) {
        expander.pushLine(file, from);
        token = expander.next();
        long value = conditional();
        if (Token.kind(token) != TokenKind.END_OF_LINE) {
            throw expected("an operator or the end of the condition");
        }
        return value != 0;
    }

    private long conditional() {
        long condition = binary(1);
        if (!accept(TokenKind.QUESTION)) {
            return condition;
        }
        long then = branch(condition != 0);
        boolean thenUnsigned = unsigned;
        expect(TokenKind.COLON);
        long otherwise = branch(condition == 0);
        unsigned |= thenUnsigned;
        return condition != 0 ? then : otherwise;
    }

    private long branch(boolean taken) {
        descend();
        unevaluated += taken ? 0 : 1;
        long value = conditional();
        unevaluated -= taken ? 0 : 1;
        depth--;
        return value;
    }

    private long binary(int loosest) {
        long left = unary();
        for (TokenKind kind = Token.kind(token); kind.precedence >= loosest; kind = Token.kind(token)) {
            BinaryOperator operator = Objects.requireNonNull(kind.operator);
            long place = expander.span;
            boolean leftUnsigned = unsigned;
            boolean decided = operator.isLogical() && (left != 0) == (operator == BinaryOperator.LOGICAL_OR);
            token = expander.next();
            unevaluated += decided ? 1 : 0;
            long right = binary(kind.precedence + 1);
            unevaluated -= decided ? 1 : 0;
            unsigned = leftUnsigned || (unsigned && !operator.isShift());
            left = apply(operator, left, right, place);
        }
        return left;
    }

    private long apply(BinaryOperator operator, long left, long right, long place) {
        if (right == 0
                && unevaluated == 0
                && (operator == BinaryOperator.DIVIDE || operator == BinaryOperator.REMAINDER)) {
            job.diagnostics.report(Problem.CONDITION_DIVIDES_BY_ZERO, place);
        }
        Scalar type = unsigned ? Scalar.UINT64 : Scalar.INT64;
        unsigned &= !operator.isComparison() && !operator.isLogical();
        return operator.isLogical()
                ? operator.apply(type, left != 0 ? 1 : 0, right != 0 ? 1 : 0)
                : operator.apply(type, left, right);
    }

    private long unary() {
        descend();
        long value;
        if (accept(TokenKind.BANG)) {
            value = unary() == 0 ? 1 : 0;
            unsigned = false;
        } else if (accept(TokenKind.MINUS)) {
            value = -unary();
        } else if (accept(TokenKind.TILDE)) {
            value = ~unary();
        } else if (accept(TokenKind.PLUS)) {
            value = unary();
        } else if (accept(TokenKind.LEFT_PAREN)) {
            value = conditional();
            expect(TokenKind.RIGHT_PAREN);
        } else {
            unsigned = false;
            value = operand();
            token = expander.next();
        }
        depth--;
        return value;
    }

    /** Leaves the operand's last token as the current one. */
    private long operand() {
        String text = macros.text(token);
        if (Token.isWord(token)) {
            Macro macro = macros.named(token);
            if (macro != null && macro.kind == Macro.Kind.HAS_INCLUDE) {
                return hasInclude() ? 1 : 0;
            }
            return (text.equals("defined") ? defined() : knowsTrue && Token.kind(token) == TokenKind.TRUE) ? 1 : 0;
        }
        if (Token.kind(token) == TokenKind.CHARACTER && LiteralText.decode(text).length() == 1) {
            return LiteralText.decode(text).charAt(0);
        }
        if (Token.kind(token) == TokenKind.NUMBER) {
            NumberLiteral number =
                    NumberLiteral.of(macros.names.get(Token.value(token)).spelling, expander.span, job.diagnostics);
            if (number.type().isInteger()) {
                unsigned = number.type().isUnsigned();
                return number.value();
            }
        }
        throw expected("an integer or a macro's name in the condition");
    }

    private boolean defined() {
        token = expander.nextUnexpanded();
        boolean parenthesized = Token.kind(token) == TokenKind.LEFT_PAREN;
        token = parenthesized ? expander.nextUnexpanded() : token;
        if (!Token.isWord(token)) {
            throw expected("a macro's name after 'defined'");
        }
        boolean defined = macros.named(token) != null;
        if (parenthesized && Token.kind(expander.nextUnexpanded()) != TokenKind.RIGHT_PAREN) {
            throw expected("')'");
        }
        return defined;
    }

    private boolean hasInclude() {
        token = expander.next();
        expect(TokenKind.LEFT_PAREN);
        TokenList operand = new TokenList(4);
        for (; Token.kind(token) != TokenKind.RIGHT_PAREN; token = expander.next()) {
            if (Token.kind(token) == TokenKind.END_OF_LINE) {
                throw expected("')'");
            }
            operand.add(token, expander.span);
        }
        operand.add(token, expander.span);
        return files.hasInclude(operand);
    }

    private void descend() {
        if (++depth > Limits.SYNTAX_DEPTH) {
            throw job.diagnostics.fatal(Problem.SYNTAX_TOO_DEEP, expander.span, Limits.SYNTAX_DEPTH);
        }
        job.nesting.reach(depth);
    }

    private boolean accept(TokenKind kind) {
        boolean found = Token.kind(token) == kind;
        token = found ? expander.next() : token;
        return found;
    }

    private void expect(TokenKind kind) {
        if (!accept(kind)) {
            throw expected("'" + kind.spelling + "'");
        }
    }

    private Diagnostics.Stop expected(String what) {
        return files.malformed(token, expander.span, what);
    }
}
