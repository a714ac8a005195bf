package dev.hlslj.cli.flags;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.diag.Suggestion;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The flags of one command: reads a command line by them, and prints them as help.
 *
 * <p>A row's usage is its grammar. {@code -o <file>} takes the next word, {@code -I<dir>} takes the rest of its own,
 * and {@code --sub ...} takes all the stage names, registers and numbers that follow. Synonyms stand between bars.
 */
public final class FlagTable {
    /** The liberties that a tool allows with every flag. */
    public enum Syntax {
        EXACT,
        /**
         * One-letter flags may share a hyphen. A value may be joined to one, or by an equals sign to a long flag. Only
         * files follow {@code --}.
         */
        POSIX,
        /** A single value may also be joined to its flag, with or without an equals sign. */
        JOINABLE,
        /** As {@link #JOINABLE}, and a flag may begin with a slash or with two hyphens. */
        WINDOWS
    }

    public record Row(String usage, Meaning meaning, String description) {
        public String effect() {
            return (meaning == Meaning.REFUSED ? "refused: " : meaning == Meaning.NO_EFFECT ? "no effect: " : "")
                    + description;
        }
    }

    private record Spelling(String name, int values, Row row) {}

    private static final int ANY_NUMBER = -1;
    private static final int DESCRIPTION_COLUMN = 34;

    private final String tool;
    private final String operands;
    private final Syntax syntax;
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Spelling> whole = new HashMap<>(256);
    private final List<Spelling> prefixes = new ArrayList<>();

    /** The operands are what the help shows after the flags: the rest of the usage line, and any lines about it. */
    public FlagTable(String tool, String operands, Syntax syntax) {
        this.tool = tool;
        this.operands = operands;
        this.syntax = syntax;
    }

    public FlagTable row(String usage, Meaning meaning, String description) {
        Row row = new Row(usage, meaning, description);
        rows.add(row);
        for (String form : usage.split("\\|", -1)) {
            add(form.trim(), row);
        }
        return this;
    }

    private void add(String form, Row row) {
        String[] words = form.split(" ", -1);
        int joined = words[0].indexOf('<');
        if (joined >= 0) {
            prefixes.add(new Spelling(form.substring(0, joined), 1, row));
            return;
        }
        Spelling spelling = new Spelling(words[0], form.endsWith("...") ? ANY_NUMBER : words.length - 1, row);
        whole.put(spelling.name, spelling);
        if (spelling.values == 1 && syntax == Syntax.POSIX && spelling.name.startsWith("--")) {
            prefixes.add(new Spelling(spelling.name + "=", 1, row));
        } else if (spelling.values == 1 && syntax != Syntax.EXACT) {
            prefixes.add(spelling);
        }
    }

    public List<Row> rows() {
        return rows;
    }

    public Arguments parse(List<String> words, Console console) {
        List<Argument> arguments = new ArrayList<>(words.size());
        boolean onlyFiles = false;
        for (int next = 0; next < words.size(); ) {
            String word = words.get(next++);
            if (syntax == Syntax.POSIX && !onlyFiles && word.equals("--")) {
                onlyFiles = true;
                continue;
            }
            String flag = onlyFiles ? null : asFlag(word, console);
            if (flag == null) {
                arguments.add(new Argument(Meaning.INPUT, word, List.of(word)));
                continue;
            }
            if (syntax == Syntax.POSIX) {
                flag = lastOfGroup(flag, arguments);
            }
            Spelling spelling = whole.get(flag);
            if (spelling == null) {
                arguments.add(joined(flag, word));
            } else {
                int end = endOfValues(spelling, words, next);
                arguments.add(argument(spelling, words.subList(next, end)));
                next = end;
            }
        }
        return new Arguments(arguments);
    }

    /** Of a group such as {@code -gwo}, adds {@code -g} and {@code -w} to the arguments, and returns {@code -o}. */
    private String lastOfGroup(String group, List<Argument> arguments) {
        String rest = group;
        while (rest.length() > 2 && rest.charAt(2) != '-' && !whole.containsKey(rest)) {
            Spelling first = whole.get(rest.substring(0, 2));
            if (first == null || first.values != 0) {
                break;
            }
            arguments.add(argument(first, List.of()));
            rest = "-" + rest.substring(2);
        }
        return rest;
    }

    /** The word with one leading hyphen where others are allowed, or null if it names a file. */
    private @Nullable String asFlag(String word, Console console) {
        if (syntax == Syntax.WINDOWS && word.startsWith("/")) {
            String flag = "-" + word.substring(1);
            Spelling prefix = longestPrefix(flag);
            // '/Data/a.hlsl' is a file, and '/Fo/out/a.spv' and '/DSIZE=4' are not.
            boolean joined = prefix != null && !Files.exists(console.resolve(word));
            return joined || whole.containsKey(flag) ? flag : null;
        }
        if (syntax == Syntax.WINDOWS && word.startsWith("--") && !whole.containsKey(word)) {
            return word.substring(1);
        }
        return word.length() > 1 && word.charAt(0) == '-' ? word : null;
    }

    private int endOfValues(Spelling spelling, List<String> words, int start) {
        if (spelling.values != ANY_NUMBER) {
            boolean flagFollows = syntax == Syntax.POSIX
                    && spelling.values > 0
                    && start < words.size()
                    && whole.containsKey(words.get(start));
            if (start + spelling.values > words.size() || flagFollows) {
                throw CommandFailure.usage("'" + spelling.name + "' lacks a value; its form is " + spelling.row.usage);
            }
            return start + spelling.values;
        }
        int end = start < words.size() && StageNames.find(words.get(start)) != null ? start + 1 : start;
        while (end < words.size() && (Argument.isNumber(words.get(end)) || Argument.isRegister(words.get(end)))) {
            end++;
        }
        return end;
    }

    private Argument joined(String flag, String asTyped) {
        Spelling spelling = longestPrefix(flag);
        if (spelling == null) {
            throw unknown(syntax == Syntax.POSIX ? asTyped : flag, asTyped);
        }
        String value = flag.substring(spelling.name.length());
        if (value.isEmpty() && syntax != Syntax.POSIX && spelling.row.meaning != Meaning.REFUSED) {
            throw CommandFailure.usage("'" + flag + "' needs its value joined to it, as in " + spelling.row.usage);
        }
        boolean equalsSign = syntax != Syntax.EXACT && value.startsWith("=") && !spelling.name.endsWith("=");
        return argument(spelling, List.of(equalsSign ? value.substring(1) : value));
    }

    private @Nullable Spelling longestPrefix(String flag) {
        Spelling longest = null;
        for (Spelling prefix : prefixes) {
            if (flag.startsWith(prefix.name) && (longest == null || prefix.name.length() > longest.name.length())) {
                longest = prefix;
            }
        }
        return longest;
    }

    private static Argument argument(Spelling spelling, List<String> values) {
        if (spelling.row.meaning == Meaning.REFUSED) {
            throw CommandFailure.usage("hlslj cannot honour '" + spelling.name + "': " + spelling.row.description);
        }
        return new Argument(spelling.row.meaning, spelling.name, values);
    }

    private CommandFailure unknown(String flag, String asTyped) {
        Set<String> names = new TreeSet<>(whole.keySet());
        for (Spelling prefix : prefixes) {
            names.add(prefix.name);
        }
        int equalsSign = flag.indexOf('=');
        String name = equalsSign < 0 ? flag : flag.substring(0, equalsSign + 1);
        // Any flag of one letter is one edit away from every other.
        names.removeIf(known -> known.length() == 2 && name.length() == 2 && !known.equalsIgnoreCase(name));
        String closest = Suggestion.closest(name, names);
        String advice = closest == null ? "'hlslj " + tool + " --help' lists them" : "did you mean '" + closest + "'?";
        return CommandFailure.usage("unknown flag '" + asTyped + "'; " + advice);
    }

    public String help() {
        StringBuilder text = new StringBuilder("Usage: hlslj " + tool + " [FLAG]... " + operands + "\n\n");
        for (Row row : rows) {
            String usage = "  " + row.usage + " ";
            boolean fits = usage.length() <= DESCRIPTION_COLUMN;
            text.append(usage.stripTrailing())
                    .append(fits ? "" : "\n")
                    .append(" ".repeat(fits ? DESCRIPTION_COLUMN - usage.length() + 1 : DESCRIPTION_COLUMN))
                    .append(row.effect())
                    .append('\n');
        }
        return text.toString();
    }
}
