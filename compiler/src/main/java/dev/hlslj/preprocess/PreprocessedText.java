package dev.hlslj.preprocess;

import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.PreprocessorRules;
import dev.hlslj.source.Place;
import dev.hlslj.source.SourceMap;
import dev.hlslj.source.Span;
import org.jspecify.annotations.Nullable;

/** Writes tokens back as text, for {@code -E} and {@code -P}. Each stays on its line, or a {@code #line} says which. */
public final class PreprocessedText {
    /** A longer gap is bridged by a directive. */
    private static final int MOST_BLANK_LINES = 8;

    private static final int DEEPEST_INDENT = 120;

    private final SourceMap sources;
    private final StringBuilder text = new StringBuilder();
    private String fileName;
    private int line = 1;
    private boolean atLineStart = true;

    private PreprocessedText(SourceMap sources, String fileName) {
        this.sources = sources;
        this.fileName = fileName;
    }

    public static String print(Job job, Tokens tokens) {
        boolean namesMainFile = new PreprocessorRules(job.settings).textNamesMainFile;
        String main = job.sources.inclusions().get(0).file.name();
        PreprocessedText writer = new PreprocessedText(job.sources, namesMainFile ? "" : main);
        int pragma = 0;
        for (int i = 0; i < tokens.count(); i++) {
            for (;
                    pragma < tokens.pragmas().size()
                            && tokens.pragmas().get(pragma).index() == i;
                    pragma++) {
                writer.pragma(tokens.pragmas().get(pragma));
            }
            if (i < tokens.count() - 1) {
                writer.token(tokens, i);
            }
            if (writer.text.length() > Limits.FILE_BYTES) {
                throw job.diagnostics.fatal(
                        Problem.SOURCE_TOO_LARGE, tokens.spans()[i], Limits.FILE_BYTES, "characters");
            }
        }
        writer.endLine();
        return writer.text.toString();
    }

    private void pragma(Tokens.Pragma pragma) {
        endLine();
        moveTo(sources.start(pragma.span()));
        text.append("#pragma ").append(pragma.text()).append('\n');
        line++;
    }

    private void token(Tokens tokens, int index) {
        int token = tokens.tokens()[index];
        if (atLineStart || Token.startsLine(token)) {
            Place place = sources.start(tokens.spans()[index]);
            moveTo(place);
            if (atLineStart && place != null) {
                text.append(" ".repeat(Math.min(place.column() - 1, DEEPEST_INDENT)));
            }
        }
        if (!atLineStart && ((token & Token.SPACING) != 0 || mightMerge(tokens, index))) {
            text.append(' ');
        }
        text.append(Token.text(token, tokens.names()));
        atLineStart = false;
    }

    /** Whether a token that a macro put next to another could be read back as one with it. */
    private static boolean mightMerge(Tokens tokens, int index) {
        int before = tokens.tokens()[index - 1];
        int token = tokens.tokens()[index];
        if (Span.end(tokens.spans()[index - 1]) != Span.start(tokens.spans()[index])) {
            return !standsAlone(before) && !standsAlone(token);
        }
        // The number that a predefined macro stands for has the span of its name.
        return (Token.kind(before) == TokenKind.DOT && Token.kind(token) == TokenKind.NUMBER)
                || (Token.kind(before) == TokenKind.NUMBER
                        && (Token.kind(token) == TokenKind.DOT || Token.kind(token) == TokenKind.ELLIPSIS));
    }

    private static boolean standsAlone(int token) {
        return switch (Token.kind(token)) {
            case LEFT_PAREN, RIGHT_PAREN, LEFT_BRACKET, RIGHT_BRACKET, LEFT_BRACE, RIGHT_BRACE, COMMA, SEMICOLON ->
                true;
            default -> false;
        };
    }

    private void moveTo(@Nullable Place place) {
        if (place == null) {
            return;
        }
        int gap = place.line() - line;
        if (gap < 0 || gap > MOST_BLANK_LINES || !place.fileName().equals(fileName)) {
            endLine();
            fileName = place.fileName();
            text.append("#line ")
                    .append(place.line())
                    .append(' ')
                    .append(LiteralText.quote(fileName))
                    .append('\n');
        } else if (gap > 0) {
            text.append("\n".repeat(gap));
            atLineStart = true;
        }
        line = place.line();
    }

    private void endLine() {
        if (!atLineStart) {
            text.append('\n');
            line++;
            atLineStart = true;
        }
    }
}
