package dev.hlslj.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Compiles, in each operation, every shader of a corpus that both compilers take.
 *
 * <p>Going round all of them keeps the JIT and the processor's caches from fitting themselves to one.
 */
@State(Scope.Benchmark)
@Fork(1)
// With a thread on each core, the JIT needs most of this minute.
@Warmup(iterations = 12, time = 5)
@Measurement(iterations = 4, time = 5)
public class CompileBenchmark {
    /** Sums for the geometric mean of the time that one shader takes. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Times {
        public double logNanos;
        public long shaders;

        @Setup(Level.Iteration)
        public void reset() {
            logNanos = 0;
            shaders = 0;
        }
    }

    @Param({"hlslj", "shaderc"})
    public String compiler = "";

    @Param("examples")
    public String corpus = "";

    private final List<Contender.Job> jobs = new ArrayList<>();

    @Setup
    public void prepare() throws IOException {
        Contender timed = Contender.named(compiler);
        Contender other = Contender.named(compiler.equals("hlslj") ? "shaderc" : "hlslj");
        List<Shader> all = Shader.allIn(Path.of(corpus));
        for (Shader shader : all) {
            Contender.Job job = timed.prepare(shader);
            if (job.compile() > 0 && other.prepare(shader).compile() > 0) {
                jobs.add(job);
            }
        }
        if (jobs.isEmpty()) {
            throw new IllegalStateException("no shader of '" + corpus + "' is taken by both compilers");
        }
        System.out.println(jobs.size() + " of " + all.size() + " shaders are taken by both compilers");
    }

    @Benchmark
    public long compileAll(Times times) {
        long bytes = 0;
        for (Contender.Job job : jobs) {
            long start = System.nanoTime();
            bytes += job.compile();
            times.logNanos += Math.log((double) (System.nanoTime() - start));
            times.shaders++;
        }
        return bytes;
    }
}
