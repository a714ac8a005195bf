package dev.hlslj.spirv;

import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.spirv.grammar.Op;
import org.jspecify.annotations.Nullable;

/** Turns single instructions into words, and remembers which of them need a name or a decoration. */
final class Encoder {
    final Ids ids;

    /** By the IR's ids: the nodes that were written and have a name, a decoration or a flag. */
    final @Nullable Node[] described;

    private final Diagnostics diagnostics;

    Encoder(IrModule module, Ids ids, Diagnostics diagnostics) {
        this.ids = ids;
        this.described = new Node[module.bound()];
        this.diagnostics = diagnostics;
    }

    void write(Words words, Instruction instruction) {
        Instruction[] operands = instruction.operands;
        // Mesa refuses to construct an empty struct, which has only one value anyway.
        boolean isEmpty = instruction.op == Op.CompositeConstruct && operands.length == 0;
        int start = begin(words, isEmpty ? Op.Undef : instruction.op, instruction);
        for (int i = 0; i < instruction.literalsAt; i++) {
            words.add(ids.of(operands[i]));
        }
        words.add(instruction.literals);
        for (int i = instruction.literalsAt; i < operands.length; i++) {
            words.add(ids.of(operands[i]));
        }
        end(words, start, instruction.span);
    }

    /** Starts an instruction with its opcode and, if it has a result, its type and id. */
    int begin(Words words, int op, Instruction instruction) {
        int start = words.begin(op);
        if (instruction.id != 0) {
            words.add(ids.of(instruction.type));
            words.add(ids.of(instruction));
            if (instruction.flags != 0
                    || instruction.name != null
                    || !instruction.annotations().isEmpty()) {
                described[instruction.id] = instruction;
            }
        }
        return start;
    }

    /** Ends an instruction whose length the source decides. */
    void end(Words words, int start, long span) {
        int length = words.size() - start;
        if (length > Words.LONGEST_INSTRUCTION) {
            throw diagnostics.fatal(
                    Problem.MODULE_LIMIT, span, Words.LONGEST_INSTRUCTION, "words in one value or statement", length);
        }
        words.end(start);
    }

    void write(Words words, IrType type, long span) {
        int start = words.begin(type.op);
        words.add(ids.of(type));
        if (type.op == Op.TypePointer) {
            words.add(type.storageClass());
            words.add(ids.of(type.element()));
        } else {
            for (IrType part : type.parts) {
                words.add(ids.of(part));
            }
            words.add(type.literals);
        }
        if (type.lengthConstant != null) {
            words.add(ids.of(type.lengthConstant));
        }
        end(words, start, span);
        if (type.op == Op.TypeStruct || type.name != null || !type.annotations().isEmpty()) {
            described[type.id] = type;
        }
    }
}
