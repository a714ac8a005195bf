package dev.hlslj.preprocess;

import dev.hlslj.diag.Problem;
import dev.hlslj.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Points each branch of a conditional at the next, as a file is lexed, so that skipping a branch is one jump. */
final class ConditionalLinks {
    private static final class Open {
        final String opening;
        final long span;
        int branch;
        boolean hadElse;

        Open(String opening, long span, int branch) {
            this.opening = opening;
            this.span = span;
            this.branch = branch;
        }
    }

    private final TokenList tokens;
    private final List<Open> open = new ArrayList<>();
    private LexedFile.@Nullable Flaw flaw;
    private boolean startsWithIfndef;
    private int firstEndif = -1;

    ConditionalLinks(TokenList tokens) {
        this.tokens = tokens;
    }

    /** Takes note of the directive whose name is the last token so far. */
    void directive(String name) {
        int hash = tokens.size - 2;
        long span = Span.join(tokens.spans[hash], tokens.spans[hash + 1]);
        switch (name) {
            case "if", "ifdef", "ifndef" -> {
                startsWithIfndef |= hash == 0 && name.equals("ifndef");
                open.add(new Open(name, span, hash));
            }
            case "elif", "elifdef", "elifndef", "else", "endif" -> branch(name, span, hash);
            default -> {}
        }
    }

    /** The first thing that is wrong with the conditionals of the whole file. */
    LexedFile.@Nullable Flaw flaw() {
        if (!open.isEmpty()) {
            Open innermost = open.get(open.size() - 1);
            fail(Problem.UNCLOSED_CONDITIONAL, innermost.span, innermost.opening);
        }
        return flaw;
    }

    /** See {@link LexedFile#guard}. */
    int guard() {
        int hashEndifEndOfLineEnd = 4;
        boolean enclosesAll = firstEndif == tokens.size - hashEndifEndOfLineEnd;
        return startsWithIfndef && enclosesAll && Token.isWord(tokens.tokens[2]) ? 2 : -1;
    }

    private void branch(String name, long span, int hash) {
        if (open.isEmpty()) {
            fail(Problem.UNMATCHED_CONDITIONAL, span, name);
            return;
        }
        Open innermost = open.get(open.size() - 1);
        tokens.tokens[innermost.branch] = Token.withValue(tokens.tokens[innermost.branch], hash);
        if (name.equals("endif")) {
            open.remove(open.size() - 1);
            firstEndif = innermost.branch == 0 ? hash : firstEndif;
        } else if (innermost.hadElse) {
            fail(Problem.BRANCH_AFTER_ELSE, span, name);
        }
        innermost.branch = hash;
        innermost.hadElse |= name.equals("else");
    }

    private void fail(Problem problem, long span, String directive) {
        if (flaw == null) {
            flaw = new LexedFile.Flaw(problem, span, directive);
        }
    }
}
