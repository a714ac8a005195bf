package dev.hlslj.passes;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrModule;
import org.jspecify.annotations.Nullable;

/**
 * What a rewrite keeps by the input's ids. All functions share one, since a table for each would make the work
 * quadratic in a module that has many.
 */
final class SideTables {
    /** See {@link Bindings}. */
    final @Nullable Instruction[] values;

    final @Nullable Place[] places;

    /** See {@link Memory}. */
    final byte[] memoryKinds;

    SideTables(IrModule module) {
        values = new Instruction[module.bound()];
        places = new Place[module.bound()];
        memoryKinds = new byte[module.bound()];
    }
}
