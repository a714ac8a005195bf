package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.Failures;
import dev.hlslj.cli.console.FileStamp;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Builds a list again whenever it, or a file that one of its jobs read or looked for, changes.
 *
 * <p>It polls, which also works on network drives and for files in folders that do not exist yet.
 */
public final class BuildWatch {
    private static final long POLL_MILLIS = 150;

    private final String list;
    private final Build build;
    private final Console console;
    private final Map<Path, String> stamps = new HashMap<>();
    private List<BuildJob> jobs = List.of();
    private String listDigest = "";

    public BuildWatch(String list, Build build, Console console) {
        this.list = list;
        this.build = build;
        this.console = console;
    }

    /** Returns only when the thread is interrupted. */
    void run() {
        try {
            while (true) {
                poll();
                Thread.sleep(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    public void poll() {
        Digests digests = new Digests();
        String digest = digests.ofSource(console.resolve(list));
        if (!digest.equals(listDigest)) {
            listDigest = digest;
            reload();
            return;
        }
        Set<Path> touched = touchedFiles();
        List<BuildJob> stale = new ArrayList<>();
        for (BuildJob job : jobs) {
            if (job.footprint.sources.entrySet().stream()
                    .anyMatch(source -> touched.contains(source.getKey())
                            && !source.getValue().equals(digests.ofSource(source.getKey())))) {
                stale.add(job);
            }
        }
        if (!stale.isEmpty()) {
            build.run(stale);
        }
    }

    private void reload() {
        try {
            jobs = BuildList.read(list, console.readText(list), console);
            build.run(jobs);
        } catch (CommandFailure e) {
            jobs = List.of();
            Failures.explain(e, List.of(), console);
        }
    }

    /** A file that is seen for the first time counts, since it may have been edited while it was compiled. */
    private Set<Path> touchedFiles() {
        Set<Path> files = new HashSet<>();
        for (BuildJob job : jobs) {
            files.addAll(job.footprint.sources.keySet());
        }
        files.removeIf(file -> {
            String stamp = FileStamp.of(file);
            return stamp.equals(stamps.put(file, stamp));
        });
        return files;
    }
}
