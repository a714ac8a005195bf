package dev.hlslj.spirv;

import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.StorageClass;
import java.util.BitSet;
import java.util.Objects;

/** Writes the types, constants and global variables. Runs after the functions, which say what is still in use. */
final class GlobalWriter {
    private final IrModule module;
    private final Encoder encoder;
    private final Ids ids;
    private final Features features;
    private final DeclarationFeatures declared;

    GlobalWriter(IrModule module, Encoder encoder, Features features, DeclarationFeatures declared) {
        this.module = module;
        this.encoder = encoder;
        this.ids = encoder.ids;
        this.features = features;
        this.declared = declared;
    }

    void write(Words words) {
        if (module.sparse) {
            mentionLiveGlobals();
        }
        BitSet written = new BitSet(module.bound());
        BitSet late = new BitSet();
        for (Node global : module.globals) {
            if (module.sparse && !ids.isMentioned(global)) {
                continue;
            }
            features.span = module.span();
            if (global instanceof IrType type) {
                forwardPointers(words, type, written);
                declared.noteType(type);
                encoder.write(words, type, module.span());
                written.set(type.id);
            } else if (mustWait((Instruction) global, written, late)) {
                late.set(global.id);
            } else {
                global(words, (Instruction) global);
                written.set(global.id);
            }
        }
        for (int i = 0; !late.isEmpty() && i < module.globals.size(); i++) {
            if (late.get(module.globals.get(i).id)) {
                global(words, (Instruction) module.globals.get(i));
            }
        }
    }

    /** Whether a global waits for the others: a buffer must follow its counter, and what names the buffer that. */
    private static boolean mustWait(Instruction global, BitSet written, BitSet late) {
        for (Instruction operand : global.operands) {
            if (late.get(operand.id)) {
                return true;
            }
        }
        Annotation counter = global.annotation(Annotation.WHOLE, Decoration.CounterBuffer);
        return counter != null && !written.get(Objects.requireNonNull(counter.target()).id);
    }

    private void global(Words words, Instruction global) {
        if (global.op == Op.Variable) {
            features.span = global.span != Span.NONE ? global.span : module.span();
            declared.noteVariable(global);
        }
        encoder.write(words, global);
    }

    /** Announces the pointers that a recursive type names before they are defined. */
    private void forwardPointers(Words words, IrType type, BitSet written) {
        for (IrType part : type.parts) {
            if (part.op == Op.TypePointer && !written.get(part.id)) {
                words.instruction(Op.TypeForwardPointer, ids.of(part), part.storageClass());
                written.set(part.id);
            }
        }
    }

    /** Mentions all globals but the interned types and constants that passes have left without a use. */
    private void mentionLiveGlobals() {
        boolean again = true;
        while (again) {
            again = false;
            for (int i = module.globals.size() - 1; i >= 0; i--) {
                Node global = module.globals.get(i);
                if (global instanceof IrType type && ids.isMentioned(type)) {
                    again |= mentionParts(type);
                } else if (global instanceof Instruction value
                        && (ids.isMentioned(value) || !(value.isConstant() || value.op == Op.Undef))) {
                    ids.of(value);
                    ids.of(value.type);
                    for (Instruction operand : value.operands) {
                        ids.of(operand);
                    }
                }
            }
        }
    }

    /** Returns whether one part is a pointer not yet mentioned, which may stand later among the globals. */
    private boolean mentionParts(IrType type) {
        boolean forward = false;
        for (IrType part : type.parts) {
            forward |= part.op == Op.TypePointer
                    && part.storageClass() == StorageClass.PhysicalStorageBuffer
                    && !ids.isMentioned(part);
            ids.of(part);
        }
        if (type.lengthConstant != null) {
            ids.of(type.lengthConstant);
        }
        return forward;
    }
}
