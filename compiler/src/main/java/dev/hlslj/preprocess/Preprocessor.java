package dev.hlslj.preprocess;

import dev.hlslj.Severity;
import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.PreprocessorRules;
import dev.hlslj.dialect.Settings;
import dev.hlslj.source.Inclusion;
import dev.hlslj.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a source, with its includes, conditionals and macros, into the tokens that the parser reads. */
public final class Preprocessor {
    /** The name under which the macros of the settings are defined. */
    public static final String COMMAND_LINE = "<command line>";

    /** The name under which the preamble of the settings is read. */
    public static final String PREAMBLE = "<preamble>";

    final Pragmas pragmas;

    /** The span of the token that {@link #next} last returned. */
    long span;

    private final Job job;
    private final MacroTable macros;
    private final MacroExpander expander;
    private final Directives directives;
    private final IncludeSearch includes;
    private final TokenList output;
    private final Set<Object> includedOnce = new HashSet<>();
    private OpenFile file;
    private int includeCount;

    private Preprocessor(Job job, LoadedFile main, SourceLoader loader) {
        PreprocessorRules rules = new PreprocessorRules(job.settings);
        this.job = job;
        macros = new MacroTable(rules, job.diagnostics);
        includes = new IncludeSearch(loader, job.diagnostics);
        output = new TokenList(main.lexed.tokens().length + 64);
        file = open(main, null, Span.NONE);
        expander = new MacroExpander(job, this, macros, rules);
        directives = new Directives(job, this, macros, expander, rules);
        pragmas = new Pragmas(job, this, macros);
    }

    /** The main file is the first of the job's {@link SourceMap#inclusions}. */
    public static Tokens run(Job job, LoadedFile main, SourceLoader loader) {
        Preprocessor preprocessor = new Preprocessor(job, main, loader);
        // What is entered last is read first.
        if (!job.settings.preamble.isEmpty()) {
            preprocessor.prepend(loader.text(PREAMBLE, job.settings.preamble));
        }
        if (!job.settings.macros.isEmpty()) {
            // These differ from job to job, so they stay out of the cache.
            LexedFile lexed = Lexer.lex(definitions(job.settings.macros));
            preprocessor.prepend(new LoadedFile(COMMAND_LINE, null, lexed, COMMAND_LINE));
        }
        return preprocessor.readAll();
    }

    private static String definitions(List<Settings.Macro> macros) {
        StringBuilder text = new StringBuilder();
        for (Settings.Macro macro : macros) {
            String line =
                    macro.value() == null ? "#undef " + macro.name() : "#define " + macro.name() + " " + macro.value();
            text.append(line.replace('\n', ' ').replace('\r', ' ')).append(line.indexOf('\\') < 0 ? "\n" : "\n\n");
        }
        return text.toString();
    }

    private void prepend(LoadedFile text) {
        file = open(text, file, Span.NONE);
    }

    private Tokens readAll() {
        while (true) {
            if (expander.isIdle()) {
                file.copyOrdinary(output);
            }
            int token = expander.next();
            if (output.size > Limits.TOKENS) {
                throw job.diagnostics.fatal(Problem.SOURCE_TOO_LARGE, expander.span, Limits.TOKENS, "tokens");
            }
            TokenKind kind = Token.kind(token);
            if (kind == TokenKind.STRAY) {
                StrayCharacters.report(job.diagnostics, macros.text(token), expander.span);
            } else if (kind == TokenKind.CONFLICT_MARKER) {
                throw job.diagnostics.fatal(Problem.MERGE_CONFLICT, expander.span);
            } else {
                output.add(token, expander.span);
            }
            if (kind == TokenKind.END) {
                return new Tokens(output.tokens, output.spans, output.size, macros.names, pragmas.met);
            }
        }
    }

    /** The next token of the files, after carrying out the directives before it. */
    int next() {
        while (true) {
            int index = file.next;
            TokenKind kind = file.lexed.kind(index);
            if (kind == TokenKind.DIRECTIVE) {
                Cancellation.poll();
                directives.run(file, index);
            } else if (kind == TokenKind.END && file.parent != null) {
                file = file.parent;
            } else {
                file.next += kind == TokenKind.END ? 0 : 1;
                span = file.span(index);
                return file.token(index);
            }
        }
    }

    TokenKind peek() {
        return file.lexed.kind(file.next);
    }

    int tokensSoFar() {
        return output.size;
    }

    /** Enters the file that a line names, unless reading it again would change nothing. */
    void include(TokenList line) {
        String header = header(line);
        long place = Span.join(line.spans[0], line.spans[line.size - 2]);
        if (++includeCount > Limits.INCLUDES) {
            throw job.diagnostics.fatal(Problem.SOURCE_TOO_LARGE, place, Limits.INCLUDES, "includes");
        }
        LoadedFile found = includes.require(header, file, place);
        if (includedOnce.contains(found.identity) || isGuarded(found.lexed)) {
            return;
        }
        if (file.depth >= Limits.INCLUDE_DEPTH) {
            throw job.diagnostics.fatal(Problem.INCLUDES_TOO_DEEP, place, Limits.INCLUDE_DEPTH);
        }
        output.reserve(found.lexed.tokens().length);
        file = open(found, file, place);
    }

    boolean hasInclude(TokenList operand) {
        return includes.find(header(operand), file, operand.spans[0]) != null;
    }

    void includeOnce() {
        includedOnce.add(file.loaded.identity);
    }

    /** Keeps positions far from overflowing. */
    void checkPositions(long cause) {
        if (job.sources.size() > Limits.CHARACTERS) {
            throw job.diagnostics.fatal(Problem.SOURCE_TOO_LARGE, cause, Limits.CHARACTERS, "characters");
        }
    }

    /** Reports a token that a directive cannot take. The job stops, since what follows would be read wrongly. */
    Diagnostics.Stop malformed(int token, long place, String expected) {
        if (Token.kind(token) == TokenKind.STRAY && !macros.text(token).equals("<")) {
            StrayCharacters.report(job.diagnostics, macros.text(token), place);
            return job.diagnostics.stop();
        }
        return job.diagnostics.fatal(Problem.MALFORMED_DIRECTIVE, place, expected);
    }

    private boolean isGuarded(LexedFile lexed) {
        return lexed.guard() >= 0 && macros.named(macros.token(TokenKind.NAME, lexed.spelling(lexed.guard()))) != null;
    }

    /** A header's name with its quotes or brackets. The list ends with one token that is no part of it. */
    private String header(TokenList line) {
        TokenKind first = line.kind(0);
        if (first == TokenKind.HEADER_NAME || first == TokenKind.STRING) {
            return macros.text(line.tokens[0]);
        }
        if (first == TokenKind.LESS && line.kind(line.size - 2) == TokenKind.GREATER) {
            return macros.text(line, 0, line.size - 1);
        }
        throw malformed(line.tokens[0], line.spans[0], "\"FILE\" or <FILE>");
    }

    private OpenFile open(LoadedFile loaded, @Nullable OpenFile parent, long includedAt) {
        Inclusion inclusion = job.sources.include(loaded.file, includedAt);
        checkPositions(includedAt);
        for (LexedFile.Flaw flaw : loaded.lexed.flaws()) {
            job.diagnostics.report(flaw.problem(), Span.shift(flaw.span(), inclusion.base), flaw.arguments());
            if (flaw.problem().severity() == Severity.ERROR) {
                throw job.diagnostics.stop();
            }
        }
        return new OpenFile(loaded, inclusion, parent, macros);
    }
}
