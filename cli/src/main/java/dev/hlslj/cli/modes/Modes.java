package dev.hlslj.cli.modes;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.Version;
import dev.hlslj.cli.console.WordSplitter;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.cli.plan.Plan;
import java.util.ArrayList;
import java.util.List;

/** Reads a compiling command line, in the mode that its first word names. */
public final class Modes {
    public static final List<String> NAMES = List.of("compile", "inspect", "glslang", "glslc", "dxc");

    private Modes() {}

    public static Plan plan(List<String> words, Console console) {
        List<String> rest = words.subList(1, words.size());
        return switch (words.get(0)) {
            case "compile" -> plan(new CompileMode(), rest, console);
            case "inspect" -> plan(new InspectMode(), rest, console);
            case "glslang" -> plan(new GlslangMode(), rest, console);
            case "glslc" -> plan(new GlslcMode(), rest, console);
            case "dxc" -> plan(new DxcMode(), withResponseFiles(rest, console), console);
            default -> throw CommandFailure.unknownCommand(words.get(0), NAMES);
        };
    }

    private static Plan plan(Mode mode, List<String> words, Console console) {
        Arguments arguments = mode.flags().parse(words, console);
        if (arguments.has(Meaning.HELP)) {
            return Plan.printing(mode.flags().help());
        }
        return arguments.has(Meaning.VERSION) ? Plan.printing(Version.line()) : mode.plan(arguments, console);
    }

    private static List<String> withResponseFiles(List<String> words, Console console) {
        List<String> expanded = new ArrayList<>(words.size());
        for (String word : words) {
            if (word.startsWith("@")) {
                String file = word.substring(1);
                for (WordSplitter.Line line : WordSplitter.ofResponseFile(file, console.readText(file))) {
                    expanded.addAll(line.words());
                }
            } else {
                expanded.add(word);
            }
        }
        return expanded;
    }
}
