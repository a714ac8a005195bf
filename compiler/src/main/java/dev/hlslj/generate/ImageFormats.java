package dev.hlslj.generate;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.CodeRules;
import dev.hlslj.dialect.Settings;
import dev.hlslj.intrinsics.Texels;
import dev.hlslj.spirv.grammar.ImageFormat;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;

/** The texel type and the format that an image's template argument implies. */
public final class ImageFormats {
    private ImageFormats() {}

    /** The scalar type of a texel in a module. Vulkan has no texels of bools or of 16 bits. */
    public static Scalar texel(ObjectType image) {
        return Texels.scalar(image.element).stored();
    }

    /** The {@link ImageFormat} of an image whose declaration states none. */
    public static int implied(ObjectType image, Settings settings, CodeRules rules) {
        if (settings.unknownImageFormat || !(image.kind.writable || image.kind == ObjectKind.BUFFER)) {
            return ImageFormat.Unknown;
        }
        Scalar scalar = declared(image.element);
        int count = image.element.componentCount();
        if (scalar.bits == 64) {
            return count > 1 || scalar.isFloat()
                    ? ImageFormat.Unknown
                    : scalar.isSigned() ? ImageFormat.R64i : ImageFormat.R64ui;
        }
        if (count == 3 && !rules.padsImageFormats) {
            return ImageFormat.Unknown;
        }
        boolean narrow = scalar.bits == 16
                || (rules.narrowImageFormats && (scalar.isMinimumPrecision() || scalar == Scalar.HALF));
        if (scalar.isFloat()) {
            return narrow
                    ? byCount(count, ImageFormat.R16f, ImageFormat.Rg16f, ImageFormat.Rgba16f)
                    : byCount(count, ImageFormat.R32f, ImageFormat.Rg32f, ImageFormat.Rgba32f);
        }
        if (scalar.isSigned()) {
            return narrow
                    ? byCount(count, ImageFormat.R16i, ImageFormat.Rg16i, ImageFormat.Rgba16i)
                    : byCount(count, ImageFormat.R32i, ImageFormat.Rg32i, ImageFormat.Rgba32i);
        }
        return narrow
                ? byCount(count, ImageFormat.R16ui, ImageFormat.Rg16ui, ImageFormat.Rgba16ui)
                : byCount(count, ImageFormat.R32ui, ImageFormat.Rg32ui, ImageFormat.Rgba32ui);
    }

    private static int byCount(int count, int one, int two, int four) {
        return count == 1 ? one : count == 2 ? two : four;
    }

    private static Scalar declared(Type element) {
        Type type = element.innermost();
        if (type instanceof StructType struct) {
            return struct.fields.isEmpty() ? Scalar.FLOAT : declared(struct.fields.get(0).type);
        }
        return type.asNumeric() != null ? Trees.numeric(type).scalar : Scalar.FLOAT;
    }
}
