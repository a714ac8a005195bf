package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.FileStamp;
import dev.hlslj.cli.console.OutputFiles;
import dev.hlslj.cli.console.Version;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the jobs that succeeded, one file each.
 *
 * <p>An entry names the job's files, and ends in one digest of all its own fields and of those files' contents. So a
 * damaged entry, an edited source and a replaced output all look alike: the digest differs, and the job runs.
 */
final class BuildCache {
    private static final String SEPARATOR = "\0";
    private static final String SOURCE = "<";
    private static final String OUTPUT = ">";

    private final Path folder;
    private final String context;
    private volatile String trouble = "";

    BuildCache(Path folder, Console console) {
        this.folder = folder;
        this.context = String.join(
                SEPARATOR,
                Version.NUMBER,
                FileStamp.of(ownJar()),
                console.folder.toAbsolutePath().toString(),
                Boolean.toString(console.colour));
    }

    private static Path ownJar() {
        try {
            return Path.of(BuildCache.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Why an entry could not be written, or empty. */
    String trouble() {
        return trouble;
    }

    BuildJob.@Nullable Result find(BuildJob job, Digests digests) {
        try {
            String stored = Files.readString(file(job));
            String[] fields = stored.split(SEPARATOR, -1);
            if (fields.length < 3) {
                return null;
            }
            Footprint now = new Footprint();
            for (String field : Arrays.asList(fields).subList(2, fields.length - 1)) {
                if (field.startsWith(SOURCE)) {
                    Path source = Path.of(field.substring(1));
                    now.sources.put(source, digests.ofSource(source));
                } else if (field.startsWith(OUTPUT)) {
                    Path output = Path.of(field.substring(1));
                    now.outputs.put(output, Digests.ofOutput(output));
                }
            }
            BuildJob.Result result = new BuildJob.Result(ExitStatus.OK, fields[0], fields[1], now);
            return entry(job, result).equals(stored) ? result : null;
        } catch (IOException | InvalidPathException e) {
            return null;
        }
    }

    void store(BuildJob job, BuildJob.Result result) {
        try {
            OutputFiles.makeFolder(folder);
            OutputFiles.write(file(job), entry(job, result).getBytes(StandardCharsets.UTF_8));
        } catch (CommandFailure e) {
            trouble = String.valueOf(e.getMessage());
        }
    }

    private Path file(BuildJob job) {
        return folder.resolve(Digests.of(String.join(SEPARATOR, job.words)));
    }

    private String entry(BuildJob job, BuildJob.Result result) {
        List<String> fields = new ArrayList<>(List.of(result.out(), result.err()));
        result.footprint().sources.keySet().forEach(file -> fields.add(SOURCE + file));
        result.footprint().outputs.keySet().forEach(file -> fields.add(OUTPUT + file));
        List<String> sealed = new ArrayList<>(fields);
        sealed.add(context);
        sealed.addAll(job.words);
        sealed.addAll(result.footprint().sources.values());
        sealed.addAll(result.footprint().outputs.values());
        fields.add(Digests.of(String.join(SEPARATOR, sealed)));
        return String.join(SEPARATOR, fields);
    }
}
