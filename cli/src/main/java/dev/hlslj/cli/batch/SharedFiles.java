package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.OutputFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses a build in which a job would silently replace another's output, another's main file, or the list. */
final class SharedFiles {
    private final Console console;
    private final Map<Path, BuildJob> writers = new HashMap<>();

    /** Many files share few folders, and resolving links is slow. */
    private final Map<Path, Path> canonicalFolders = new HashMap<>();

    SharedFiles(Console console) {
        this.console = console;
    }

    void refuse(String list, List<BuildJob> jobs) {
        for (BuildJob job : jobs) {
            for (String output : job.outputs) {
                claim(output, job);
            }
        }
        BuildJob listWriter = writers.get(identity(list));
        if (listWriter != null) {
            throw CommandFailure.input(listWriter.place + ": '" + list + "' is the list, and will not be overwritten");
        }
        for (BuildJob job : jobs) {
            for (String source : job.mainFiles) {
                BuildJob writer = writers.get(identity(source));
                if (writer != null && writer != job) {
                    throw CommandFailure.input(job.place + ": '" + source + "' is written by " + writer.place
                            + ", and jobs run in any order");
                }
            }
        }
    }

    private void claim(String output, BuildJob job) {
        Path file = identity(output);
        BuildJob other = writers.putIfAbsent(file, job);
        if (other != null && other != job && !OutputFiles.isDevice(file)) {
            String who = other.place.equals(job.place)
                    ? "every permutation writes '" + output + "'; put {NAME} in it"
                    : "'" + output + "' is also written by " + other.place;
            throw CommandFailure.input(job.place + ": " + who);
        }
    }

    private Path identity(String name) {
        Path file = console.resolve(name).toAbsolutePath();
        Path folder = file.getParent();
        if (folder == null) {
            return file;
        }
        return canonicalFolders.computeIfAbsent(folder, OutputFiles::canonical).resolve(file.getFileName());
    }
}
