package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.WordSplitter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Expands a line of a build list. {@code NAME={a,b}} makes a job for each value, and {@code {NAME}} elsewhere on the
 * line stands for that value. Quoted braces are plain text.
 */
final class Permutations {
    private record Choice(int word, String prefix, String name, List<String> values) {}

    private static final Pattern CHOICE = Pattern.compile("((?:[-/]D|--define=)?(\\w+)=)\\{([^{}]*)}");
    private static final Pattern USE = Pattern.compile("\\{(\\w+)}");
    private static final int MOST = 1_000_000;

    private Permutations() {}

    static List<List<String>> expand(WordSplitter.Line line) {
        List<Choice> choices = new ArrayList<>();
        long count = 1;
        for (int word : line.braced().stream().toArray()) {
            Matcher match = CHOICE.matcher(line.words().get(word));
            if (match.matches()) {
                List<String> values = List.of(match.group(3).split(",", -1));
                choices.add(new Choice(word, match.group(1), match.group(2), values));
                count *= values.size();
                if (count > MOST) {
                    throw CommandFailure.input("this line has more than " + MOST + " permutations");
                }
            }
        }
        List<List<String>> jobs = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            jobs.add(permutation(line, choices, i));
        }
        return jobs;
    }

    /** The index has one digit for each choice, and the last choice changes fastest. */
    private static List<String> permutation(WordSplitter.Line line, List<Choice> choices, int index) {
        List<String> words = new ArrayList<>(line.words());
        BitSet uses = (BitSet) line.braced().clone();
        Map<String, String> chosen = new HashMap<>();
        for (int i = choices.size() - 1, rest = index; i >= 0; i--) {
            Choice choice = choices.get(i);
            String value = choice.values.get(rest % choice.values.size());
            rest /= choice.values.size();
            chosen.put(choice.name, value);
            words.set(choice.word, choice.prefix + value);
            uses.clear(choice.word);
        }
        for (int word : uses.stream().toArray()) {
            words.set(word, substitute(words.get(word), chosen));
        }
        return words;
    }

    private static String substitute(String word, Map<String, String> chosen) {
        if (USE.matcher(word).replaceAll("").contains("{")) {
            throw CommandFailure.input("'" + word
                    + "' is neither NAME={A,B}, without spaces, nor a use of {NAME}; quote it if its braces are text");
        }
        return USE.matcher(word).replaceAll(use -> {
            String value = chosen.get(use.group(1));
            if (value == null) {
                throw CommandFailure.input("'" + use.group() + "' has no values; give them on this line, as in -D"
                        + use.group(1) + "={0,1}");
            }
            return Matcher.quoteReplacement(value);
        });
    }
}
