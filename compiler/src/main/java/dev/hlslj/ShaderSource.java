package dev.hlslj;

import dev.hlslj.pipeline.Input;
import java.nio.file.Path;
import java.util.Objects;

/** Where a shader's HLSL comes from. Immutable; a file or a resource is read anew by each compile. */
public final class ShaderSource {
    final Input input;

    private ShaderSource(Input input) {
        this.input = input;
    }

    /**
     * A file, in UTF-8 or with a byte-order mark. Its includes are looked for beside it. It may be in any file system,
     * such as a zip file's, if the options' folders are in the same one.
     */
    public static ShaderSource ofFile(Path file) {
        return new ShaderSource(Input.ofFile(file.toString(), file));
    }

    /**
     * A text in memory.
     *
     * @param name what diagnostics call it; its includes are looked for as if it were in a file of this name
     * @param text the HLSL
     */
    public static ShaderSource ofString(String name, String text) {
        return new ShaderSource(Input.ofText(Objects.requireNonNull(name), Objects.requireNonNull(text)));
    }

    /**
     * A resource on the class path. Unless the options have a resolver, its includes are resources too: beside the
     * including one, and then in the options' include folders, which name folders of resources.
     *
     * @param loader the loader that holds it
     * @param name such as {@code shaders/sky.hlsl}
     */
    public static ShaderSource ofResource(ClassLoader loader, String name) {
        String relative = name.startsWith("/") ? name.substring(1) : name;
        return new ShaderSource(Input.ofResource(relative, Objects.requireNonNull(loader)));
    }

    /** Returns the name that diagnostics show. */
    public String name() {
        return input.name();
    }

    @Override
    public String toString() {
        return name();
    }
}
