package dev.hlslj.dialect;

import dev.hlslj.Stage;
import dev.hlslj.types.Semantic;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The stage variables that a job declares otherwise than its source does, so that they match those of another stage.
 *
 * <p>Direct3D links an array element by element, and lets an input be narrower than its output. Vulkan wants equal types.
 */
public final class Redeclarations {
    private final Set<String> split = new HashSet<>();
    private final Map<String, Integer> widths = new HashMap<>();

    /** Asks for a variable for each element of the arrays with a semantic of this name. Returns whether that is new. */
    public boolean split(Stage stage, boolean isInput, Semantic semantic) {
        return split.add(arrays(stage, isInput, semantic));
    }

    public boolean isSplit(Stage stage, boolean isInput, Semantic semantic) {
        return !split.isEmpty() && split.contains(arrays(stage, isInput, semantic));
    }

    /** Asks for an input with more components than the source reads. Returns whether that is new. */
    public boolean widen(Stage stage, Semantic semantic, int width) {
        return widths.putIfAbsent(input(stage, semantic), width) == null;
    }

    /** How many components an input needs, or 0 for as many as the source says. */
    public int width(Stage stage, Semantic semantic) {
        return widths.isEmpty() ? 0 : widths.getOrDefault(input(stage, semantic), 0);
    }

    private static String arrays(Stage stage, boolean isInput, Semantic semantic) {
        return stage + (isInput ? " in " : " out ") + semantic.name();
    }

    private static String input(Stage stage, Semantic semantic) {
        return stage + " " + semantic.name() + " " + semantic.index();
    }
}
