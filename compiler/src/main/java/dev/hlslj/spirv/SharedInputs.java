package dev.hlslj.spirv;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrEntryPoint;
import dev.hlslj.ir.IrModule;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.ExecutionModel;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.ArrayList;
import java.util.List;

/**
 * Settles the built-in inputs that intrinsics read, which all of a library's entry points share. Vulkan wants an
 * integer to be flat in a pixel shader, and forbids that in a vertex shader.
 */
final class SharedInputs {
    private SharedInputs() {}

    static void check(Diagnostics diagnostics, IrModule module) {
        for (Instruction input : integerInputs(module, ExecutionModel.Fragment)) {
            input.decorate(Decoration.Flat);
        }
        for (Instruction input : integerInputs(module, ExecutionModel.Vertex)) {
            if (input.has(Decoration.Flat)) {
                diagnostics.report(Problem.BUILT_IN_SHARED, input.span == Span.NONE ? module.span() : input.span);
            }
        }
    }

    private static List<Instruction> integerInputs(IrModule module, int model) {
        List<Instruction> inputs = new ArrayList<>();
        for (IrEntryPoint entry : module.entryPoints) {
            if (entry.model() == model) {
                for (Instruction variable : new Reach(module, entry).variables) {
                    boolean isInteger = variable.type.element().component().op == Op.TypeInt;
                    if (isInteger && variable.type.storageClass() == StorageClass.Input) {
                        inputs.add(variable);
                    }
                }
            }
        }
        return inputs;
    }
}
