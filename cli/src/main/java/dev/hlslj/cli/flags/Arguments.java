package dev.hlslj.cli.flags;

import dev.hlslj.cli.console.CommandFailure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command line's flags and files, in the order in which they were given. */
public record Arguments(List<Argument> all) {
    public boolean has(Meaning meaning) {
        return last(meaning) != null;
    }

    public @Nullable Argument last(Meaning meaning) {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).meaning() == meaning) {
                return all.get(i);
            }
        }
        return null;
    }

    /** The value of the last flag with a meaning, or a default. */
    public String value(Meaning meaning, String otherwise) {
        Argument last = last(meaning);
        return last == null ? otherwise : last.value();
    }

    /** The value of each flag with a meaning. */
    public List<String> values(Meaning meaning) {
        List<String> values = new ArrayList<>(2);
        for (Argument argument : all) {
            if (argument.meaning() == meaning) {
                values.add(argument.value());
            }
        }
        return values;
    }

    /** The files to read, of which there must be at least one. */
    public List<Argument> inputs() {
        List<Argument> inputs = new ArrayList<>(1);
        for (Argument argument : all) {
            if (argument.meaning() == Meaning.INPUT || argument.meaning() == Meaning.STANDARD_INPUT) {
                inputs.add(argument);
            }
        }
        if (inputs.isEmpty()) {
            throw CommandFailure.usage("no input file was named");
        }
        return inputs;
    }

    /** Refuses a second flag with any one of these meanings. */
    public void refuseRepeats(Meaning... meanings) {
        for (Meaning meaning : meanings) {
            Argument last = last(meaning);
            if (last != null && values(meaning).size() > 1) {
                throw CommandFailure.usage("'" + last.flag() + "' can be given only once");
            }
        }
    }

    /** Refuses flags with two of these meanings. */
    public void refuseTogether(Meaning... meanings) {
        Argument first = null;
        for (Meaning meaning : meanings) {
            Argument given = last(meaning);
            if (first != null && given != null) {
                throw CommandFailure.usage("'" + first.flag() + "' and '" + given.flag() + "' exclude each other");
            }
            first = given != null ? given : first;
        }
    }
}
