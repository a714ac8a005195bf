package dev.hlslj.spirv;

import dev.hlslj.ir.Annotation;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrFunction;
import dev.hlslj.ir.IrType;
import dev.hlslj.ir.Node;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.Capability;
import dev.hlslj.spirv.grammar.Decoration;
import dev.hlslj.spirv.grammar.Op;
import java.util.Arrays;
import java.util.List;

/** Writes the names and decorations of the nodes that were written, in order of id. */
final class Descriptions {
    private static final int[] OPS = {
        Op.Decorate, Op.MemberDecorate, Op.DecorateId, Op.DecorateString, Op.MemberDecorateString
    };
    private static final int INDEX_BITS = 24;

    private final Encoder encoder;
    private final Ids ids;
    private final Features features;
    private final DeclarationFeatures declared;
    private long[] order = new long[16];

    Descriptions(Encoder encoder, Features features, DeclarationFeatures declared) {
        this.encoder = encoder;
        this.ids = encoder.ids;
        this.features = features;
        this.declared = declared;
    }

    void writeNames(Words words) {
        for (Node node : encoder.described) {
            if (node == null || node.op == Op.FunctionParameter) {
                continue;
            }
            name(words, node);
            if (node instanceof IrFunction function) {
                for (Instruction parameter : function.parameters) {
                    name(words, parameter);
                }
            } else if (node instanceof IrType type) {
                for (int i = 0; i < type.memberNames.size(); i++) {
                    int start = words.begin(Op.MemberName);
                    words.add(ids.of(type));
                    words.add(i);
                    words.text(type.memberNames.get(i));
                    words.end(start);
                }
            }
        }
    }

    private void name(Words words, Node node) {
        if (node.name != null) {
            int start = words.begin(Op.Name);
            words.add(ids.of(node));
            words.text(node.name);
            words.end(start);
        }
    }

    void writeDecorations(Words words) {
        for (Node node : encoder.described) {
            if (node instanceof Instruction instruction) {
                if (instruction.span != Span.NONE) {
                    features.span = instruction.span;
                }
                flags(words, instruction);
            }
            if (node != null && !node.annotations().isEmpty()) {
                annotations(words, node);
            }
        }
    }

    private void flags(Words words, Instruction instruction) {
        if ((instruction.flags & Instruction.RELAXED) != 0) {
            flag(words, instruction, Decoration.RelaxedPrecision);
        }
        // The arithmetic opcodes are adjacent.
        boolean computes = (instruction.op >= Op.SNegate && instruction.op <= Op.Dot) || instruction.op == Op.ExtInst;
        if ((instruction.flags & Instruction.PRECISE) != 0 && computes) {
            flag(words, instruction, Decoration.NoContraction);
        }
        if ((instruction.flags & Instruction.NON_UNIFORM) != 0) {
            features.need(Capability.ShaderNonUniform);
            flag(words, instruction, Decoration.NonUniform);
        }
    }

    private void flag(Words words, Instruction instruction, int decoration) {
        if (!instruction.has(decoration)) {
            words.instruction(Op.Decorate, ids.of(instruction), decoration);
        }
    }

    /** Writes a node's decorations by opcode, member and number, and each only once. */
    private void annotations(Words words, Node node) {
        List<Annotation> annotations = node.annotations();
        int count = annotations.size();
        if (order.length < count) {
            order = new long[count];
        }
        for (int i = 0; i < count; i++) {
            Annotation annotation = annotations.get(i);
            order[i] = ((long) form(annotation) << 32 | (annotation.member() + 1L) << 16 | annotation.decoration())
                            << INDEX_BITS
                    | i;
        }
        Arrays.sort(order, 0, count);
        for (int i = 0; i < count; i++) {
            if (i == 0 || order[i] >> INDEX_BITS != order[i - 1] >> INDEX_BITS) {
                decoration(words, node, annotations.get((int) order[i] & ((1 << INDEX_BITS) - 1)));
            }
        }
    }

    /** The place in {@link #OPS} of the instruction that writes a decoration. */
    private static int form(Annotation annotation) {
        int ofMember = annotation.member() == Annotation.WHOLE ? 0 : 1;
        if (annotation.target() != null) {
            return 2;
        }
        return annotation.text() != null && annotation.literals().length == 0 ? 3 + ofMember : ofMember;
    }

    private void decoration(Words words, Node node, Annotation annotation) {
        Instruction target = annotation.target();
        if (target != null && !ids.isMentioned(target)) {
            return;
        }
        declared.noteDecoration(node, annotation);
        int start = words.begin(OPS[form(annotation)]);
        words.add(ids.of(node));
        if (annotation.member() != Annotation.WHOLE) {
            words.add(annotation.member());
        }
        words.add(annotation.decoration());
        if (annotation.text() != null) {
            words.text(annotation.text());
        }
        words.add(annotation.literals());
        if (target != null) {
            words.add(ids.of(target));
        }
        words.end(start);
    }
}
