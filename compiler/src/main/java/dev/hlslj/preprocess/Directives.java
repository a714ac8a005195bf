package dev.hlslj.preprocess;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.PreprocessorRules;
import dev.hlslj.source.Span;
import dev.hlslj.source.Spelling;
import java.util.Arrays;

/** Carries out the lines that start with {@code #}. */
final class Directives {
    private static final String NAMES =
            "define undef include if ifdef ifndef elif else endif line error warning pragma";

    private final Diagnostics diagnostics;
    private final Preprocessor files;
    private final MacroTable macros;
    private final MacroExpander expander;
    private final Condition condition;
    private final PreprocessorRules rules;

    Directives(Job job, Preprocessor files, MacroTable macros, MacroExpander expander, PreprocessorRules rules) {
        this.diagnostics = job.diagnostics;
        this.files = files;
        this.macros = macros;
        this.expander = expander;
        this.condition = new Condition(job, files, expander, macros, rules);
        this.rules = rules;
    }

    /** Carries out the directive whose {@code #} has this index, and moves the file past it. */
    void run(OpenFile file, int hash) {
        int operand = hash + 2;
        int end = file.lexed.endOfLine(hash);
        file.next = end + 1;
        if (end == hash + 1) {
            return;
        }
        String name = file.lexed.spelling(hash + 1);
        long span = Span.join(file.span(hash), file.span(end - 1));
        switch (name) {
            case "define" -> define(file, operand);
            case "undef" -> macros.set(loneMacroName(file, operand), null);
            case "include" -> files.include(expander.expandLine(file, operand));
            case "if", "ifdef", "ifndef" -> enterBranch(file, hash);
            case "elif", "elifdef", "elifndef", "else" -> skipBranches(file, hash);
            case "endif" -> {}
            case "line" -> line(file, operand, end);
            case "error" -> diagnostics.report(Problem.ERROR_DIRECTIVE, span, rest(file, operand, end));
            case "warning" -> diagnostics.report(Problem.WARNING_DIRECTIVE, span, rest(file, operand, end));
            case "pragma" -> pragma(file, operand, end, span);
            case "version" -> throw diagnostics.fatal(Problem.GLSL_SOURCE, span);
            default -> other(file, hash + 1, end);
        }
    }

    private void other(OpenFile file, int index, int end) {
        String name = file.lexed.spelling(index);
        if (file.lexed.kind(index) == TokenKind.NUMBER) {
            line(file, index, end);
        } else if (!(rules.ignoresExtensionDirective && name.equals("extension"))) {
            Suggestion suggestion = new Suggestion(name);
            for (String known : NAMES.split(" ", -1)) {
                suggestion.offer(known);
            }
            suggestion.label(diagnostics.report(Problem.UNKNOWN_DIRECTIVE, file.span(index), name));
        }
    }

    /** Moves into the first branch whose condition holds, or past the {@code #endif}. */
    private void enterBranch(OpenFile file, int opening) {
        int branch = opening;
        while (!isTaken(file, branch)) {
            branch = Token.value(file.lexed.tokens()[branch]);
        }
        file.next = file.lexed.endOfLine(branch) + 1;
    }

    private boolean isTaken(OpenFile file, int branch) {
        return switch (file.lexed.spelling(branch + 1)) {
            case "if", "elif" -> condition.holds(file, branch + 2);
            case "ifdef", "elifdef" -> macros.named(loneMacroName(file, branch + 2)) != null;
            case "ifndef", "elifndef" -> macros.named(loneMacroName(file, branch + 2)) == null;
            default -> true;
        };
    }

    /** Moves past the {@code #endif}, from the end of the branch that was taken. */
    private static void skipBranches(OpenFile file, int from) {
        int branch = from;
        while (Token.value(file.lexed.tokens()[branch]) != 0) {
            branch = Token.value(file.lexed.tokens()[branch]);
        }
        file.next = file.lexed.endOfLine(branch) + 1;
    }

    private void define(OpenFile file, int index) {
        int name = macroName(file, index);
        int next = file.token(index + 1);
        Macro.Definition definition = Token.kind(next) == TokenKind.LEFT_PAREN && (next & Token.AFTER_SPACE) == 0
                ? withParameters(file, index)
                : new Macro.Definition(file, file.span(index), null, false, index + 1);
        Macro macro = new Macro(macros.names.get(Token.value(name)), Macro.Kind.DEFINED, 0, definition);
        Macro earlier = macros.named(name);
        if (earlier != null && earlier.definition != null && !earlier.definition.sameAs(definition)) {
            diagnostics
                    .report(Problem.MACRO_REDEFINED, file.span(index), macro.name)
                    .note(earlier.definition.nameSpan(), "it was first defined here");
        }
        macros.set(name, macro);
    }

    private Macro.Definition withParameters(OpenFile file, int name) {
        LexedFile lexed = file.lexed;
        int[] parameters = new int[4];
        int count = 0;
        boolean variadic = false;
        int at = name + 2;
        while (lexed.kind(at) != TokenKind.RIGHT_PAREN) {
            if (count > 0 && (variadic || lexed.kind(at++) != TokenKind.COMMA)) {
                throw files.malformed(
                        file.token(at - 1), file.span(at - 1), variadic ? "')' after '...'" : "',' or ')'");
            }
            if (count == Limits.MACRO_PARAMETERS) {
                throw diagnostics.fatal(Problem.SOURCE_TOO_LARGE, file.span(at), count, "parameters of a macro");
            }
            boolean unnamed = lexed.kind(at) == TokenKind.ELLIPSIS;
            int parameter =
                    unnamed ? macros.intern(new Spelling("__VA_ARGS__")) : parameter(file, at++, parameters, count);
            parameters = count == parameters.length ? Arrays.copyOf(parameters, count * 2) : parameters;
            parameters[count++] = parameter;
            variadic = lexed.kind(at) == TokenKind.ELLIPSIS;
            at += variadic ? 1 : 0;
        }
        return new Macro.Definition(file, file.span(name), Arrays.copyOf(parameters, count), variadic, at + 1);
    }

    private int parameter(OpenFile file, int index, int[] earlier, int count) {
        int token = file.token(index);
        if (!Token.isWord(token)) {
            throw files.malformed(token, file.span(index), "a parameter's name");
        }
        for (int i = 0; i < count; i++) {
            if (earlier[i] == Token.value(token)) {
                diagnostics.report(Problem.REPEATED_MACRO_PARAMETER, file.span(index), macros.text(token));
            }
        }
        return Token.value(token);
    }

    private int macroName(OpenFile file, int index) {
        int token = file.token(index);
        if (!Token.isWord(token) || file.lexed.spelling(index).equals("defined")) {
            throw files.malformed(token, file.span(index), "a macro's name");
        }
        return token;
    }

    private int loneMacroName(OpenFile file, int index) {
        int token = macroName(file, index);
        int end = file.lexed.endOfLine(index);
        if (end > index + 1) {
            long extra = Span.join(file.span(index + 1), file.span(end - 1));
            diagnostics.report(Problem.EXTRA_TOKENS, extra, file.lexed.spelling(index - 1));
        }
        return token;
    }

    private void line(OpenFile file, int from, int end) {
        TokenList line = expander.expandLine(file, from);
        int number;
        try {
            number = Integer.parseInt(macros.text(line.tokens[0]));
        } catch (NumberFormatException e) {
            throw files.malformed(line.tokens[0], line.spans[0], "a line number");
        }
        String name = line.kind(1) == TokenKind.STRING ? LiteralText.unquote(macros.text(line.tokens[1])) : null;
        file.inclusion.renumber(
                Span.start(file.span(end)), Math.min(number, Integer.MAX_VALUE - Limits.FILE_BYTES), name);
    }

    private void pragma(OpenFile file, int from, int end, long span) {
        TokenList line;
        if (rules.expandsPackMatrix && file.lexed.spelling(from).equals("pack_matrix")) {
            line = expander.expandLine(file, from);
            line.size--;
        } else {
            line = new TokenList(end - from);
            for (int i = from; i < end; i++) {
                line.add(file.token(i), file.span(i));
            }
        }
        files.pragmas.run(line, span);
    }

    /** The text of a directive from this token on, as it was written. */
    private static String rest(OpenFile file, int from, int end) {
        long[] spans = file.lexed.spans();
        return from == end
                ? ""
                : file.lexed.text().characters.substring(Span.start(spans[from]), Span.end(spans[end - 1]));
    }
}
