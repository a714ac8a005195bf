package dev.hlslj.lower.stage;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Packs clip or cull distances into the one array that Vulkan has for them, in the order of their semantic indices. */
final class Distances {
    private static final int REGISTER = 4;

    private Distances() {}

    /** Sets where each leaf starts, and returns the array's length. */
    static int pack(Job job, InterfaceRules rules, List<Leaf> distances) {
        Map<Integer, List<Leaf>> byIndex = new TreeMap<>();
        for (Leaf leaf : distances) {
            if (rules.strictSemantics && !leaf.scalar().isFloat()) {
                job.diagnostics.report(Problem.SEMANTIC_TYPE, leaf.span, leaf.semanticSpelling(), leaf.type, "float");
            }
            List<Leaf> sharers = byIndex.computeIfAbsent(
                    Objects.requireNonNull(leaf.semantic).index(), index -> new ArrayList<>());
            if (!sharers.isEmpty() && sharers.get(0).side.stream() == leaf.side.stream()) {
                job.diagnostics
                        .report(Problem.DISTANCE_SHARED, leaf.span, leaf.semanticSpelling())
                        .note(sharers.get(0).span, "the index is first used here");
            }
            sharers.add(leaf);
        }
        int length = 0;
        Leaf previous = null;
        for (List<Leaf> sharers : byIndex.values()) {
            int start = length;
            if (previous != null
                    && rules.alignsDistances
                    && start % REGISTER + sharers.get(0).type.componentCount() > REGISTER) {
                start = (start + REGISTER - 1) / REGISTER * REGISTER;
                previous.spareDistances = start - length;
            }
            for (Leaf leaf : sharers) {
                previous = leaf;
                leaf.firstDistance = start;
                length = Math.max(length, start + leaf.type.componentCount());
            }
        }
        return length;
    }
}
