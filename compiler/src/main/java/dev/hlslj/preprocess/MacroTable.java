package dev.hlslj.preprocess;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.PreprocessorRules;
import dev.hlslj.source.Name;
import dev.hlslj.source.Names;
import dev.hlslj.source.Span;
import dev.hlslj.source.Spelling;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The names of one job, and the macro that each stands for. */
final class MacroTable {
    final Names names = new Names();
    private final PreprocessorRules rules;
    private final Diagnostics diagnostics;
    private @Nullable Macro[] byName = new Macro[256];

    MacroTable(PreprocessorRules rules, Diagnostics diagnostics) {
        this.rules = rules;
        this.diagnostics = diagnostics;
    }

    /** The id of a spelling's name. A predefined macro comes into being here, when it is first mentioned. */
    int intern(Spelling spelling) {
        int known = names.count();
        Name name = names.intern(spelling);
        if (name.id == known) {
            if (known == Limits.TOKENS) {
                throw diagnostics.fatal(Problem.SOURCE_TOO_LARGE, Span.NONE, Limits.TOKENS, "tokens");
            }
            if (known == byName.length) {
                byName = Arrays.copyOf(byName, known * 4);
            }
            byName[known] = PreprocessorRules.mayBePredefined(name.text) ? predefined(name) : null;
        }
        return name.id;
    }

    int token(TokenKind kind, String text) {
        return Token.of(kind, intern(new Spelling(text)));
    }

    String text(int token) {
        return Token.text(token, names);
    }

    /** The macro that a token names, if it is a word. */
    @Nullable
    Macro named(int token) {
        return Token.isWord(token) ? byName[Token.value(token)] : null;
    }

    void set(int word, @Nullable Macro macro) {
        byName[Token.value(word)] = macro;
    }

    /** The tokens of a text that the preprocessor made up, all with one span. */
    TokenList lex(String text, long span) {
        // The first token keeps a '#' from starting a directive.
        LexedFile lexed = Lexer.lex(";" + text);
        TokenList list = new TokenList(lexed.tokens().length);
        for (int i = 1; i < lexed.tokens().length - 1; i++) {
            int token = lexed.tokens()[i];
            list.add(
                    Token.hasText(token)
                            ? Token.withValue(token, intern(lexed.spellings()[Token.value(token)]))
                            : token,
                    span);
        }
        return list;
    }

    /** The spellings of a run of tokens, with one space wherever they had any. */
    String text(TokenList list, int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int i = from; i < to; i++) {
            text.append(i > from && (list.tokens[i] & Token.SPACING) != 0 ? " " : "")
                    .append(text(list.tokens[i]));
            if (text.length() > Limits.FILE_BYTES) {
                throw diagnostics.fatal(
                        Problem.SOURCE_TOO_LARGE, list.spans[i], Limits.FILE_BYTES, "characters in a string");
            }
        }
        return text.toString();
    }

    private @Nullable Macro predefined(Name name) {
        int constant = rules.predefined(name.text);
        Macro.Kind kind = switch (name.text) {
            case "__LINE__" -> Macro.Kind.LINE;
            case "__FILE__" -> Macro.Kind.FILE;
            case "__COUNTER__" -> Macro.Kind.COUNTER;
            case "_Pragma" -> Macro.Kind.PRAGMA;
            case "__has_include" -> Macro.Kind.HAS_INCLUDE;
            case "__has_feature", "__has_extension", "__has_attribute", "__has_builtin" -> Macro.Kind.HAS_FEATURE;
            default -> constant == PreprocessorRules.UNDEFINED ? null : Macro.Kind.CONSTANT;
        };
        return kind == null ? null : new Macro(name, kind, constant, null);
    }
}
