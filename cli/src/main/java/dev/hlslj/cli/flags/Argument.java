package dev.hlslj.cli.flags;

import dev.hlslj.cli.console.CommandFailure;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A flag as it was given, with its values; or an input file, which is its own value.
 *
 * @param flag the spelling that was used
 */
public record Argument(Meaning meaning, String flag, List<String> values) {
    public String value() {
        return values.get(0);
    }

    /** The value at an index, as a number from 0. */
    public int number(int index) {
        if (index >= values.size()) {
            throw CommandFailure.usage("'" + flag + "' needs a number");
        }
        String word = values.get(index);
        if (!isNumber(word)) {
            throw CommandFailure.usage("'" + flag + "' needs a number from 0 to 999999999, not '" + word + "'");
        }
        return Integer.parseInt(word);
    }

    /** The value at an index, as a register in lower case. */
    public String register(int index) {
        String word = values.get(index);
        if (!isRegister(word)) {
            throw CommandFailure.usage("'" + flag + "' needs a register, such as t3, not '" + word + "'");
        }
        return Character.toLowerCase(word.charAt(0)) + Integer.toString(Integer.parseInt(word.substring(1)));
    }

    public Argument inLowerCase() {
        return new Argument(meaning, flag, List.of(value().toLowerCase(Locale.ROOT)));
    }

    /** The index of the value among the choices. */
    public int choice(String... choices) {
        int index = Arrays.asList(choices).indexOf(value());
        if (index < 0) {
            throw badValue(String.join(", ", choices));
        }
        return index;
    }

    public CommandFailure badValue(String choices) {
        return CommandFailure.usage("'" + flag + "' does not take '" + value() + "'; it takes " + choices);
    }

    public static boolean isNumber(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                return false;
            }
        }
        return !word.isEmpty() && word.length() <= 9;
    }

    static boolean isRegister(String word) {
        return !word.isEmpty() && "bcstuBCSTU".indexOf(word.charAt(0)) >= 0 && isNumber(word.substring(1));
    }
}
