package dev.hlslj.preprocess;

import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.PreprocessorRules;
import dev.hlslj.source.Place;
import dev.hlslj.source.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces macros, by the rules of C.
 *
 * <p>A replacement is pushed in reverse on a stack of pending tokens, above a marker that ends the macro's ban on
 * itself. Tokens are read from that stack, and from the file once it is empty. Only arguments are expanded by recursion.
 */
final class MacroExpander {
    private static final int END_OF_LINE = Token.of(TokenKind.END_OF_LINE, 0);

    /** The span of the token that was last returned. */
    long span;

    private final Job job;
    private final Preprocessor files;
    private final MacroTable macros;
    private final boolean bracesGroupArguments;
    private final boolean expandsOperands;
    private final TokenList pending = new TokenList(32);

    /** A stack of the arguments and the replacements of the calls that are under way. */
    private final TokenList work = new TokenList(32);

    private final List<Macro> active = new ArrayList<>();
    private int depth;
    private int tokensMade;
    private int charactersMade;
    private int counter;

    MacroExpander(Job job, Preprocessor files, MacroTable macros, PreprocessorRules rules) {
        this.job = job;
        this.files = files;
        this.macros = macros;
        this.bracesGroupArguments = rules.bracesGroupArguments;
        this.expandsOperands = rules.expandsOperands;
    }

    /** Whether the next token comes from the file. */
    boolean isIdle() {
        while (pending.size > 0 && pending.kind(pending.size - 1) == TokenKind.END_OF_MACRO) {
            pending.size--;
            active.remove(active.size() - 1).active = false;
        }
        return pending.size == 0;
    }

    /** Has a directive's tokens read next, from this one up to and including the end of its line. */
    void pushLine(OpenFile file, int from) {
        for (int i = file.lexed.endOfLine(from); i >= from; i--) {
            pending.add(file.token(i), file.span(i));
        }
    }

    /** Expands a directive's tokens, from this one on. The last of the result ends the line. */
    TokenList expandLine(OpenFile file, int from) {
        pushLine(file, from);
        TokenList line = new TokenList(8);
        do {
            line.add(next(), span);
        } while (line.kind(line.size - 1) != TokenKind.END_OF_LINE);
        return line;
    }

    /** The next token that is no macro. */
    int next() {
        while (true) {
            int token = nextUnexpanded();
            Macro macro = macros.named(token);
            if (macro == null || (token & Token.PAINTED) != 0 || !expand(macro, token)) {
                return token;
            }
        }
    }

    int nextUnexpanded() {
        if (isIdle()) {
            int token = files.next();
            span = files.span;
            return token;
        }
        int token = pending.tokens[--pending.size];
        span = pending.spans[pending.size];
        Macro macro = macros.named(token);
        return macro != null && macro.active ? token | Token.PAINTED : token;
    }

    private boolean parenthesisFollows() {
        return (isIdle() ? files.peek() : pending.kind(pending.size - 1)) == TokenKind.LEFT_PAREN;
    }

    private boolean expand(Macro macro, int name) {
        Macro.Definition definition = macro.definition;
        if (definition == null) {
            return expandBuiltin(macro, name);
        }
        long use = span;
        int[] parameters = definition.parameters();
        if (parameters != null && !parenthesisFollows()) {
            return false;
        }
        int bottom = work.size;
        int[] arguments = null;
        if (parameters != null) {
            arguments = readArguments(macro, definition, parameters.length, use);
            use = Span.join(use, span);
        }
        TokenList body = macro.body(definition, job.diagnostics);
        if (body.size > 0 && (parameters == null || arguments != null)) {
            int[] expanded = arguments == null ? null : expandArguments(body, arguments, use);
            int from = work.size;
            substitute(macro, body, use, arguments, expanded);
            push(macro, name, from, use);
        }
        work.size = bottom;
        return true;
    }

    /** Puts the arguments on the work stack. Returns where each starts and the last ends, or null after an error. */
    private int @Nullable [] readArguments(Macro macro, Macro.Definition definition, int wanted, long use) {
        int[] bounds = new int[wanted + 1];
        int bottom = work.size;
        bounds[0] = bottom;
        int given = 1;
        int parentheses = 0;
        int braces = 0;
        nextUnexpanded();
        for (int token = nextUnexpanded(); ; token = nextUnexpanded()) {
            TokenKind kind = Token.kind(token);
            if (kind == TokenKind.END || kind == TokenKind.END_OF_LINE) {
                throw job.diagnostics.fatal(Problem.UNCLOSED_MACRO_CALL, use, macro.name);
            }
            parentheses += kind == TokenKind.LEFT_PAREN ? 1 : kind == TokenKind.RIGHT_PAREN ? -1 : 0;
            if (parentheses < 0) {
                break;
            }
            braces += !bracesGroupArguments
                    ? 0
                    : kind == TokenKind.LEFT_BRACE ? 1 : kind == TokenKind.RIGHT_BRACE ? -1 : 0;
            boolean takesTheRest = definition.variadic() && given == wanted;
            if (kind == TokenKind.COMMA && parentheses == 0 && braces <= 0 && !takesTheRest) {
                bounds[Math.min(given++, wanted)] = work.size;
            } else {
                spend(1, use);
                work.add(token, span);
            }
        }
        Arrays.fill(bounds, Math.min(given, wanted), bounds.length, work.size);
        boolean none = given == 1 && work.size == bottom;
        if (given == wanted || (none && wanted == 0) || (definition.variadic() && given == wanted - 1)) {
            return bounds;
        }
        int least = definition.variadic() ? wanted - 1 : wanted;
        String takes = (definition.variadic() ? "at least " : "") + least + (least == 1 ? " argument" : " arguments");
        job.diagnostics
                .report(Problem.MACRO_ARGUMENT_COUNT, Span.join(use, span), macro.name, takes, none ? 0 : given)
                .note(definition.nameSpan(), "'" + macro.name + "' is defined here");
        return null;
    }

    /** Expands each argument that the body uses away from {@code #} and {@code ##}. Returns a start and an end for each. */
    private int[] expandArguments(TokenList body, int[] arguments, long use) {
        int[] ranges = new int[2 * arguments.length];
        Arrays.fill(ranges, -1);
        for (int i = 0; i < body.size; i++) {
            int parameter = Token.value(body.tokens[i]);
            if (body.kind(i) == TokenKind.PARAMETER && ranges[2 * parameter] < 0 && !takesArgumentAsWritten(body, i)) {
                int from = arguments[parameter];
                int to = arguments[parameter + 1];
                boolean changes = namesMacro(from, to);
                ranges[2 * parameter] = changes ? work.size : from;
                ranges[2 * parameter + 1] = changes ? expandArgument(from, to, use) : to;
            }
        }
        return ranges;
    }

    private boolean takesArgumentAsWritten(TokenList body, int index) {
        if (expandsOperands) {
            return false;
        }
        TokenKind before = index > 0 ? body.kind(index - 1) : TokenKind.END;
        return before == TokenKind.HASH
                || before == TokenKind.HASH_HASH
                || (index + 1 < body.size && body.kind(index + 1) == TokenKind.HASH_HASH);
    }

    private boolean namesMacro(int from, int to) {
        for (int i = from; i < to; i++) {
            if (macros.named(work.tokens[i]) != null) {
                return true;
            }
        }
        return false;
    }

    /** Adds an argument's expansion to the work stack, and returns its end. */
    private int expandArgument(int from, int to, long use) {
        if (++depth > Limits.MACRO_DEPTH) {
            throw job.diagnostics.fatal(Problem.MACROS_TOO_DEEP, use, Limits.MACRO_DEPTH);
        }
        job.nesting.reach(depth);
        pending.add(END_OF_LINE, use);
        pushReversed(from, to);
        for (int token = next(); Token.kind(token) != TokenKind.END_OF_LINE; token = next()) {
            work.add(token, span);
        }
        depth--;
        return work.size;
    }

    /** Adds a macro's replacement to the work stack. */
    private void substitute(
            Macro macro, TokenList body, long use, int @Nullable [] arguments, int @Nullable [] expanded) {
        int shift = job.sources.expand(macro.name, Span.join(body.spans[0], body.spans[body.size - 1]), use)
                - Span.start(body.spans[0]);
        files.checkPositions(use);
        spend(body.size, use);
        int left = work.size;
        for (int i = 0; i < body.size; i++) {
            boolean pastes = body.kind(i) == TokenKind.HASH_HASH;
            i += pastes ? 1 : 0;
            int token = body.tokens[i];
            long place = Span.shift(body.spans[i], shift);
            int right = work.size;
            boolean quotes = body.kind(i) == TokenKind.HASH;
            if (arguments != null && expanded != null && (quotes || body.kind(i) == TokenKind.PARAMETER)) {
                i += quotes ? 1 : 0;
                int parameter = Token.value(body.tokens[i]);
                boolean asWritten = takesArgumentAsWritten(body, i);
                int from = asWritten ? arguments[parameter] : expanded[2 * parameter];
                int to = asWritten ? arguments[parameter + 1] : expanded[2 * parameter + 1];
                if (quotes) {
                    work.add(Token.withSpacingOf(stringToken(macros.text(work, from, to), use), token), place);
                } else {
                    copyArgument(from, to, token, use);
                }
            } else {
                work.add(token, place);
            }
            if (!pastes) {
                left = right;
            } else if (left < right) {
                paste(right, isVariadicParameter(macro, token), place);
            }
        }
    }

    private static boolean isVariadicParameter(Macro macro, int token) {
        Macro.Definition definition = macro.definition;
        return definition != null
                && definition.variadic()
                && definition.parameters() != null
                && Token.kind(token) == TokenKind.PARAMETER
                && Token.value(token) == definition.parameters().length - 1;
    }

    private void copyArgument(int from, int to, int parameter, long use) {
        spend(to - from, use);
        for (int i = from; i < to; i++) {
            work.add(i == from ? Token.withSpacingOf(work.tokens[i], parameter) : work.tokens[i], work.spans[i]);
        }
    }

    /**
     * Joins the token at this index of the work stack to the one before it. Two that make no single token stay as
     * they are, as in Microsoft's compilers. {@code , ## __VA_ARGS__} drops the comma if there are no arguments.
     */
    private void paste(int right, boolean isVariadic, long place) {
        int left = work.tokens[right - 1];
        if (right == work.size) {
            work.size -= isVariadic && Token.kind(left) == TokenKind.COMMA ? 1 : 0;
            return;
        }
        String text = macros.text(left) + macros.text(work.tokens[right]);
        spendCharacters(text, place);
        int joined;
        if (Token.isWord(left) && Token.isWord(work.tokens[right])) {
            joined = macros.token(TokenKind.ofWord(text), text);
        } else {
            TokenList lexed = macros.lex(text, place);
            if (lexed.size != 1) {
                return;
            }
            joined = lexed.tokens[0];
        }
        work.tokens[right - 1] = Token.withSpacingOf(joined, left);
        work.spans[right - 1] = place;
        work.size--;
        System.arraycopy(work.tokens, right + 1, work.tokens, right, work.size - right);
        System.arraycopy(work.spans, right + 1, work.spans, right, work.size - right);
    }

    /** Has the top of the work stack read next, as the expansion of a macro. */
    private void push(Macro macro, int name, int from, long use) {
        if (from < work.size) {
            work.tokens[from] = Token.withSpacingOf(work.tokens[from], name);
            macro.active = true;
            active.add(macro);
            pending.add(Token.of(TokenKind.END_OF_MACRO, 0), use);
            pushReversed(from, work.size);
        }
    }

    private void pushReversed(int from, int to) {
        for (int i = to - 1; i >= from; i--) {
            pending.add(work.tokens[i], work.spans[i]);
        }
    }

    private boolean expandBuiltin(Macro macro, int name) {
        long use = span;
        int number = macro.constant;
        switch (macro.kind) {
            case LINE -> number = Math.max(0, job.sources.line(use));
            case COUNTER -> number = counter++;
            case FILE -> {
                Place place = job.sources.start(use);
                pending.add(Token.withSpacingOf(stringToken(place == null ? "" : place.fileName(), use), name), use);
                return true;
            }
            case PRAGMA -> {
                return pragmaOperator(use);
            }
            case HAS_FEATURE -> {
                if (!parenthesisFollows()) {
                    return false;
                }
                number = hasFeature(macro, use) ? 1 : 0;
            }
            case HAS_INCLUDE, DEFINED -> {
                return false;
            }
            case CONSTANT -> {
                if (number == PreprocessorRules.UNKNOWN_STAGE) {
                    throw job.diagnostics.fatal(Problem.STAGE_MACRO_WITHOUT_STAGE, use);
                }
            }
        }
        pending.add(Token.withSpacingOf(macros.token(TokenKind.NUMBER, Integer.toString(number)), name), use);
        return true;
    }

    /** Reads the operand of one of clang's queries. HLSL has only one feature that they can ask about. */
    private boolean hasFeature(Macro query, long use) {
        nextUnexpanded();
        boolean has = false;
        for (int token = nextUnexpanded(); Token.kind(token) != TokenKind.RIGHT_PAREN; token = nextUnexpanded()) {
            if (Token.kind(token) == TokenKind.END || Token.kind(token) == TokenKind.END_OF_LINE) {
                throw job.diagnostics.fatal(Problem.UNCLOSED_MACRO_CALL, use, query.name);
            }
            has = macros.text(token).equals("hlsl_vk_buffer_pointer");
        }
        return has && (query.name.text.equals("__has_feature") || query.name.text.equals("__has_extension"));
    }

    /** In an argument the operator waits, so that it acts where the argument is put. */
    private boolean pragmaOperator(long use) {
        if (depth > 0 || !parenthesisFollows()) {
            return false;
        }
        nextUnexpanded();
        depth++;
        int operand = next();
        depth--;
        if (Token.kind(operand) != TokenKind.STRING || Token.kind(nextUnexpanded()) != TokenKind.RIGHT_PAREN) {
            throw job.diagnostics.fatal(Problem.MALFORMED_DIRECTIVE, use, "one string in '_Pragma(...)'");
        }
        spendCharacters(macros.text(operand), use);
        files.pragmas.run(macros.lex(LiteralText.unquote(macros.text(operand)), use), use);
        return true;
    }

    private int stringToken(String text, long use) {
        String quoted = LiteralText.quote(text);
        spendCharacters(quoted, use);
        return macros.token(TokenKind.STRING, quoted);
    }

    private void spend(int tokens, long use) {
        tokensMade += tokens;
        if (tokensMade > Limits.TOKENS) {
            throw job.diagnostics.fatal(Problem.SOURCE_TOO_LARGE, use, Limits.TOKENS, "tokens");
        }
        Cancellation.poll();
    }

    private void spendCharacters(String text, long use) {
        charactersMade += text.length();
        if (charactersMade > Limits.FILE_BYTES) {
            throw job.diagnostics.fatal(
                    Problem.SOURCE_TOO_LARGE, use, Limits.FILE_BYTES, "characters made by '#' and '##'");
        }
    }
}
