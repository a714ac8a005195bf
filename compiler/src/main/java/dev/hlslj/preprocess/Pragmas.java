package dev.hlslj.preprocess;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.WarningPolicy.Action;
import dev.hlslj.diag.WarningPragmas;
import dev.hlslj.dialect.Job;
import dev.hlslj.types.Majority;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Acts on the pragmas that mean something here. Others are for other compilers, and pass without a word. */
final class Pragmas {
    final List<Tokens.Pragma> met = new ArrayList<>();

    private final Job job;
    private final Preprocessor files;
    private final MacroTable macros;
    private final Map<String, List<@Nullable Macro>> pushedMacros = new HashMap<>();

    Pragmas(Job job, Preprocessor files, MacroTable macros) {
        this.job = job;
        this.files = files;
        this.macros = macros;
    }

    /** Takes the tokens after {@code #pragma}. */
    void run(TokenList line, long span) {
        Majority packMatrix = null;
        switch (word(line, 0)) {
            case "once" -> {
                files.includeOnce();
                return;
            }
            case "pack_matrix" -> packMatrix = packMatrix(line, span);
            case "warning" -> warning(line, span);
            case "dxc", "clang", "hlslj" -> diagnostic(line, span);
            case "message" -> message(line, span);
            case "push_macro", "pop_macro" -> saveOrRestoreMacro(line, span);
            default -> {}
        }
        met.add(new Tokens.Pragma(files.tokensSoFar(), span, macros.text(line, 0, line.size), packMatrix));
    }

    private @Nullable Majority packMatrix(TokenList line, long span) {
        boolean enclosed = word(line, 1).equals("(") && word(line, 3).equals(")");
        if (enclosed && word(line, 2).equalsIgnoreCase("row_major")) {
            return Majority.ROW_MAJOR;
        }
        if (enclosed && word(line, 2).equalsIgnoreCase("column_major")) {
            return Majority.COLUMN_MAJOR;
        }
        job.diagnostics.report(Problem.MALFORMED_PRAGMA, span, "'(row_major)' or '(column_major)'");
        return null;
    }

    /** FXC's form: {@code warning(disable: 3206 3557; error: 4000)}, {@code warning(push)}, {@code warning(pop)}. */
    private void warning(TokenList line, long span) {
        WarningPragmas warnings = job.diagnostics.pragmas(job.sources);
        Action action = null;
        for (int i = 1; i < line.size; i++) {
            switch (word(line, i)) {
                case "push" -> warnings.push();
                case "pop" -> warnings.pop(span);
                case "disable" -> action = Action.IGNORE;
                case "error" -> action = Action.FAIL;
                case "default", "once" -> action = null;
                case "3206" -> warnings.set(span, "implicit-truncation", action);
                default -> {}
            }
        }
    }

    /** clang's form: {@code dxc diagnostic ignored "-Wname"}, with {@code warning}, {@code error}, push and pop. */
    private void diagnostic(TokenList line, long span) {
        if (!word(line, 1).equals("diagnostic")) {
            return;
        }
        WarningPragmas warnings = job.diagnostics.pragmas(job.sources);
        String verb = word(line, 2);
        Action action = switch (verb) {
            case "ignored" -> Action.IGNORE;
            case "warning" -> Action.WARN;
            case "error", "fatal" -> Action.FAIL;
            default -> null;
        };
        if (verb.equals("push")) {
            warnings.push();
        } else if (verb.equals("pop")) {
            warnings.pop(span);
        } else if (action != null && word(line, 3).startsWith("\"-W")) {
            warnings.set(span, LiteralText.unquote(word(line, 3)).substring(2), action);
        } else {
            job.diagnostics.report(
                    Problem.MALFORMED_PRAGMA,
                    span,
                    "'push', 'pop', or 'ignored', 'warning' or 'error' before \"-Wname\"");
        }
    }

    private void message(TokenList line, long span) {
        StringBuilder text = new StringBuilder();
        for (int i = 1; i < line.size; i++) {
            text.append(line.kind(i) == TokenKind.STRING ? LiteralText.unquote(word(line, i)) : "");
        }
        job.diagnostics.report(Problem.PRAGMA_MESSAGE, span, text);
    }

    private void saveOrRestoreMacro(TokenList line, long span) {
        if (line.size != 4 || line.kind(2) != TokenKind.STRING) {
            job.diagnostics.report(Problem.MALFORMED_PRAGMA, span, "'(\"NAME\")'");
            return;
        }
        String name = LiteralText.unquote(word(line, 2));
        int token = macros.token(TokenKind.NAME, name);
        List<@Nullable Macro> saved = pushedMacros.computeIfAbsent(name, unused -> new ArrayList<>());
        if (word(line, 0).equals("push_macro")) {
            saved.add(macros.named(token));
        } else if (!saved.isEmpty()) {
            macros.set(token, saved.remove(saved.size() - 1));
        }
    }

    private String word(TokenList line, int index) {
        return index < line.size ? macros.text(line.tokens[index]) : "";
    }
}
