package dev.hlslj.preprocess;

import dev.hlslj.diag.Problem;
import dev.hlslj.source.SourceText;
import dev.hlslj.source.Spelling;
import java.util.List;

/**
 * A file's tokens, which depend on nothing but its text. It is never changed, so jobs and threads share it.
 *
 * @param spans offsets into the text
 * @param guard the index of the macro's name in an {@code #ifndef} that encloses the whole file, or -1
 * @param flaws what each job that reads the file must report
 */
record LexedFile(SourceText text, int[] tokens, long[] spans, Spelling[] spellings, int guard, List<Flaw> flaws) {
    record Flaw(Problem problem, long span, Object... arguments) {}

    TokenKind kind(int index) {
        return Token.kind(tokens[index]);
    }

    String spelling(int index) {
        return Token.hasText(tokens[index]) ? spellings[Token.value(tokens[index])].text : kind(index).spelling;
    }

    /** The index of the token that ends the directive in which this one lies. */
    int endOfLine(int index) {
        int end = index;
        while (kind(end) != TokenKind.END_OF_LINE) {
            end++;
        }
        return end;
    }
}
