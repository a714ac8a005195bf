package dev.hlslj.syntax;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.preprocess.Token;
import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.preprocess.Tokens;
import dev.hlslj.source.Name;
import dev.hlslj.source.Names;
import dev.hlslj.source.Span;
import dev.hlslj.types.Majority;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parser's place in the tokens, and the reporting of what it does not find there. */
final class Cursor {
    /** Unwinds to the statement or the declaration that holds an error, which has been reported. */
    static final class Abandon extends RuntimeException {
        private static final long serialVersionUID = 1;

        Abandon() {
            super(null, null, false, false);
        }
    }

    /** The current token's kind and index. */
    TokenKind kind;

    int index;

    private final Diagnostics diagnostics;
    private final Names names;
    private final int[] tokens;
    private final long[] spans;
    private final int last;
    private final List<Tokens.Pragma> pragmas;
    private int pragmasPassed;
    private Majority packMatrix = Majority.INHERITED;

    /** The index of the last token that was complained of. Another complaint about it would be a cascade. */
    private int blamed = -1;

    Cursor(Diagnostics diagnostics, Tokens source) {
        this.diagnostics = diagnostics;
        names = source.names();
        tokens = source.tokens();
        spans = source.spans();
        last = source.count() - 1;
        pragmas = source.pragmas();
        kind = Token.kind(tokens[0]);
    }

    TokenKind kindAt(int at) {
        return Token.kind(tokens[Math.min(at, last)]);
    }

    TokenKind peek() {
        return kindAt(index + 1);
    }

    boolean isWordAt(int at) {
        return Token.isWord(tokens[Math.min(at, last)]);
    }

    /** The name of a token that has text. */
    Name nameAt(int at) {
        return names.get(Token.value(tokens[at]));
    }

    /** Whether a token is a name with this spelling. */
    boolean isAt(int at, String word) {
        return kindAt(at) == TokenKind.NAME && nameAt(at).text.equals(word);
    }

    Qualifier qualifierAt(int at) {
        return kindAt(at) == TokenKind.NAME ? Word.of(nameAt(at)).qualifier() : Qualifier.NONE;
    }

    boolean startsLine() {
        return Token.startsLine(tokens[index]);
    }

    long span() {
        return spans[index];
    }

    /** From the start of a span to the end of the last token that was taken. */
    long spanFrom(long first) {
        return index == 0 ? first : Span.join(first, spans[index - 1]);
    }

    /** The {@code #pragma pack_matrix} that is in force here. */
    Majority packMatrix() {
        for (; pragmasPassed < pragmas.size() && pragmas.get(pragmasPassed).index() <= index; pragmasPassed++) {
            Majority asked = pragmas.get(pragmasPassed).packMatrix();
            packMatrix = asked != null ? asked : packMatrix;
        }
        return packMatrix;
    }

    /** Moves on, and returns the span of the token that was passed. */
    long advance() {
        long span = spans[index];
        moveTo(index + 1);
        return span;
    }

    void moveTo(int at) {
        index = Math.min(at, last);
        kind = Token.kind(tokens[index]);
    }

    boolean accept(TokenKind wanted) {
        if (kind != wanted) {
            return false;
        }
        moveTo(index + 1);
        return true;
    }

    boolean accept(String word) {
        return isAt(index, word) && accept(TokenKind.NAME);
    }

    long expect(TokenKind wanted) {
        if (kind != wanted) {
            throw expected("'" + wanted.spelling + "'");
        }
        return advance();
    }

    /** Takes the bracket that closes the one at {@code opening}. */
    void close(TokenKind wanted, long opening) {
        if (!accept(wanted)) {
            Report report = complain("'" + wanted.spelling + "'");
            if (report != null) {
                report.note(opening, "to close this");
            }
            throw new Abandon();
        }
    }

    /** Takes a {@code >}, which may be the first half of a {@code >>} or a {@code >=}. */
    void closeAngle(long opening) {
        if (kind == TokenKind.GREATER_GREATER) {
            kind = TokenKind.GREATER;
        } else if (kind == TokenKind.GREATER_EQUAL) {
            kind = TokenKind.EQUAL;
        } else {
            close(TokenKind.GREATER, opening);
        }
    }

    /** Whether a list in braces goes on. If not, takes its closing brace. */
    boolean continuesBraces(long opening) {
        if (kind == TokenKind.END) {
            if (blamed != index) {
                diagnostics.report(Problem.UNCLOSED_BRACE, opening);
            }
            blamed = index;
            return false;
        }
        return !accept(TokenKind.RIGHT_BRACE);
    }

    /** Keeps the end of the file from being reported, after an error that says a brace may be missing. */
    void excuseEnd() {
        blamed = last;
    }

    /** Takes a semicolon. One that is missing at the end of a line is reported, and parsing goes on as if it were there. */
    void endWithSemicolon(String what) {
        if (accept(TokenKind.SEMICOLON)) {
            return;
        }
        if (!startsLine() && kind != TokenKind.RIGHT_BRACE && kind != TokenKind.END) {
            throw expected("';'");
        }
        reportMissingSemicolon(what);
    }

    void reportMissingSemicolon(String what) {
        diagnostics.report(Problem.MISSING_SEMICOLON, justAfterPrevious(), what).label("add ';' here");
        blamed = index;
    }

    /** Takes an identifier. */
    Name name() {
        if (kind != TokenKind.NAME || qualifierAt(index).reserved()) {
            throw isWordAt(index) && !startsLine() ? fail(Problem.KEYWORD_AS_NAME, nameAt(index)) : expected("a name");
        }
        return word();
    }

    /** Takes an identifier or a keyword. */
    Name word() {
        if (!isWordAt(index)) {
            throw expected("a name");
        }
        Name name = nameAt(index);
        advance();
        return name;
    }

    Abandon expected(String what) {
        complain(what);
        return new Abandon();
    }

    /** Reports a problem with the current token. */
    Abandon fail(Problem problem, Object argument) {
        diagnostics.report(problem, span(), argument);
        blamed = index;
        return new Abandon();
    }

    /** Ends the job at the current token, which has passed a limit. */
    Diagnostics.Stop stop(Problem problem, Object... arguments) {
        return diagnostics.fatal(problem, span(), arguments);
    }

    private @Nullable Report complain(String expected) {
        if (blamed == index) {
            return null;
        }
        blamed = index;
        if (kind == TokenKind.END) {
            return diagnostics.report(Problem.UNEXPECTED_TOKEN, justAfterPrevious(), expected, kind.spelling);
        }
        String found = "'" + Token.text(tokens[index], names) + "'";
        return diagnostics.report(Problem.UNEXPECTED_TOKEN, span(), expected, found);
    }

    private long justAfterPrevious() {
        int end = Span.end(spans[Math.max(0, index - 1)]);
        return Span.of(end, end);
    }
}
