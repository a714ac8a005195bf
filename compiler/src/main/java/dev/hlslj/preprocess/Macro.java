package dev.hlslj.preprocess;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.source.Name;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A macro. Its body stays in its file until it is first expanded, since most macros of a header never are. */
final class Macro {
    /** Where a macro's replacement comes from. */
    enum Kind {
        DEFINED,
        /** A predefined number. */
        CONSTANT,
        LINE,
        FILE,
        COUNTER,
        PRAGMA,
        /** {@code __has_feature} and its kin. */
        HAS_FEATURE,
        /** Defined, but meaningful only to an {@code #if}. */
        HAS_INCLUDE
    }

    /**
     * What a {@code #define} says.
     *
     * @param parameters the id of each one's name; null for a macro without parentheses
     * @param variadic whether the last parameter takes all the remaining arguments
     * @param from the index of the body's first token in the file
     */
    record Definition(OpenFile file, long nameSpan, int @Nullable [] parameters, boolean variadic, int from) {
        boolean sameAs(Definition other) {
            LexedFile one = file.lexed;
            LexedFile another = other.file.lexed;
            int length = one.endOfLine(from) - from;
            boolean same =
                    Arrays.equals(parameters, other.parameters) && length == another.endOfLine(other.from) - other.from;
            for (int i = 0; same && i < length; i++) {
                same = one.spelling(from + i).equals(another.spelling(other.from + i));
            }
            return same;
        }
    }

    final Name name;
    final Kind kind;
    final int constant;
    final @Nullable Definition definition;

    /** Whether its expansion is still being read. */
    boolean active;

    private @Nullable TokenList body;

    Macro(Name name, Kind kind, int constant, @Nullable Definition definition) {
        this.name = name;
        this.kind = kind;
        this.constant = constant;
        this.definition = definition;
    }

    /** The replacement, with its parameters marked. */
    TokenList body(Definition source, Diagnostics diagnostics) {
        if (body == null) {
            body = readBody(source);
            checkOperators(body, source.parameters() != null, diagnostics);
        }
        return body;
    }

    private static TokenList readBody(Definition source) {
        OpenFile file = source.file();
        int end = file.lexed.endOfLine(source.from());
        int[] parameters = source.parameters();
        TokenList body = new TokenList(end - source.from());
        for (int i = source.from(); i < end; i++) {
            int token = file.token(i);
            for (int p = 0; parameters != null && p < parameters.length && Token.isWord(token); p++) {
                if (parameters[p] == Token.value(token)) {
                    token = Token.withSpacingOf(Token.of(TokenKind.PARAMETER, p), token);
                }
            }
            body.add(token, file.span(i));
        }
        return body;
    }

    private static void checkOperators(TokenList body, boolean hasParameters, Diagnostics diagnostics) {
        for (int i = 0; i < body.size; i++) {
            boolean last = i == body.size - 1;
            if (body.kind(i) == TokenKind.HASH_HASH && (i == 0 || last)) {
                throw diagnostics.fatal(Problem.MISPLACED_MACRO_OPERATOR, body.spans[i], "##", "a token on each side");
            }
            if (body.kind(i) == TokenKind.HASH && hasParameters && (last || body.kind(i + 1) != TokenKind.PARAMETER)) {
                throw diagnostics.fatal(
                        Problem.MISPLACED_MACRO_OPERATOR, body.spans[i], "#", "a parameter's name after it");
            }
        }
    }
}
