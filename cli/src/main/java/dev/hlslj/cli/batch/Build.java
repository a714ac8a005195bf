package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.JobThreads;
import dev.hlslj.diag.DiagnosticText;
import dev.hlslj.pipeline.Pipeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;

/** Runs jobs on all cores, the largest first, so that none is left running alone at the end. */
public final class Build {
    private static final class LargestFirst implements Comparator<BuildJob> {
        @Override
        public int compare(BuildJob a, BuildJob b) {
            return Long.compare(b.size, a.size);
        }
    }

    private final Pipeline pipeline;
    private final Console console;
    private final int threads;
    private final @Nullable BuildCache cache;
    private final boolean keepsFootprints;

    public Build(Pipeline pipeline, Console console, int threads, @Nullable BuildCache cache, boolean watched) {
        this.pipeline = pipeline;
        this.console = console;
        this.threads = threads;
        this.cache = cache;
        this.keepsFootprints = watched || cache != null;
    }

    int run(List<BuildJob> jobs) {
        List<BuildJob> ordered = new ArrayList<>(jobs);
        ordered.sort(new LargestFirst());
        BuildProgress progress = new BuildProgress(console, jobs.size());
        Digests digests = new Digests();
        ExecutorService pool = JobThreads.pool(threads);
        for (BuildJob job : ordered) {
            pool.execute(() -> run(job, digests, progress));
        }
        JobThreads.finish(pool);
        if (cache != null && !cache.trouble().isEmpty()) {
            console.printError("hlslj: warning: the next build will repeat this one: "
                    + DiagnosticText.printable(cache.trouble()) + "\n");
        }
        return progress.end();
    }

    private void run(BuildJob job, Digests digests, BuildProgress progress) {
        BuildJob.Result cached = cache == null ? null : cache.find(job, digests);
        BuildJob.Result result = cached != null ? cached : job.run(pipeline, keepsFootprints ? digests : null);
        // Nothing would tell that a job without sources, such as one that inspects a module, is out of date.
        if (cache != null
                && cached == null
                && result.status() == ExitStatus.OK
                && !result.footprint().sources.isEmpty()) {
            cache.store(job, result);
        }
        job.footprint = result.footprint();
        progress.finished(job, result, cached != null);
    }
}
