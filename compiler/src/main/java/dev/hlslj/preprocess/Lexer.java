package dev.hlslj.preprocess;

import static dev.hlslj.preprocess.TokenKind.AMPERSAND;
import static dev.hlslj.preprocess.TokenKind.AMPERSAND_AMPERSAND;
import static dev.hlslj.preprocess.TokenKind.AMPERSAND_EQUAL;
import static dev.hlslj.preprocess.TokenKind.BANG;
import static dev.hlslj.preprocess.TokenKind.BANG_EQUAL;
import static dev.hlslj.preprocess.TokenKind.BAR;
import static dev.hlslj.preprocess.TokenKind.BAR_BAR;
import static dev.hlslj.preprocess.TokenKind.BAR_EQUAL;
import static dev.hlslj.preprocess.TokenKind.CARET;
import static dev.hlslj.preprocess.TokenKind.CARET_EQUAL;
import static dev.hlslj.preprocess.TokenKind.CHARACTER;
import static dev.hlslj.preprocess.TokenKind.COLON;
import static dev.hlslj.preprocess.TokenKind.COLON_COLON;
import static dev.hlslj.preprocess.TokenKind.COMMA;
import static dev.hlslj.preprocess.TokenKind.CONFLICT_MARKER;
import static dev.hlslj.preprocess.TokenKind.DIRECTIVE;
import static dev.hlslj.preprocess.TokenKind.DOT;
import static dev.hlslj.preprocess.TokenKind.ELLIPSIS;
import static dev.hlslj.preprocess.TokenKind.END;
import static dev.hlslj.preprocess.TokenKind.END_OF_LINE;
import static dev.hlslj.preprocess.TokenKind.EQUAL;
import static dev.hlslj.preprocess.TokenKind.EQUAL_EQUAL;
import static dev.hlslj.preprocess.TokenKind.GREATER;
import static dev.hlslj.preprocess.TokenKind.GREATER_EQUAL;
import static dev.hlslj.preprocess.TokenKind.GREATER_GREATER;
import static dev.hlslj.preprocess.TokenKind.GREATER_GREATER_EQUAL;
import static dev.hlslj.preprocess.TokenKind.HASH;
import static dev.hlslj.preprocess.TokenKind.HASH_HASH;
import static dev.hlslj.preprocess.TokenKind.HEADER_NAME;
import static dev.hlslj.preprocess.TokenKind.LEFT_BRACE;
import static dev.hlslj.preprocess.TokenKind.LEFT_BRACKET;
import static dev.hlslj.preprocess.TokenKind.LEFT_PAREN;
import static dev.hlslj.preprocess.TokenKind.LESS;
import static dev.hlslj.preprocess.TokenKind.LESS_EQUAL;
import static dev.hlslj.preprocess.TokenKind.LESS_LESS;
import static dev.hlslj.preprocess.TokenKind.LESS_LESS_EQUAL;
import static dev.hlslj.preprocess.TokenKind.MINUS;
import static dev.hlslj.preprocess.TokenKind.MINUS_EQUAL;
import static dev.hlslj.preprocess.TokenKind.MINUS_MINUS;
import static dev.hlslj.preprocess.TokenKind.NAME;
import static dev.hlslj.preprocess.TokenKind.NUMBER;
import static dev.hlslj.preprocess.TokenKind.PERCENT;
import static dev.hlslj.preprocess.TokenKind.PERCENT_EQUAL;
import static dev.hlslj.preprocess.TokenKind.PLUS;
import static dev.hlslj.preprocess.TokenKind.PLUS_EQUAL;
import static dev.hlslj.preprocess.TokenKind.PLUS_PLUS;
import static dev.hlslj.preprocess.TokenKind.QUESTION;
import static dev.hlslj.preprocess.TokenKind.RIGHT_BRACE;
import static dev.hlslj.preprocess.TokenKind.RIGHT_BRACKET;
import static dev.hlslj.preprocess.TokenKind.RIGHT_PAREN;
import static dev.hlslj.preprocess.TokenKind.SEMICOLON;
import static dev.hlslj.preprocess.TokenKind.SLASH;
import static dev.hlslj.preprocess.TokenKind.SLASH_EQUAL;
import static dev.hlslj.preprocess.TokenKind.STAR;
import static dev.hlslj.preprocess.TokenKind.STAR_EQUAL;
import static dev.hlslj.preprocess.TokenKind.STRAY;
import static dev.hlslj.preprocess.TokenKind.STRING;
import static dev.hlslj.preprocess.TokenKind.TILDE;

import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.source.SourceText;
import dev.hlslj.source.Span;
import dev.hlslj.source.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Splits a text into tokens. It knows nothing of macros or of the job, so its result can be shared. */
final class Lexer {
    private static final int LOOKAHEAD = 8;
    private static final int CHARACTERS_PER_TOKEN = 4;
    private static final char DOS_END_OF_FILE = 0x1A;
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char ZERO_WIDTH_SPACE = '\u200B';

    private final Splices splices;
    private final char[] text;
    private final int length;
    private final TokenList tokens;
    private final Spellings spellings;
    private final ConditionalLinks conditionals;
    private final List<LexedFile.Flaw> flaws = new ArrayList<>();

    private int at;
    private int spacing = Token.STARTS_LINE;

    /** The index of the {@code #} of the directive that is being read, or -1. */
    private int directive = -1;

    /** Where the last search for a closing quote ended in vain, which keeps a line of lone quotes linear. */
    private int unquotedUntil;

    private Lexer(String characters) {
        splices = new Splices(characters, LOOKAHEAD);
        text = splices.characters;
        length = splices.length;
        tokens = new TokenList(Math.min(length / CHARACTERS_PER_TOKEN, 1 << 16) + 4);
        spellings = new Spellings(text);
        conditionals = new ConditionalLinks(tokens);
    }

    static LexedFile lex(String characters) {
        Lexer lexer = new Lexer(characters);
        lexer.readAll();
        return lexer.finish(new SourceText(characters));
    }

    private void readAll() {
        while (at < length) {
            char c = text[at];
            if (c == ' ' || c == '\t') {
                spacing |= Token.AFTER_SPACE;
                at++;
            } else if (c == '\n' || c == '\r') {
                endLine();
                at++;
            } else if (tokens.size >= Limits.TOKENS) {
                flaw(Problem.SOURCE_TOO_LARGE, 1, Limits.TOKENS, "tokens");
                break;
            } else if (isDigit(c)) {
                number();
            } else if (isWordPart(c)) {
                word();
            } else {
                other(c);
            }
        }
        at = length;
        endLine();
        add(END, 0);
    }

    private LexedFile finish(SourceText source) {
        LexedFile.Flaw unbalanced = conditionals.flaw();
        if (unbalanced != null) {
            flaws.add(unbalanced);
        }
        tokens.resize(tokens.size);
        if (!splices.isEmpty()) {
            for (int i = 0; i < tokens.size; i++) {
                tokens.spans[i] = splices.original(tokens.spans[i]);
            }
            for (int i = 0; i < flaws.size(); i++) {
                LexedFile.Flaw flaw = flaws.get(i);
                flaws.set(i, new LexedFile.Flaw(flaw.problem(), splices.original(flaw.span()), flaw.arguments()));
            }
        }
        return new LexedFile(source, tokens.tokens, tokens.spans, spellings.toArray(), conditionals.guard(), flaws);
    }

    private void endLine() {
        if (directive >= 0) {
            add(END_OF_LINE, 0);
            directive = -1;
        }
        spacing = Token.SPACING;
    }

    private void other(char c) {
        char next = text[at + 1];
        switch (c) {
            case '(' -> add(LEFT_PAREN, 1);
            case ')' -> add(RIGHT_PAREN, 1);
            case '[' -> add(LEFT_BRACKET, 1);
            case ']' -> add(RIGHT_BRACKET, 1);
            case '{' -> add(LEFT_BRACE, 1);
            case '}' -> add(RIGHT_BRACE, 1);
            case ',' -> add(COMMA, 1);
            case ';' -> add(SEMICOLON, 1);
            case '?' -> add(QUESTION, 1);
            case '~' -> add(TILDE, 1);
            case ':' -> add(next == ':' ? COLON_COLON : COLON);
            case '=' -> add(next == '=' ? EQUAL_EQUAL : EQUAL);
            case '!' -> add(next == '=' ? BANG_EQUAL : BANG);
            case '*' -> add(next == '=' ? STAR_EQUAL : STAR);
            case '%' -> add(next == '=' ? PERCENT_EQUAL : PERCENT);
            case '^' -> add(next == '=' ? CARET_EQUAL : CARET);
            case '+' -> add(next == '=' ? PLUS_EQUAL : next == c ? PLUS_PLUS : PLUS);
            case '-' -> add(next == '=' ? MINUS_EQUAL : next == c ? MINUS_MINUS : MINUS);
            case '&' -> add(next == '=' ? AMPERSAND_EQUAL : next == c ? AMPERSAND_AMPERSAND : AMPERSAND);
            case '|' -> add(next == '=' ? BAR_EQUAL : next == c ? BAR_BAR : BAR);
            case '>' -> angle(GREATER, GREATER_EQUAL, GREATER_GREATER, GREATER_GREATER_EQUAL);
            case '<' -> less();
            case '.' -> dot(next);
            case '/' -> slash(next);
            case '#' -> hash(next);
            case '"' -> quoted(expectsHeaderName() ? HEADER_NAME : STRING, c);
            case '\'' -> quoted(CHARACTER, c);
            default -> unusual(c);
        }
    }

    private void angle(TokenKind single, TokenKind orEqual, TokenKind shift, TokenKind shiftEqual) {
        if (text[at + 1] == text[at]) {
            add(text[at + 2] == '=' ? shiftEqual : shift);
        } else {
            add(text[at + 1] == '=' ? orEqual : single);
        }
    }

    private void less() {
        if (expectsHeaderName()) {
            quoted(HEADER_NAME, '>');
        } else if (Token.startsLine(spacing) && isAhead(at, CONFLICT_MARKER.spelling)) {
            add(CONFLICT_MARKER);
        } else {
            angle(LESS, LESS_EQUAL, LESS_LESS, LESS_LESS_EQUAL);
        }
    }

    private void dot(char next) {
        if (isDigit(next)) {
            number();
        } else {
            add(next == '.' && text[at + 2] == '.' ? ELLIPSIS : DOT);
        }
    }

    private void hash(char next) {
        if (Token.startsLine(spacing)) {
            directive = tokens.size;
            add(DIRECTIVE);
        } else {
            add(next == '#' ? HASH_HASH : HASH);
        }
    }

    private void slash(char next) {
        int end = at + 2;
        if (next == '/') {
            while (end < length && text[end] != '\n' && text[end] != '\r') {
                end++;
            }
        } else if (next == '*') {
            while (end < length && (text[end] != '*' || text[end + 1] != '/')) {
                end++;
            }
            if (end >= length) {
                flaw(Problem.UNCLOSED_COMMENT, 2);
            }
            end += 2;
        } else {
            add(next == '=' ? SLASH_EQUAL : SLASH);
            return;
        }
        at = end;
        spacing |= Token.AFTER_SPACE;
    }

    private void word() {
        int end = at;
        int hash = Spelling.EMPTY_HASH;
        for (char c = text[end]; isWordPart(c); c = text[++end]) {
            hash = Spelling.hash(hash, c);
        }
        int token = spellings.token(NAME, at, end, hash);
        addToken(token, end);
        if (directive >= 0 && directive == tokens.size - 2) {
            conditionals.directive(spellings.text(token));
        }
    }

    /** Takes letters too, as C does, so that a number can be pasted and a bad one is one error. */
    private void number() {
        boolean hexadecimal = text[at] == '0' && (text[at + 1] | ' ') == 'x';
        boolean mayHaveDot = true;
        int end = at;
        while (true) {
            char c = text[end];
            if (c == '.' && mayHaveDot && text[end + 1] != 'x' && text[end + 1] != 'r') {
                mayHaveDot = false;
                end += isAhead(end + 1, "#INF") ? 2 : 1;
            } else if (isWordPart(c)) {
                mayHaveDot &= isDigit(c) || hexadecimal;
                boolean signed = text[end + 1] == '+' || text[end + 1] == '-';
                end += signed && (c | ' ') == (hexadecimal ? 'p' : 'e') ? 2 : 1;
            } else {
                break;
            }
        }
        addText(NUMBER, end);
    }

    private void quoted(TokenKind kind, char closing) {
        int end = at + 1;
        if (at >= unquotedUntil) {
            while (end < length && text[end] != closing && text[end] != '\n' && text[end] != '\r') {
                end += text[end] == '\\' && kind != HEADER_NAME && text[end + 1] >= ' ' ? 2 : 1;
            }
            if (end < length && text[end] == closing) {
                addText(kind, end + 1);
                return;
            }
            unquotedUntil = end;
        }
        addText(STRAY, at + 1);
    }

    private void unusual(char c) {
        boolean padsTheEnd = (c == 0 || c == DOS_END_OF_FILE) && length - at <= LOOKAHEAD;
        if (Character.isSpaceChar(c) || c == ZERO_WIDTH_SPACE) {
            if (flaws.isEmpty()) {
                flaw(Problem.UNICODE_SPACE, 1, StrayCharacters.describe(c));
            }
        } else if (c == 0 && !padsTheEnd) {
            flaw(Problem.NUL_CHARACTER, 1);
            at = length;
        } else if (c != '\f' && c != 0x0B && c != BYTE_ORDER_MARK && !padsTheEnd) {
            addText(STRAY, at + Character.charCount(Character.codePointAt(text, at)));
            return;
        }
        spacing |= Token.AFTER_SPACE;
        at++;
    }

    private boolean expectsHeaderName() {
        return directive >= 0
                && directive == tokens.size - 2
                && tokens.kind(directive + 1) == NAME
                && spellings.text(tokens.tokens[directive + 1]).equals("include");
    }

    private boolean isAhead(int from, String expected) {
        for (int i = 0; i < expected.length(); i++) {
            if (text[from + i] != expected.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    private void add(TokenKind kind) {
        add(kind, kind.spelling.length());
    }

    private void add(TokenKind kind, int width) {
        addToken(Token.of(kind, 0), at + width);
    }

    private void addText(TokenKind kind, int end) {
        int hash = Spelling.EMPTY_HASH;
        for (int i = at; i < end; i++) {
            hash = Spelling.hash(hash, text[i]);
        }
        addToken(spellings.token(kind, at, end, hash), end);
    }

    private void addToken(int token, int end) {
        tokens.add(token | spacing, Span.of(at, end));
        spacing = 0;
        at = end;
    }

    private void flaw(Problem problem, int width, Object... arguments) {
        flaws.add(new LexedFile.Flaw(problem, Span.of(at, at + width), arguments));
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isWordPart(char c) {
        if (c < 0x80) {
            return (char) ((c | ' ') - 'a') < 26 || isDigit(c) || c == '_' || c == '$';
        }
        return Character.isLetter(c);
    }
}
