package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.WordSplitter;
import java.util.ArrayList;
import java.util.List;

/** Reads the jobs of a build. */
final class BuildList {
    private BuildList() {}

    static List<BuildJob> read(String file, String text, Console console) {
        List<BuildJob> jobs = new ArrayList<>();
        for (WordSplitter.Line line : WordSplitter.ofBuildList(file, text)) {
            String place = file + ":" + line.number();
            for (List<String> words : expand(line, place)) {
                jobs.add(new BuildJob(place, words, console));
            }
        }
        new SharedFiles(console).refuse(file, jobs);
        return jobs;
    }

    private static List<List<String>> expand(WordSplitter.Line line, String place) {
        try {
            return line.braced().isEmpty() ? List.of(line.words()) : Permutations.expand(line);
        } catch (CommandFailure e) {
            throw CommandFailure.input(place + ": " + e.getMessage());
        }
    }
}
