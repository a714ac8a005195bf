package dev.hlslj.pipeline;

import dev.hlslj.InternalCompilerException;
import dev.hlslj.diag.Cancellation;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Nesting;
import dev.hlslj.diag.Problem;
import dev.hlslj.preprocess.SourceCache;
import dev.hlslj.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs jobs. Any number of threads may use one pipeline, and share the files that it has lexed.
 *
 * <p>A fault of the shader is an outcome. Only a bug throws, as an {@link InternalCompilerException}; and an
 * interruption, as a {@link CancellationException}.
 */
public final class Pipeline {
    private final SourceCache cache = new SourceCache();

    public Outcome run(Request request) {
        return link(List.of(request)).get(0);
    }

    /** Compiles the stages of one pipeline, and gives their outcomes in the same order. */
    public List<Outcome> link(List<Request> requests) {
        try {
            return onSomeStack(requests);
        } catch (ForeignResolver.Failure e) {
            throw e.thrown;
        } catch (OutOfMemoryError e) {
            return outOfMemory(requests);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw new InternalCompilerException(requests.get(0).input.name(), e);
        }
    }

    private List<Outcome> onSomeStack(List<Request> requests) {
        if (Thread.currentThread() instanceof LargeStackThread) {
            return compile(requests, true);
        }
        try {
            return compile(requests, false);
        } catch (Nesting.TooDeepForCaller | StackOverflowError e) {
            return onLargeStack(requests);
        }
    }

    private List<Outcome> onLargeStack(List<Request> requests) {
        FutureTask<List<Outcome>> task = new FutureTask<>(() -> compile(requests, true));
        Thread thread = new LargeStackThread(task);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new CancellationException("the compile was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    private List<Outcome> compile(List<Request> requests, boolean onLargeStack) {
        List<Compilation> stages = lower(requests, List.of(), onLargeStack);
        while (canBeLinked(stages) && StageLinker.redeclare(stages)) {
            stages = lower(requests, stages, onLargeStack);
        }
        if (canBeLinked(stages)) {
            linkLowered(stages);
        }
        List<Outcome> outcomes = new ArrayList<>(stages.size());
        for (Compilation stage : stages) {
            outcomes.add(stage.finish());
        }
        // An interrupted read of a file looks like an error of the shader.
        Cancellation.poll();
        return outcomes;
    }

    private List<Compilation> lower(List<Request> requests, List<Compilation> earlier, boolean onLargeStack) {
        List<Compilation> stages = new ArrayList<>(requests.size());
        for (Request request : requests) {
            Compilation stage = new Compilation(request, cache, onLargeStack);
            if (!earlier.isEmpty()) {
                stage.job.redeclarations = earlier.get(stages.size()).job.redeclarations;
            }
            stage.runToLowering();
            stages.add(stage);
        }
        return stages;
    }

    private static boolean canBeLinked(List<Compilation> stages) {
        return stages.size() > 1 && stages.stream().allMatch(stage -> stage.lowered != null);
    }

    private static void linkLowered(List<Compilation> stages) {
        try {
            StageLinker.link(stages);
            BindingLinker.link(stages);
        } catch (Diagnostics.Stop e) {
            // One stage has too many errors, so nothing of the pipeline will be written.
        }
    }

    /** All that the jobs held has become garbage by now. */
    private List<Outcome> outOfMemory(List<Request> requests) {
        List<Outcome> outcomes = new ArrayList<>();
        for (Request request : requests) {
            Compilation stage = new Compilation(request, cache, true);
            stage.job.diagnostics.report(
                    Problem.OUT_OF_MEMORY, Span.NONE, Runtime.getRuntime().maxMemory() >> 20);
            outcomes.add(stage.finish());
        }
        return outcomes;
    }
}
