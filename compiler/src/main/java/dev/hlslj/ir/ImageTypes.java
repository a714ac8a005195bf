package dev.hlslj.ir;

import dev.hlslj.spirv.grammar.Op;

/** The operands of image types. */
public final class ImageTypes {
    private ImageTypes() {}

    /** The image type of an image, of a sampled image, or of a pointer to either. */
    public static IrType of(Instruction value) {
        IrType type = value.type;
        while (type.op != Op.TypeImage) {
            type = type.element();
        }
        return type;
    }

    public static int dim(IrType image) {
        return image.literals[0];
    }

    public static boolean isArrayed(IrType image) {
        return image.literals[2] != 0;
    }

    public static boolean isMultisampled(IrType image) {
        return image.literals[3] != 0;
    }

    /** Whether the image is used without a sampler, as storage images and subpass inputs are. */
    public static boolean isStorage(IrType image) {
        return image.literals[4] == 2;
    }

    public static int format(IrType image) {
        return image.literals[5];
    }
}
