package dev.hlslj.syntax;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.preprocess.TokenKind;

/** Passes over what is left of effect files: annotations, state blocks, state objects and techniques. */
final class EffectSyntax {
    private final Cursor cursor;
    private final Diagnostics diagnostics;

    EffectSyntax(Cursor cursor, Diagnostics diagnostics) {
        this.cursor = cursor;
        this.diagnostics = diagnostics;
    }

    boolean startsAnnotations() {
        return cursor.kind == TokenKind.LESS
                && (cursor.isWordAt(cursor.index + 1)
                        || cursor.peek() == TokenKind.GREATER
                        || cursor.peek() == TokenKind.SEMICOLON);
    }

    /** {@code <string UIName = "Tint";>}. They are notes for tools, so nothing is said of them. */
    void skipAnnotations() {
        if (!startsAnnotations()) {
            return;
        }
        long opening = cursor.span();
        int open = 0;
        do {
            switch (cursor.kind) {
                case LESS -> open++;
                case GREATER -> open--;
                case GREATER_GREATER -> open -= 2;
                case LEFT_PAREN, LEFT_BRACE -> {
                    skipBrackets();
                    continue;
                }
                case END, RIGHT_BRACE, RIGHT_PAREN -> cursor.close(TokenKind.GREATER, opening);
                default -> {}
            }
            cursor.advance();
        } while (open > 0);
    }

    /** <code>{ Filter = LINEAR; }</code> or <code>= sampler_state { ... }</code>, after an object's name. */
    void skipStateBlock() {
        long start = cursor.span();
        if (cursor.kind == TokenKind.EQUAL && cursor.isAt(cursor.index + 1, "sampler_state")) {
            cursor.moveTo(cursor.index + 2);
        }
        if (cursor.kind == TokenKind.LEFT_BRACE) {
            diagnostics.report(Problem.EFFECT_SYNTAX, start, "a state block");
            skipBrackets();
        }
    }

    /** The names and states of a {@code BlendState} or its kin, up to and including the semicolon. */
    void skipObjects(long type) {
        diagnostics.report(Problem.EFFECT_SYNTAX, type, "this kind of object");
        while (!cursor.accept(TokenKind.SEMICOLON)) {
            if (cursor.kind == TokenKind.END || Recovery.nesting(cursor.kind) < 0) {
                throw cursor.expected("';'");
            } else if (startsAnnotations()) {
                skipAnnotations();
            } else {
                skipBrackets();
            }
        }
    }

    /** Passes over a technique or a group of them, if one starts here. */
    boolean skipTechnique() {

        int after = cursor.index + (cursor.peek() == TokenKind.NAME ? 2 : 1);
        boolean opens = cursor.kindAt(after) == TokenKind.LEFT_BRACE || cursor.kindAt(after) == TokenKind.LESS;
        if (!opens || cursor.kind != TokenKind.NAME || !isTechnique(cursor.nameAt(cursor.index).text)) {
            return false;
        }
        diagnostics.report(Problem.EFFECT_SYNTAX, cursor.span(), "a technique");
        cursor.moveTo(after);
        skipAnnotations();
        skipBrackets();
        return true;
    }

    private static boolean isTechnique(String word) {
        return switch (word) {
            case "technique", "Technique", "technique10", "technique11", "fxgroup" -> true;
            default -> false;
        };
    }

    /** Passes one token, and if that opens a bracket all up to and including its closing one. */
    private void skipBrackets() {
        long opening = cursor.span();
        int open = 0;
        do {
            if (cursor.kind == TokenKind.END) {
                cursor.close(TokenKind.RIGHT_BRACE, opening);
            }
            open += Recovery.nesting(cursor.kind);
            cursor.advance();
        } while (open > 0);
    }
}
