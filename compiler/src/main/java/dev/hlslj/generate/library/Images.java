package dev.hlslj.generate.library;

import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.spirv.grammar.ImageOperands;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.tree.Expr;

/** The primitives on images. */
final class Images {
    private final LibraryRules rules;
    private final Emitter emitter;

    Images(LibraryRules rules, Emitter emitter) {
        this.rules = rules;
        this.emitter = emitter;
    }

    Instruction emit(Expr.IntrinsicCall call) {
        if (call.intrinsic == Intrinsic.IMAGE_READ) {
            return new ImageReading(rules, emitter, call).emit();
        }
        if (call.intrinsic == Intrinsic.COMBINE) {
            return combine(call);
        }
        IrBuilder builder = emitter.builder();
        Instruction[] operands = new Instruction[call.arguments.size()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = emitter.value(call.arguments.get(i));
        }
        return switch (call.intrinsic) {
            case IMAGE_LEVEL_OF_DETAIL -> builder.value(Op.ImageQueryLod, emitter.type(call.type), operands);
            case IMAGE_WRITE ->
                operands.length == 3
                        ? builder.effect(Op.ImageWrite, operands)
                        : builder.effect(Op.ImageWrite, operands[0], operands[1], operands[3], operands[2])
                                .withLiterals(3, ImageOperands.Sample);
            case IMAGE_SIZE -> query(operands.length == 1 ? Op.ImageQuerySize : Op.ImageQuerySizeLod, call, operands);
            default -> query(call.intrinsic.code, call, operands);
        };
    }

    private Instruction combine(Expr.IntrinsicCall call) {
        Instruction image = emitter.value(call.arguments.get(0));

        Instruction sampler = emitter.value(call.arguments.get(1));
        IrBuilder builder = emitter.builder();
        return builder.value(Op.SampledImage, builder.module.types.sampledImage(image.type), image, sampler);
    }

    private Instruction query(int op, Expr.IntrinsicCall call, Instruction[] operands) {
        operands[0] = withoutSampler(emitter.builder(), operands[0]);
        return emitter.builder().value(op, emitter.type(call.type), operands);
    }

    static Instruction withoutSampler(IrBuilder builder, Instruction image) {
        return image.type.op == Op.TypeSampledImage ? builder.value(Op.Image, image.type.element(), image) : image;
    }
}
