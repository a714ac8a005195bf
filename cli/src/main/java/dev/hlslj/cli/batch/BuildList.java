package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.OutputFiles;
import dev.hlslj.cli.console.WordSplitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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
        refuseSharedOutputs(jobs, console);
        return jobs;
    }

    private static List<List<String>> expand(WordSplitter.Line line, String place) {
        try {
            return line.braced().isEmpty() ? List.of(line.words()) : Permutations.expand(line);
        } catch (CommandFailure e) {
            throw CommandFailure.input(place + ": " + e.getMessage());
        }
    }

    /** One job's module would silently replace another's. */
    private static void refuseSharedOutputs(List<BuildJob> jobs, Console console) {
        Map<Path, BuildJob> writers = new HashMap<>();
        for (BuildJob job : jobs) {
            for (String output : job.outputs) {
                Path file = console.resolve(output).toAbsolutePath().normalize();
                BuildJob other = writers.putIfAbsent(file, job);
                if (other != null && other != job && !OutputFiles.isDevice(file)) {
                    String who = other.place.equals(job.place)
                            ? "every permutation writes '" + output + "'; put {NAME} in it"
                            : "'" + output + "' is also written by " + other.place;
                    throw CommandFailure.input(job.place + ": " + who);
                }
            }
        }
    }
}
