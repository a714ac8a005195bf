package dev.hlslj;

import dev.hlslj.pipeline.Outcome;
import dev.hlslj.pipeline.Pipeline;
import java.util.List;

/**
 * Compiles HLSL to SPIR-V for Vulkan.
 *
 * <pre>{@code
 * CompileResult result = ShaderCompiler.create().compile(ShaderSource.ofFile(Path.of("blur.hlsl")));
 * }</pre>
 *
 * <p>Keep one compiler, and use it from any number of threads: it shares the work of reading headers between them,
 * and sees every edit. It holds nothing that needs closing.
 *
 * <p>Whatever is wrong with a shader, a missing file included, is a result and not an exception. Interrupting the
 * thread ends a compile with a {@link java.util.concurrent.CancellationException}, and a bug in hlslj ends it with an
 * {@link InternalCompilerException}.
 */
public final class ShaderCompiler {
    private final Pipeline pipeline = new Pipeline();

    private ShaderCompiler() {}

    /** Returns a new compiler. */
    public static ShaderCompiler create() {
        return new ShaderCompiler();
    }

    /** Compiles a shader with {@link CompileOptions#defaults()}. */
    public CompileResult compile(ShaderSource source) {
        return compile(source, CompileOptions.defaults());
    }

    /**
     * Compiles a shader.
     *
     * @throws IllegalArgumentException if the source and the options' folders are not all in one file system
     */
    public CompileResult compile(ShaderSource source, CompileOptions options) {
        Outcome outcome = pipeline.run(options.request(source.input));
        return new CompileResult(outcome, List.of(outcome));
    }

    /** As {@link #link(List)}. */
    public List<CompileResult> link(ShaderStage... stages) {
        return link(List.of(stages));
    }

    /**
     * Compiles the stages of one pipeline together. Each input is joined to the earlier stage's output that has its
     * semantic, in whatever order they are declared, and all stages agree on bindings.
     *
     * @return a result for each stage, in the same order. If any stage has an error then all fail, each with the
     *     diagnostics of the whole pipeline
     */
    public List<CompileResult> link(List<ShaderStage> stages) {
        List<Outcome> outcomes = pipeline.link(stages.stream()
                .map(stage -> stage.options().request(stage.source().input))
                .toList());
        return outcomes.stream()
                .map(outcome -> new CompileResult(outcome, outcomes))
                .toList();
    }
}
