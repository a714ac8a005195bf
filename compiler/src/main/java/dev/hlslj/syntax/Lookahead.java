package dev.hlslj.syntax;

import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.types.NumericType;
import org.jspecify.annotations.Nullable;

/** Tells types from expressions by scanning ahead. It takes no token and reports nothing, so nothing backtracks. */
final class Lookahead {
    private static final int NO_MATCH = -1;

    /** Keeps parsing linear where brackets are never closed. */
    private static final int FARTHEST = 2_048;

    private final Cursor cursor;
    private final Scopes scopes;

    /** Whether what was last skipped is known to be a type. */
    private boolean skippedType;

    private boolean guessing;

    Lookahead(Cursor cursor, Scopes scopes) {
        this.cursor = cursor;
        this.scopes = scopes;
    }

    /** Whether a declaration starts here, where an expression might too. Two names in a row are always one. */
    boolean startsDeclaration() {
        int at = cursor.index;
        switch (cursor.kind) {
            case STRUCT, CLASS, INTERFACE, ENUM, TYPEDEF, USING, TEMPLATE, NAMESPACE, CBUFFER, TBUFFER -> {
                return true;
            }
            case NAME, COLON_COLON, TYPENAME -> {
                if (cursor.peek() == TokenKind.DOT || cursor.peek().isAssignment()) {
                    return false;
                }
                if (isQualifier(at) || isLayout(at) || isStaticAssert(at)) {
                    return true;
                }
                int end = skipType(at);
                return end != NO_MATCH
                        && (cursor.kindAt(end) == TokenKind.NAME || (skippedType && !isUsedAsValue(end)));
            }
            default -> {
                return false;
            }
        }
    }

    /** Whether a cast's type and its closing parenthesis follow the current token. */
    boolean startsCast() {
        if (isPlainValue(cursor.index + 1) && cursor.kindAt(cursor.index + 2) != TokenKind.RIGHT_PAREN) {
            return false;
        }
        int end = skipType(cursor.index + 1);
        end = end == NO_MATCH ? end : skipSizes(end);
        if (end == NO_MATCH || cursor.kindAt(end) != TokenKind.RIGHT_PAREN) {
            return false;
        }
        TokenKind operand = cursor.kindAt(end + 1);
        return skippedType || operand == TokenKind.NAME || operand == TokenKind.NUMBER;
    }

    /** Whether a type that is called starts here. */
    boolean startsConstruction() {
        if (isPlainValue(cursor.index)) {
            return false;
        }
        int end = skipType(cursor.index);
        return end != NO_MATCH && skippedType && isCalled(end);
    }

    /** Whether a type that is not called starts here. */
    boolean startsTypeArgument() {
        if (cursor.kind == TokenKind.STRUCT) {
            return true;
        }
        int end = skipType(cursor.index);
        return end != NO_MATCH && skippedType && !isCalled(end);
    }

    /** Whether a word qualifies a type that follows it, and is not itself a name. */
    boolean isQualifier(int at) {
        Qualifier qualifier = cursor.qualifierAt(at);
        if (!qualifier.exists() || qualifier.reserved()) {
            return qualifier.reserved();
        }
        if (!cursor.isWordAt(at + 1)) {
            return isDoubleBracket(at + 1) && cursor.isWordAt(at + 3) && !cursor.isWordAt(at - 1);
        }
        Symbol symbol = scopes.find(cursor.nameAt(at));
        TokenKind third = cursor.kindAt(at + 2);
        boolean typeFollows = cursor.isWordAt(at + 2) || third == TokenKind.LESS || third == TokenKind.COLON_COLON;
        return symbol == null || !symbol.isType() || typeFollows;
    }

    /** Where a declared name should be: whether there are a macro's arguments, or the real type and the name. */
    boolean followsMacro() {
        if (cursor.kind == TokenKind.LEFT_PAREN) {
            // With a body or a semantic it is a function that lacks its result's type.
            int end = skipBrackets(cursor.index);
            return end != NO_MATCH
                    && cursor.kindAt(end) != TokenKind.LEFT_BRACE
                    && cursor.kindAt(end) != TokenKind.COLON;
        }
        if (cursor.kind != TokenKind.NAME || cursor.peek() != TokenKind.NAME) {
            return false;
        }
        Symbol symbol = scopes.find(cursor.nameAt(cursor.index));
        return symbol != null && symbol.isType();
    }

    boolean isDoubleBracket(int at) {
        return cursor.kindAt(at) == TokenKind.LEFT_BRACKET && cursor.kindAt(at + 1) == TokenKind.LEFT_BRACKET;
    }

    boolean isLayout(int at) {
        if (cursor.kindAt(at + 1) != TokenKind.LEFT_PAREN || !cursor.isAt(at, "layout")) {
            return false;
        }
        int end = skipBrackets(at + 1);
        return end != NO_MATCH && (cursor.isWordAt(end) || isDoubleBracket(end));
    }

    boolean isDecltype(int at) {
        return cursor.kindAt(at + 1) == TokenKind.LEFT_PAREN && cursor.isAt(at, "__decltype");
    }

    boolean isStaticAssert(int at) {
        return cursor.kindAt(at + 1) == TokenKind.LEFT_PAREN
                && (cursor.isAt(at, "static_assert") || cursor.isAt(at, "_Static_assert"));
    }

    /**
     * Whether the token after a name opens its template arguments. Where the name is not known to be a template, as a
     * method or a built-in function is not, the arguments decide.
     */
    boolean opensArguments(int name, @Nullable Symbol symbol) {
        if (cursor.kindAt(name + 1) != TokenKind.LESS) {
            return false;
        }
        if (symbol != null || guessing) {
            return symbol != null && symbol.isTemplate();
        }
        if (scopes.namesAnyTemplate(cursor.nameAt(name))) {
            int end = skipAngles(name + 1);
            if (end != NO_MATCH && cursor.kindAt(end) == TokenKind.LEFT_PAREN && !joinsComparisons(name, end)) {
                return true;
            }
        }
        guessing = true;
        int end = skipType(name + 2);
        guessing = false;
        return end != NO_MATCH && skippedType && !isCalled(end);
    }

    /** As in {@code a.size < 1 && b > (c)}, where some other {@code size} is a template. */
    private boolean joinsComparisons(int from, int to) {
        int open = 0;
        for (int at = from; at < to; at++) {
            TokenKind kind = cursor.kindAt(at);
            open += Recovery.nesting(kind);
            if (open == 0
                    && (kind == TokenKind.AMPERSAND_AMPERSAND
                            || kind == TokenKind.BAR_BAR
                            || kind == TokenKind.QUESTION)) {
                return true;
            }
        }
        return false;
    }

    /** Whether nothing follows a token that could go on with a type or call it. That settles most names without a lookup. */
    private boolean isPlainValue(int at) {
        return switch (cursor.kindAt(at + 1)) {
            case LEFT_PAREN, LEFT_BRACKET, LESS, COLON_COLON -> false;
            default -> !cursor.isWordAt(at + 1);
        };
    }

    private boolean isUsedAsValue(int afterType) {
        TokenKind next = cursor.kindAt(afterType);
        return next == TokenKind.DOT
                || next == TokenKind.LEFT_BRACKET
                || next == TokenKind.LEFT_PAREN
                || next.isAssignment();
    }

    private boolean isCalled(int afterType) {
        int end = skipSizes(afterType);
        return end != NO_MATCH && cursor.kindAt(end) == TokenKind.LEFT_PAREN;
    }

    private int skipType(int from) {
        int at = from;
        while (at - from < FARTHEST && isQualifier(at)) {
            at++;
        }
        TokenKind first = cursor.kindAt(at);
        if (isDecltype(at)) {
            skippedType = true;
            return skipBrackets(at + 1);
        }
        if (cursor.isAt(at, "unsigned")) {
            skippedType = true;
            return at + (isIntegerType(at + 1) ? 2 : 1);
        }
        if (first == TokenKind.STRUCT
                || first == TokenKind.CLASS
                || first == TokenKind.ENUM
                || first == TokenKind.TYPENAME) {
            at++;
        }
        int end = skipPath(at);
        skippedType |= at > from;
        while (end != NO_MATCH
                && end - from < FARTHEST
                && skippedType
                && cursor.qualifierAt(end).reserved()) {
            end++;
        }
        return end;
    }

    /** Whether a token names a type that {@code unsigned} can stand before. */
    boolean isIntegerType(int at) {
        Symbol symbol = cursor.kindAt(at) == TokenKind.NAME ? scopes.builtin(cursor.nameAt(at)) : null;
        return symbol != null && symbol.builtin() instanceof NumericType number && number.scalar.isInteger();
    }

    private int skipPath(int from) {
        boolean qualified = cursor.kindAt(from) == TokenKind.COLON_COLON;
        Scope scope = scopes.global;
        for (int at = qualified ? from + 1 : from; cursor.kindAt(at) == TokenKind.NAME && at - from < FARTHEST; ) {
            Symbol symbol = qualified ? scopes.findIn(scope, cursor.nameAt(at)) : scopes.find(cursor.nameAt(at));
            boolean hasArguments =
                    cursor.kindAt(at - (at > 0 ? 1 : 0)) == TokenKind.TEMPLATE || opensArguments(at, symbol);
            at = hasArguments ? skipAngles(at + 1) : at + 1;
            if (at == NO_MATCH || cursor.kindAt(at) != TokenKind.COLON_COLON) {
                skippedType = symbol != null && symbol.isType();
                return at;
            }
            at += cursor.kindAt(at + 1) == TokenKind.TEMPLATE ? 2 : 1;
            qualified = true;
            scope = Scopes.membersOf(symbol);
        }
        return NO_MATCH;
    }

    /** The index after the matching {@code >}; or that of a {@code >>} whose second half closes an outer list. */
    private int skipAngles(int opening) {
        int open = 1;
        int at = opening + 1;
        while (at != NO_MATCH && at - opening < FARTHEST) {
            switch (cursor.kindAt(at)) {
                case LEFT_PAREN, LEFT_BRACKET, LEFT_BRACE -> {
                    at = skipBrackets(at);
                    continue;
                }
                case LESS -> open += isTemplateName(at - 1) ? 1 : 0;
                case GREATER -> open--;
                case GREATER_GREATER -> open -= 2;
                case RIGHT_PAREN, RIGHT_BRACKET, RIGHT_BRACE, SEMICOLON, END -> {
                    return NO_MATCH;
                }
                default -> {}
            }
            if (open <= 0) {
                return open == 0 ? at + 1 : at;
            }
            at++;
        }
        return NO_MATCH;
    }

    private boolean isTemplateName(int at) {
        if (cursor.kindAt(at) != TokenKind.NAME) {
            return false;
        }
        Symbol symbol = scopes.find(cursor.nameAt(at));
        return symbol != null ? symbol.isTemplate() : scopes.namesAnyTemplate(cursor.nameAt(at));
    }

    private int skipSizes(int from) {
        int at = from;
        while (at != NO_MATCH && cursor.kindAt(at) == TokenKind.LEFT_BRACKET) {
            at = at - from < FARTHEST ? skipBrackets(at) : NO_MATCH;
        }
        return at;
    }

    private int skipBrackets(int opening) {
        int open = 0;
        for (int at = opening; at - opening < FARTHEST && cursor.kindAt(at) != TokenKind.END; at++) {
            open += Recovery.nesting(cursor.kindAt(at));
            if (open == 0) {
                return at + 1;
            }
        }
        return NO_MATCH;
    }
}
