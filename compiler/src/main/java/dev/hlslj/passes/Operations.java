package dev.hlslj.passes;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrOp;
import dev.hlslj.ir.OpKinds;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import dev.hlslj.spirv.grammar.StorageClass;
import org.jspecify.annotations.Nullable;

/** Copies the instructions that are not control flow, for the {@link Rewriter}. */
final class Operations {
    private final Output out;
    private final Memory memory;
    private final Composites composites;
    private final Algebra algebra;
    private final Variables variables;
    private final Bindings bindings;
    private final @Nullable DebugValues debug;

    Operations(
            Output out,
            Memory memory,
            Composites composites,
            Algebra algebra,
            Variables variables,
            Bindings bindings,
            @Nullable DebugValues debug) {
        this.out = out;
        this.memory = memory;
        this.composites = composites;
        this.algebra = algebra;
        this.variables = variables;
        this.bindings = bindings;
        this.debug = debug;
    }

    void copy(Instruction input) {
        if (debug != null && input.debugNumber() == ShaderDebugInfo.DebugDeclare) {
            debug.declare(input);
            return;
        }
        switch (input.op) {
            case Op.AccessChain -> access(input);
            case Op.Load -> bindings.bind(input, load(input));
            case Op.Store -> store(input);
            default -> {
                Instruction value = other(input);
                if (input.id != 0) {
                    bindings.bind(input, value);
                }
            }
        }
    }

    private void access(Instruction input) {
        Place place = bindings.place(input.operands[0]);
        Instruction[] indices = bindings.values(input.operands, 1);
        if (place != null) {
            bindings.bind(input, variables.access(place, indices, 0));
        } else {
            bindings.bind(input, keepMarks(input, memory.access(bindings.value(input.operands[0]), indices, 0)));
        }
    }

    private Instruction load(Instruction input) {
        Place place = bindings.place(input.operands[0]);
        if (place != null) {
            return variables.load(place);
        }
        if (input.literals.length > 0) {
            return verbatim(input, bindings.values(input.operands, 0));
        }
        return composites.coerce(keepMarks(input, memory.load(bindings.value(input.operands[0]))), input.type);
    }

    private void store(Instruction input) {
        Place place = bindings.place(input.operands[0]);
        Instruction value = bindings.value(input.operands[1]);
        if (place != null) {
            store(place, value);
        } else if (input.literals.length > 0) {
            verbatim(input, bindings.values(input.operands, 0));
        } else {
            Instruction pointer = bindings.value(input.operands[0]);
            memory.store(pointer, composites.coerce(value, pointer.type.element()));
        }
    }

    private void store(Place place, Instruction value) {
        variables.store(place, value);
        if (debug != null) {
            debug.stored(place, value);
        }
    }

    /** A load or a store with memory operands, which is left as it is. */
    private Instruction verbatim(Instruction input, Instruction[] operands) {
        memory.clobber();
        return out.appendLike(input, input.type, operands);
    }

    private static Instruction keepMarks(Instruction input, Instruction output) {
        if (output.op == input.op) {
            output.flags |= input.flags & ~Instruction.PRECISE;
        }
        return output;
    }

    private Instruction other(Instruction input) {
        if (input.op == Op.ImageTexelPointer) {
            return texelPointer(input);
        }
        if (OpKinds.isInterpolation(input)) {
            return interpolate(input, pointee(input.operands[1]));
        }
        Effect effect = Effect.of(input);
        if (effect == Effect.ACTS) {
            return act(input);
        }
        Instruction[] operands = bindings.values(input.operands, 0);
        if (effect == Effect.PURE) {
            return algebra.simplify(input, operands);
        }
        if (effect == Effect.READS || effect == Effect.DESCRIBES) {
            return out.appendLike(input, input.type, operands);
        }
        return guarded(input, operands);
    }

    private Instruction guarded(Instruction input, Instruction[] operands) {
        return switch (input.op) {
            // The image of a combined descriptor needs no sampler but that descriptor's own.
            case Op.SampledImage ->
                operands[0].op == Op.Image && Samplers.isCombined(operands[1])
                        ? operands[0].operands[0]
                        : out.shareLike(input, out.module.types.sampledImage(operands[0].type), operands);
            case Op.Image ->
                operands[0].op == Op.SampledImage
                        ? operands[0].operands[0]
                        : out.shareLike(input, operands[0].type.element(), operands);
            case IrOp.CounterOf -> counter(input, operands[0]);
            default ->
                OpKinds.isSampling(input.op) || input.op == Op.ImageQueryLod
                        ? sample(input, operands)
                        : algebra.simplify(input, operands);
        };
    }

    /** Copies an instruction with effects. A tracked variable that it points at is lent to it in a temporary. */
    private Instruction act(Instruction input) {
        Instruction[] operands = bindings.values(input.operands, 0);
        for (int i = 0; i < operands.length; i++) {
            Place place = lent(input.operands[i]);
            if (place != null) {
                operands[i] = out.local(place.type());
                memory.store(operands[i], variables.load(place));
            }
        }
        memory.clobber();
        Instruction value = out.appendLike(input, input.type, operands);
        for (int i = 0; i < operands.length; i++) {
            Place place = lent(input.operands[i]);
            if (place != null) {
                store(place, memory.load(operands[i]));
            }
        }
        return value;
    }

    private @Nullable Place lent(Instruction operand) {
        return operand.type.op == Op.TypePointer && !operand.type.element().holdsHandle
                ? bindings.place(operand)
                : null;
    }

    /** What an operand points at, or the operand itself if it is no pointer. */
    private Instruction pointee(Instruction operand) {
        Place place = bindings.place(operand);
        if (place != null) {
            return variables.load(place);
        }
        Instruction value = bindings.value(operand);
        return value.type.op == Op.TypePointer ? memory.load(value) : value;
    }

    private Instruction texelPointer(Instruction input) {
        Instruction[] operands = bindings.values(input.operands, 0);
        Instruction image = pointee(input.operands[0]);
        operands[0] = image.op == Op.Load ? image.operands[0] : image;
        return out.shareLike(input, input.type, operands);
    }

    /** Interpolates each input that a value was copied from, and puts the results together as the value was. */
    private Instruction interpolate(Instruction input, Instruction value) {
        if (value.isConstant() || value.op == Op.Undef) {
            return value;
        }
        boolean isCopy = (value.op >= Op.VectorShuffle && value.op <= Op.Transpose) || value.op == Op.FConvert;
        Instruction[] operands = isCopy ? value.operands.clone() : bindings.values(input.operands, 0);
        if (isCopy) {
            for (int i = 0; i < operands.length; i++) {
                operands[i] = interpolate(input, operands[i]);
            }
            return algebra.simplify(value, operands);
        }
        if (value.type.isComposite() && value.type.op != Op.TypeVector && value.op == Op.Load) {
            Instruction[] parts = new Instruction[value.type.length()];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = interpolate(input, memory.load(memory.access(value.operands[0], i)));
            }
            return composites.construct(value.type, parts);
        }
        boolean isInput = value.op == Op.Load && value.operands[0].type.storageClass() == StorageClass.Input;
        operands[1] = isInput ? value.operands[0] : value;
        return out.shareLike(input, value.type, operands);
    }

    private Instruction counter(Instruction input, Instruction buffer) {
        Instruction counters = out.module.counters.get(buffer.base());
        if (counters == null) {
            return out.shareLike(input, input.type, new Instruction[] {buffer});
        }
        return buffer.op == Op.AccessChain ? memory.access(counters, buffer.operands, 1) : counters;
    }

    private Instruction sample(Instruction input, Instruction[] operands) {
        if (operands[0].op == Op.SampledImage) {
            operands[0] = out.shareLike(operands[0], operands[0].type, operands[0].operands);
        }
        int[] literals = TexelOffset.literals(input, operands);
        return out.share(input.op, input.type, operands, input.literalsAt, literals, input.flags);
    }
}
