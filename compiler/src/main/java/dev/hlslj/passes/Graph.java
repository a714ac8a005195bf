package dev.hlslj.passes;

import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrModule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Directed edges from values and constructs to others, and a search along them. */
final class Graph {
    private final int[] heads;
    private final boolean[] reached;
    private final List<Instruction> pending = new ArrayList<>();
    private int[] next = new int[64];
    private Instruction[] ends = new Instruction[64];
    private int edges;

    Graph(IrModule module) {
        heads = new int[module.bound()];
        reached = new boolean[module.bound()];
    }

    /** A number of its own below the module's bound, for a value or a construct. */
    static int key(Instruction node) {
        return node instanceof Construct construct ? construct.mergeLabel : node.id;
    }

    void add(Instruction from, @Nullable Instruction to) {
        if (to == null) {
            return;
        }
        if (++edges == next.length) {
            next = Arrays.copyOf(next, edges * 2);
            ends = Arrays.copyOf(ends, edges * 2);
        }
        ends[edges] = to;
        next[edges] = heads[key(from)];
        heads[key(from)] = edges;
    }

    /** Adds a node to the search. */
    void reach(@Nullable Instruction node) {
        if (node != null && !reached[key(node)]) {
            reached[key(node)] = true;
            pending.add(node);
        }
    }

    boolean isReached(Instruction node) {
        return key(node) < reached.length && reached[key(node)];
    }

    /** Takes a node that has been reached and reaches the ends of its edges. Returns null when there are no more. */
    @Nullable
    Instruction advance() {
        if (pending.isEmpty()) {
            return null;
        }
        Instruction node = pending.remove(pending.size() - 1);
        for (int edge = heads[key(node)]; edge != 0; edge = next[edge]) {
            reach(ends[edge]);
        }
        return node;
    }

    /** Reaches all that can be reached. */
    void exhaust() {
        while (!pending.isEmpty()) {
            advance();
        }
    }
}
