package dev.hlslj.ir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What makes a type or a constant the same as another: its opcode, its literals and the nodes that it names. */
final class InternKey {
    private final int op;
    private final Node head;
    private final Node[] nodes;
    private final int[] literals;
    private final int hash;

    InternKey(int op, Node head, Node[] nodes, int[] literals) {
        this.op = op;
        this.head = head;
        this.nodes = nodes;
        this.literals = literals;
        int mixed = op * 31 + head.id;
        for (Node node : nodes) {
            mixed = mixed * 31 + node.id;
        }
        // Floats such as 0.5 and 2 differ only in their top bits, which a HashMap hardly looks at.
        hash = Integer.reverseBytes((mixed * 31 + Arrays.hashCode(literals)) * 0x9E3779B9);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InternKey key
                && op == key.op
                && head == key.head
                && Arrays.equals(nodes, key.nodes)
                && Arrays.equals(literals, key.literals);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
