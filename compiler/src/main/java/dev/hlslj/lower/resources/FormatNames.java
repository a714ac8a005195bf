package dev.hlslj.lower.resources;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.spirv.grammar.ImageFormat;
import dev.hlslj.tree.Placement;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The names of image formats, as {@code [[vk::image_format("...")]]} and the dump of the tree have them. */
public final class FormatNames {
    /** GLSL's names, in the order of SPIR-V's {@code ImageFormat}. HLSL's attribute leaves the underscores out. */
    private static final String[] NAMES =
            ("unknown rgba32f rgba16f r32f rgba8 rgba8_snorm rg32f rg16f r11f_g11f_b10f r16f rgba16 rgb10_a2 rg16 "
                            + "rg8 r16 r8 rgba16_snorm rg16_snorm rg8_snorm r16_snorm r8_snorm rgba32i rgba16i rgba8i r32i rg32i "
                            + "rg16i rg8i r16i r8i rgba32ui rgba16ui rgba8ui r32ui rgb10_a2ui rg32ui rg16ui rg8ui r16ui r8ui r64ui "
                            + "r64i")
                    .split(" ", -1);

    private FormatNames() {}

    public static String of(int format) {
        return NAMES[format];
    }

    private static List<String> inAttributes() {
        List<String> names = new ArrayList<>();
        for (int format = 0; format < NAMES.length; format++) {
            names.add(format == ImageFormat.R11fG11fB10f ? "r11g11b10f" : NAMES[format].replace("_", ""));
        }
        return names;
    }

    /** The format that an attribute names for an image of this type. */
    static int read(Job job, InterfaceRules rules, Attribute attribute, ObjectType image) {
        String name = attribute.text(0).toLowerCase(Locale.ROOT).replace("_", "");
        List<String> names = inAttributes();
        int format = names.indexOf(name.equals("r11fg11fb10f") ? "r11g11b10f" : name);
        if (format < 0) {
            Suggestion suggestion = new Suggestion(name);
            names.forEach(suggestion::offer);
            suggestion.label(job.diagnostics.report(Problem.IMAGE_FORMAT_UNKNOWN, attribute.span(), attribute.text(0)));
            return Placement.NONE;
        }
        if (format != ImageFormat.Unknown
                && image.element instanceof NumericType texel
                && !holds(format, texel.scalar)) {
            if (!image.kind.writable) {
                // Nothing depends on the format of an image that is only read.
                return ImageFormat.Unknown;
            }
            if (rules.lenientResources
                    && format >= ImageFormat.Rgba32i == texel.scalar.isInteger()
                    && format < ImageFormat.R64ui) {
                return format;
            }
            job.diagnostics.report(Problem.IMAGE_FORMAT_MISMATCH, attribute.span(), name, texel);
        }
        return format;
    }

    private static boolean holds(int format, Scalar scalar) {
        if (format < ImageFormat.Rgba32i) {
            return scalar.isFloat() && scalar != Scalar.DOUBLE;
        }
        boolean isSigned = format < ImageFormat.Rgba32ui || format == ImageFormat.R64i;
        return !scalar.isFloat()
                && scalar.isSigned() == isSigned
                && (scalar.bits == 64) == (format >= ImageFormat.R64ui);
    }
}
