package dev.hlslj.generate.debug;

import dev.hlslj.ir.DebugOperands;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Region;
import dev.hlslj.spirv.grammar.Op;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives each promoted variable of one function a copy in memory, which only a debugger reads.
 *
 * <p>RenderDoc applies a {@code DebugValue} by its place in the text and its scope, not when it runs, and so shows old
 * values after a branch or a loop. It follows memory exactly, and a driver removes stores that nothing loads.
 */
final class ShadowVariables {
    private final IrBuilder builder;

    /** By {@code DebugLocalVariable}. HLSL has no recursion, so all inlined calls of a function can share them. */
    private final Map<Instruction, Instruction> shadows = new HashMap<>();

    ShadowVariables(IrModule module, IrFunction function) {
        builder = new IrBuilder(module, function);
    }

    /** Points a {@code DebugDeclare} at a shadow, if its variable has been promoted. */
    void declare(Instruction declaration) {
        Instruction storage = declaration.operands[DebugOperands.SUBJECT];
        if (storage.op != Op.Undef) {
            return;
        }
        Instruction variable = declaration.operands[DebugOperands.VARIABLE];
        Instruction shadow = shadows.get(variable);
        if (shadow == null || shadow.type.element() != storage.type) {
            builder.span = declaration.span;
            shadow = builder.local(storage.type);
            shadows.put(variable, shadow);
        }
        declaration.operands[DebugOperands.SUBJECT] = shadow;
    }

    /** Appends the store that a {@code DebugValue} stands for. */
    void store(Instruction description, Region region) {
        Instruction[] operands = description.operands;
        Instruction shadow = shadows.get(operands[DebugOperands.VARIABLE]);
        Instruction[] path = Arrays.copyOfRange(operands, DebugOperands.PATH, operands.length);
        IrType type = shadow == null ? null : partAt(shadow.type.element(), path);
        if (shadow == null || type == null) {
            return;
        }
        Instruction value = operands[DebugOperands.SUBJECT];
        builder.region = region;
        builder.span = description.span;
        builder.store(
                path.length == 0 ? shadow : builder.access(shadow, path),
                value.type == type ? value : builder.module.constants.undefined(type));
    }

    /** Null if a constant index is out of range. */
    private static @Nullable IrType partAt(IrType whole, Instruction[] path) {
        IrType type = whole;
        for (Instruction index : path) {
            if (index.constant() < 0 || index.constant() >= type.length()) {
                return null;
            }
            type = type.part((int) index.constant());
        }
        return type;
    }
}
