package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the stage variables that are not built-ins. Stated locations stand, and the rest take free ones in order. */
final class Locations {
    /** Far more than any device has. It keeps a wild stated location from costing memory. */
    private static final int MOST_TRACKED = 1 << 20;

    private Locations() {}

    static void assign(Job job, InterfaceRules rules, Stage stage, Storage direction, List<Leaf> all) {
        List<Leaf> unplaced = new ArrayList<>();
        BitSet taken = new BitSet();
        Map<String, Leaf> stated = new HashMap<>();
        for (Leaf leaf : all) {
            if (leaf.systemValue != null || leaf.side.direction() != direction) {
                continue;
            }
            if (leaf.statedLocation == Placement.NONE) {
                unplaced.add(leaf);
            } else {
                place(job, leaf, leaf.statedLocation, taken);
                Leaf first = stated.putIfAbsent(
                        leaf.statedLocation + " " + Math.max(leaf.placement().index, 0) + " " + leaf.side.stream(),
                        leaf);
                if (first != null && rules.strictSemantics) {
                    job.diagnostics
                            .report(
                                    Problem.LOCATION_REPEATED,
                                    leaf.span,
                                    first.describe(),
                                    leaf.describe(),
                                    leaf.statedLocation)
                            .note(first.span, "the other is declared here");
                }
            }
        }
        boolean isBetweenTessellators = stage == (direction == Storage.INPUT ? Stage.DOMAIN : Stage.HULL);
        if (job.settings.locationsInAlphabeticalOrder || (isBetweenTessellators && rules.sortsTessellationVariables)) {
            unplaced.sort(Comparator.comparing(Leaf::semanticSpelling));
        }
        int next = stage == Stage.PIXEL && direction == Storage.OUTPUT ? taken.length() : 0;
        for (Leaf leaf : unplaced) {
            int size = size(leaf.type);
            for (int held = taken.nextSetBit(next); held >= 0 && held < next + size; held = taken.nextSetBit(next)) {
                next = held + 1;
            }
            place(job, leaf, next, taken);
            next += size;
        }
    }

    private static void place(Job job, Leaf leaf, int location, BitSet taken) {
        Placement placement = leaf.placement();
        placement.location = location;
        if (location >= 0 && location < MOST_TRACKED) {
            taken.set(location, location + size(leaf.type));
        }
        Attribute index = leaf.qualifiers.attribute(AttributeKind.INDEX);
        if (index != null) {
            placement.index = index.integer(0);
            if (location != 0) {
                job.diagnostics.report(Problem.DUAL_SOURCE_LOCATION, index.span());
            }
        }
    }

    /** How many locations a number, or an array of them, takes. */
    static int size(Type type) {
        if (type instanceof ArrayType array) {
            return array.length * size(array.element);
        }
        NumericType numeric = Trees.numeric(type);
        boolean isOneVector = numeric.rows == 1 || numeric.columns == 1;
        int length = isOneVector ? numeric.componentCount() : numeric.columns;
        int perVector = numeric.scalar.bits == 64 && length > 2 ? 2 : 1;
        return isOneVector ? perVector : perVector * numeric.rows;
    }
}
