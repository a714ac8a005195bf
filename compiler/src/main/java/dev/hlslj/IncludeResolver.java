package dev.hlslj;

import dev.hlslj.source.SourceText;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the text of each {@code #include}, in place of the file system.
 *
 * <p>A compiler that has a resolver opens no included file by itself. It calls the resolver from whichever threads
 * compile.
 */
@FunctionalInterface
public interface IncludeResolver {
    /**
     * An included text.
     *
     * @param name identifies the text to {@code #pragma once}, names it in diagnostics, and is the includer of what it
     *     includes
     * @param text its characters
     */
    record Include(String name, String text) {
        /** Refuses null here, where it is the resolver's own fault. */
        public Include {
            Objects.requireNonNull(name, "name");
            Objects.requireNonNull(text, "text");
        }

        /** An include that is read as files are: by its byte-order mark, or as UTF-8. */
        public static Include of(String name, byte[] bytes) {
            return new Include(name, SourceText.decode(bytes));
        }
    }

    /**
     * Finds an include.
     *
     * @param name what stands between the quotes or the angle brackets, with a slash for each backslash
     * @param includer the name of the source that holds the directive
     * @return the text, or null if there is none of that name
     * @throws IOException if it cannot be read; the message becomes part of an error
     */
    @Nullable
    Include resolve(String name, String includer) throws IOException;
}
