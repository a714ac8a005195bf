package dev.hlslj.syntax;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.source.Name;
import dev.hlslj.source.Span;
import dev.hlslj.types.Register;
import dev.hlslj.types.Semantic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses what follows a name after colons: semantics, registers, offsets, bit widths and payload access. */
final class SuffixParser {
    private static final int REGISTER_BYTES = 16;
    private static final int COMPONENT_BYTES = 4;

    private static final class Found {
        @Nullable
        Semantic semantic;

        @Nullable
        ExprSyntax bitWidth;

        int packOffset = -1;
        long packOffsetSpan = Span.NONE;
        List<AttributeSyntax> attributes = List.of();
        final List<Suffixes.ProfileRegister> registers = new ArrayList<>();
        final List<Suffixes.PayloadAccess> access = new ArrayList<>();
    }

    private final Parser parser;
    private final Cursor cursor;

    SuffixParser(Parser parser) {
        this.parser = parser;
        cursor = parser.cursor;
    }

    /** Annotations among the suffixes are passed over. */
    Suffixes suffixes() {
        parser.effects.skipAnnotations();
        if (cursor.kind != TokenKind.COLON && cursor.kind != TokenKind.LEFT_BRACKET) {
            return Suffixes.NONE;
        }
        Found found = new Found();
        while (true) {
            if (cursor.accept(TokenKind.COLON)) {
                addSuffix(found);
            } else if (parser.lookahead.isDoubleBracket(cursor.index) && !cursor.startsLine()) {
                found.attributes = parser.attributes.append(found.attributes);
            } else if (parser.effects.startsAnnotations()) {
                parser.effects.skipAnnotations();
            } else {
                return new Suffixes(
                        found.semantic,
                        found.registers,
                        found.packOffset,
                        found.packOffsetSpan,
                        found.bitWidth,
                        found.access,
                        found.attributes);
            }
        }
    }

    private void addSuffix(Found found) {
        long start = cursor.span();
        if (cursor.kind == TokenKind.NUMBER || cursor.kind == TokenKind.LEFT_PAREN || cursor.kind == TokenKind.SIZEOF) {
            refuseRepeat(found.bitWidth != null, "a width");
            found.bitWidth = parser.expressions.assignment();
        } else if (!cursor.isWordAt(cursor.index)) {
            throw cursor.expected("a semantic, 'register' or 'packoffset'");
        } else if (cursor.peek() != TokenKind.LEFT_PAREN) {
            found.semantic = Semantic.parse(start, cursor.word().text);
        } else if (cursor.accept("register")) {
            found.registers.add(register(start));
        } else if (cursor.isAt(cursor.index, "packoffset")) {
            refuseRepeat(found.packOffset >= 0, "a 'packoffset'");
            found.packOffset = packOffset();
            found.packOffsetSpan = cursor.spanFrom(start);
        } else if (cursor.isAt(cursor.index, "layout")) {
            found.attributes = parser.attributes.append(found.attributes);
        } else if (cursor.isAt(cursor.index, "read") || cursor.isAt(cursor.index, "write")) {
            found.access.add(payloadAccess());
        } else {
            throw cursor.expected("'register' or 'packoffset'");
        }
    }

    private void refuseRepeat(boolean repeated, String what) {
        if (repeated) {
            parser.diagnostics.report(Problem.REPEATED_SUFFIX, cursor.span(), what);
        }
    }

    /** {@code (t3)}, {@code (t3, space1)}, {@code (space1)}, {@code (t1[2])}, each perhaps after a profile. */
    private Suffixes.ProfileRegister register(long start) {
        long opening = cursor.advance();
        String profile = null;
        if (cursor.peek() == TokenKind.COMMA && isProfile(spelling())) {
            profile = cursor.word().text;
            cursor.advance();
        }
        char letter = 0;
        int number = -1;
        int space = -1;
        if (!isSpace(cursor.index)) {
            letter = Character.toLowerCase(spelling().charAt(0));
            boolean takesOffset = spelling().length() > 1 || parser.rules.bareRegisterTakesOffset;
            number = takeNumberAfter(1, "a register, such as 't0' or 'b2'");
            if (cursor.kind == TokenKind.LEFT_BRACKET) {
                long bracket = cursor.span();
                int moved = subscripted(number);
                if (takesOffset) {
                    number = moved;
                } else if (moved != number) {
                    parser.diagnostics.report(Problem.IGNORED_REGISTER_OFFSET, cursor.spanFrom(bracket), letter, moved);
                }
            }
        }
        if (letter == 0 || cursor.accept(TokenKind.COMMA)) {
            space = takeNumberAfter(
                    isSpace(cursor.index) ? "space".length() : Integer.MAX_VALUE, "a space, such as 'space1'");
        }
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        return new Suffixes.ProfileRegister(profile, new Register(cursor.spanFrom(start), letter, number, space));
    }

    private int subscripted(int number) {
        long opening = cursor.advance();
        ExprSyntax subscript = parser.expressions.expression();
        long offset = fold(subscript);
        if (offset < 0 || offset > Integer.MAX_VALUE - number) {
            parser.diagnostics.report(
                    Problem.MALFORMED_REGISTER, subscript.span(), "an offset made of integer literals");
            throw new Cursor.Abandon();
        }
        cursor.close(TokenKind.RIGHT_BRACKET, opening);
        return number + (int) offset;
    }

    /** The value of arithmetic on integer literals, or a negative number. */
    private static long fold(ExprSyntax expression) {
        if (expression instanceof ExprSyntax.Binary binary) {
            long left = fold(binary.left());
            long right = fold(binary.right());
            return left < 0 || right < 0 ? -1 : binary.operator().apply(Scalar.INT64, left, right);
        }
        return expression instanceof ExprSyntax.Literal literal
                        && literal.type().isInteger()
                ? literal.value()
                : -1;
    }

    /** {@code packoffset(c2.y)}, in bytes. */
    private int packOffset() {
        cursor.advance();
        long opening = cursor.advance();
        boolean fits =
                spelling().regionMatches(true, 0, "c", 0, 1) && numberAfter(1) < Integer.MAX_VALUE / REGISTER_BYTES;
        int offset =
                REGISTER_BYTES * takeNumberAfter(fits ? 1 : Integer.MAX_VALUE, "a constant register, such as 'c0'");
        if (cursor.accept(TokenKind.DOT)) {
            int component = spelling().length() == 1 ? "xyzwrgba".indexOf(spelling()) : -1;
            if (component < 0) {
                throw cursor.fail(Problem.MALFORMED_REGISTER, "'x', 'y', 'z' or 'w'");
            }
            cursor.advance();
            offset += COMPONENT_BYTES * (component % 4);
        }
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        return offset;
    }

    private Suffixes.PayloadAccess payloadAccess() {
        long start = cursor.span();
        boolean write = cursor.word().text.equals("write");
        long opening = cursor.advance();
        List<Name> stages = new ArrayList<>();
        if (cursor.kind != TokenKind.RIGHT_PAREN) {
            do {
                stages.add(cursor.word());
            } while (cursor.accept(TokenKind.COMMA));
        }
        cursor.close(TokenKind.RIGHT_PAREN, opening);
        return new Suffixes.PayloadAccess(cursor.spanFrom(start), write, stages);
    }

    /** {@code ps} or {@code ps_5_0}. */
    private static boolean isProfile(String word) {
        return word.indexOf('_') > 0 || (word.length() == 2 && Character.toLowerCase(word.charAt(1)) == 's');
    }

    private boolean isSpace(int at) {
        return cursor.isWordAt(at) && cursor.nameAt(at).text.regionMatches(true, 0, "space", 0, "space".length());
    }

    private String spelling() {
        return cursor.isWordAt(cursor.index) ? cursor.nameAt(cursor.index).text : " ";
    }

    private int takeNumberAfter(int letters, String expected) {
        int number = numberAfter(letters);
        if (number < 0) {
            throw cursor.fail(Problem.MALFORMED_REGISTER, expected);
        }
        cursor.advance();
        return number;
    }

    /** The number that follows some letters in the current word, 0 if nothing does, and otherwise -1. */
    private int numberAfter(int letters) {
        String word = spelling();
        long number = cursor.isWordAt(cursor.index) && letters <= word.length() ? 0 : -1;
        for (int i = letters; number >= 0 && i < word.length(); i++) {
            int digit = word.charAt(i) - '0';
            number = digit < 0 || digit > 9 || number * 10 + digit > Integer.MAX_VALUE ? -1 : number * 10 + digit;
        }
        return (int) number;
    }
}
