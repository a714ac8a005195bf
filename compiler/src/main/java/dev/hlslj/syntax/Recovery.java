package dev.hlslj.syntax;

import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.source.Name;
import java.util.ArrayList;
import java.util.List;

/** Finds where to go on after an error. */
final class Recovery {
    private final Cursor cursor;

    Recovery(Cursor cursor) {
        this.cursor = cursor;
    }

    /** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
    static int nesting(TokenKind kind) {
        return switch (kind) {
            case LEFT_PAREN, LEFT_BRACKET, LEFT_BRACE -> 1;
            case RIGHT_PAREN, RIGHT_BRACKET, RIGHT_BRACE -> -1;
            default -> 0;
        };
    }

    /**
     * Moves past the statement or the declaration that starts at this index and holds the current token.
     *
     * @return the names that it seems to declare
     */
    List<Name> skip(int start) {
        int error = cursor.index;
        List<Name> declared = new ArrayList<>();
        int braces = 0;
        int parentheses = 0;
        int squares = 0;
        int forSemicolons = 0;
        int at = start;
        for (boolean ended = false; !ended && cursor.kindAt(at) != TokenKind.END; at++) {
            TokenKind kind = cursor.kindAt(at);
            if (kind == TokenKind.RIGHT_BRACE && braces == 0 && at >= error) {
                if (parentheses + squares > 0 && continuesExpression(at + 1)) {
                    // A slip for ')' or ']'. To end the block here would make an error of each later statement.
                    continue;
                }
                break;
            }
            squares += kind == TokenKind.LEFT_BRACKET ? 1 : kind == TokenKind.RIGHT_BRACKET ? -1 : 0;
            braces += kind == TokenKind.LEFT_BRACE ? 1 : kind == TokenKind.RIGHT_BRACE ? -1 : 0;
            parentheses += kind == TokenKind.LEFT_PAREN ? 1 : kind == TokenKind.RIGHT_PAREN ? -1 : 0;
            if (kind == TokenKind.LEFT_BRACE && at == error) {
                // A ')' is missing, and the members that follow are not parameters.
                parentheses = 0;
            } else if (kind == TokenKind.FOR && braces == 0) {
                forSemicolons = 2;
            } else if (kind == TokenKind.SEMICOLON && forSemicolons > 0 && parentheses > 0) {
                forSemicolons--;
            } else if (braces <= 0 && (kind == TokenKind.SEMICOLON || kind == TokenKind.RIGHT_BRACE)) {
                ended = at >= error && !continuesAfter(at);
            } else if (at > start && seemsDeclared(at, parentheses)) {
                declared.add(cursor.nameAt(at));
            }
        }
        cursor.moveTo(Math.max(at, start + 1));
        if (braces > 0) {
            cursor.excuseEnd();
        }
        return declared;
    }

    private boolean continuesExpression(int at) {
        TokenKind kind = cursor.kindAt(at);
        return !cursor.isWordAt(at)
                && kind != TokenKind.RIGHT_BRACE
                && kind != TokenKind.LEFT_BRACKET
                && kind != TokenKind.END;
    }

    private boolean continuesAfter(int at) {
        TokenKind next = cursor.kindAt(at + 1);
        return next == TokenKind.ELSE
                || (cursor.kindAt(at) == TokenKind.RIGHT_BRACE
                        && (next == TokenKind.SEMICOLON || next == TokenKind.COMMA || next == TokenKind.RIGHT_PAREN));
    }

    private boolean seemsDeclared(int at, int parentheses) {
        TokenKind before = cursor.kindAt(at - 1);
        return cursor.kindAt(at) == TokenKind.NAME
                && parentheses <= 0
                && (cursor.isWordAt(at - 1)
                        || before == TokenKind.COMMA
                        || before == TokenKind.GREATER
                        || before == TokenKind.STAR
                        || before == TokenKind.AMPERSAND
                        || before == TokenKind.RIGHT_BRACKET);
    }
}
