package dev.hlslj.cli.console;

import dev.hlslj.pipeline.LargeStackThread;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;

/** Makes the threads that run jobs side by side. */
public final class JobThreads implements ThreadFactory {
    public static final int CORES = Runtime.getRuntime().availableProcessors();

    public static ExecutorService pool(int threads) {
        return Executors.newFixedThreadPool(threads, new JobThreads());
    }

    /** Waits for the jobs that a pool has taken. */
    public static void finish(ExecutorService pool) {
        pool.shutdown();
        try {
            pool.awaitTermination(Long.MAX_VALUE, TimeUnit.DAYS);
        } catch (InterruptedException e) {
            pool.shutdownNow();
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public Thread newThread(Runnable job) {
        return new LargeStackThread(job);
    }
}
