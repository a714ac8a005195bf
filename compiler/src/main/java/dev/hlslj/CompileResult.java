package dev.hlslj;

import dev.hlslj.introspect.PipelineReflection;
import dev.hlslj.pipeline.Outcome;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.source.SourceFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A module, or the errors that kept it from being made. Immutable. */
public final class CompileResult {
    private final Outcome outcome;

    /** The outcomes of all the stages that were linked, this one among them. */
    private final List<Outcome> stages;

    private final boolean succeeded;
    private final List<Diagnostic> diagnostics;

    /** Worked out on first use. Two threads may both do that, and get equal records. */
    private volatile @Nullable Reflection reflection;

    CompileResult(Outcome outcome, List<Outcome> stages) {
        this.outcome = outcome;
        this.stages = stages;
        this.succeeded = allSucceeded(stages);
        this.diagnostics = List.copyOf(succeeded ? outcome.diagnostics : Outcome.diagnosticsOf(stages));
    }

    private static boolean allSucceeded(List<Outcome> stages) {
        for (Outcome stage : stages) {
            if (!stage.succeeded) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether there is a module. */
    public boolean succeeded() {
        return succeeded;
    }

    /** Returns the errors and warnings, in the order in which they were found. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /**
     * Returns a copy of the module.
     *
     * @throws IllegalStateException with the diagnostics as its message, if there is no module
     */
    public int[] words() {
        return module().words.clone();
    }

    /**
     * Returns the module as a {@code .spv} file holds it.
     *
     * @throws IllegalStateException with the diagnostics as its message, if there is no module
     */
    public byte[] bytes() {
        return module().bytes();
    }

    /**
     * Returns the module in a new direct buffer, as LWJGL's {@code VkShaderModuleCreateInfo.pCode} takes it.
     *
     * @throws IllegalStateException with the diagnostics as its message, if there is no module
     */
    public ByteBuffer directBuffer() {
        int[] words = module().words;
        ByteBuffer buffer =
                ByteBuffer.allocateDirect(words.length * Integer.BYTES).order(ByteOrder.nativeOrder());
        buffer.asIntBuffer().put(words);
        return buffer;
    }

    /**
     * Returns what a host program sees of the module: its inputs, outputs, resources and buffer layouts.
     *
     * @throws IllegalStateException with the diagnostics as its message, if there is no module
     */
    public Reflection reflection() {
        Reflection known = reflection;
        if (known == null) {
            known = module().reflection();
            reflection = known;
        }
        return known;
    }

    /**
     * Works out the reflection of all the stages that were linked with this one, from which a pipeline layout is made.
     * A resource that several stages use is in it once.
     *
     * @throws IllegalStateException with the diagnostics as its message, if there is no module
     */
    public Reflection pipelineReflection() {
        requireModule();
        return PipelineReflection.merge(stages.stream().map(Outcome::reflection).toList());
    }

    /** Returns the files that were read, even by a failed compile. Watch these and {@link #missingFiles()}. */
    public List<Path> files() {
        return outcome.filesRead.stream().map(SourceFile::path).distinct().toList();
    }

    /** Returns the files that were looked for and not found. Creating one would change the result. */
    public List<Path> missingFiles() {
        return List.copyOf(outcome.filesAbsent);
    }

    private Outcome module() {
        requireModule();
        return outcome;
    }

    private void requireModule() {
        if (!succeeded) {
            throw new IllegalStateException("the shader did not compile:\n" + this);
        }
    }

    /** Returns the diagnostics as the command line shows them; nothing if there are none. */
    @Override
    public String toString() {
        return String.join("\n", diagnostics.stream().map(Diagnostic::toString).toList());
    }
}
