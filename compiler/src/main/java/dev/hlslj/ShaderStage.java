package dev.hlslj;

import java.util.Objects;

/**
 * One stage of a pipeline, for {@link ShaderCompiler#link}.
 *
 * @param source its HLSL
 * @param options its entry point, and how it is compiled
 */
public record ShaderStage(ShaderSource source, CompileOptions options) {
    /** Refuses null here, and not in the middle of a compile. */
    public ShaderStage {
        Objects.requireNonNull(source, "source");
        Objects.requireNonNull(options, "options");
    }

    /** An entry point, compiled with the default options. */
    public static ShaderStage of(ShaderSource source, String entryPoint) {
        return new ShaderStage(source, CompileOptions.defaults().withEntryPoint(entryPoint));
    }
}
