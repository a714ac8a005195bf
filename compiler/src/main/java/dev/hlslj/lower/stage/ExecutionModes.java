package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.Settings;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Function;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Turns an entry point's attributes, and the shape of its parameters, into execution modes. */
final class ExecutionModes {
    private final Job job;
    private final InterfaceRules rules;
    private final Function function;
    private final Stage stage;
    private final List<EntryPoint.Mode> modes = new ArrayList<>();

    ExecutionModes(Job job, InterfaceRules rules, Function function, Stage stage) {
        this.job = job;
        this.rules = rules;
        this.function = function;
        this.stage = stage;
    }

    List<EntryPoint.Mode> modes() {
        return modes;
    }

    void add(int mode, Integer... operands) {
        for (EntryPoint.Mode known : modes) {
            if (known.mode() == mode) {
                return;
            }
        }
        modes.add(new EntryPoint.Mode(mode, List.of(operands)));
    }

    /** An attribute that the stage cannot do without. */
    Attribute require(AttributeKind kind) {
        Attribute attribute = function.qualifiers.attribute(kind);
        if (attribute == null) {
            throw missing("[" + kind.spelling + "(...)]");
        }
        return attribute;
    }

    Diagnostics.Stop missing(String what) {
        return job.diagnostics.fatal(Problem.ENTRY_ATTRIBUTE_MISSING, function.span, Stages.noun(stage), what);
    }

    /** A count from an attribute, between 1 and {@code most}. */
    int count(Attribute attribute, int index, int most) {
        int count = index < attribute.arguments().size() ? attribute.integer(index) : 1;
        if (count < 1 || count > most) {
            throw job.diagnostics.fatal(
                    Problem.ENTRY_ATTRIBUTE_VALUE, attribute.span(), attribute.kind().spelling, count, "1 to " + most);
        }
        return count;
    }

    /** The modes that options and attributes can ask of any stage. */
    void forEveryStage() {
        Settings settings = job.settings;
        boolean includesHelpers =
                stage == Stage.PIXEL && function.qualifiers.has(AttributeKind.WAVE_OPS_INCLUDE_HELPER_LANES);
        if (includesHelpers) {
            add(ExecutionMode.RequireFullQuadsKHR);
        }
        if (includesHelpers && !settings.maximalReconvergence) {
            add(ExecutionMode.MaximallyReconvergesKHR);
        }
        if (settings.strictFloats) {
            add(ExecutionMode.SignedZeroInfNanPreserve, Float.SIZE);
        }
        if (settings.denormals != Settings.Denormals.ANY) {
            add(
                    settings.denormals == Settings.Denormals.PRESERVE
                            ? ExecutionMode.DenormPreserve
                            : ExecutionMode.DenormFlushToZero,
                    Float.SIZE);
        }
    }

    void threadGroup() {
        if (rules.lenientAttributes && !function.qualifiers.has(AttributeKind.NUMTHREADS)) {
            add(ExecutionMode.LocalSize, 1, 1, 1);
            return;
        }
        Attribute threads = require(AttributeKind.NUMTHREADS);
        int most = Short.MAX_VALUE;
        add(ExecutionMode.LocalSize, count(threads, 0, most), count(threads, 1, most), count(threads, 2, most));
    }

    void domain() {
        int[] domains = {ExecutionMode.Triangles, ExecutionMode.Quads, ExecutionMode.Isolines};
        add(domains[choice(require(AttributeKind.DOMAIN), "tri", "quad", "isoline")]);
    }

    /** The modes of a hull shader that the domain shader may give instead. */
    void tessellator() {
        if (function.qualifiers.has(AttributeKind.DOMAIN)) {
            domain();
        }
        if (function.qualifiers.has(AttributeKind.PARTITIONING)) {
            int[] spacings = {
                ExecutionMode.SpacingEqual, ExecutionMode.SpacingFractionalEven, ExecutionMode.SpacingFractionalOdd
            };
            add(spacings[choice(require(AttributeKind.PARTITIONING), "integer", "fractional_even", "fractional_odd")]);
        }
        if (!rules.lenientAttributes || function.qualifiers.has(AttributeKind.OUTPUTTOPOLOGY)) {
            int[] orders = {ExecutionMode.PointMode, ExecutionMode.VertexOrderCw, ExecutionMode.VertexOrderCcw};
            int topology =
                    choice(require(AttributeKind.OUTPUTTOPOLOGY), "point", "triangle_cw", "triangle_ccw", "line");
            if (topology < orders.length) {
                add(orders[topology]);
            }
        }
    }

    /** Which of the words an attribute's argument is. */
    int choice(Attribute attribute, String... words) {
        int index = List.of(words).indexOf(attribute.text(0).toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw job.diagnostics.fatal(
                    Problem.ENTRY_ATTRIBUTE_VALUE,
                    attribute.span(),
                    attribute.kind().spelling,
                    attribute.text(0),
                    String.join(", ", words));
        }
        return index;
    }

    void pixel(List<Leaf> leaves) {
        add(ExecutionMode.OriginUpperLeft);
        for (Attribute attribute : function.qualifiers.attributes) {
            int mode = pixelMode(attribute.kind());
            if (mode >= 0) {
                add(mode);
            }
        }
        for (Leaf leaf : leaves) {
            SystemValue value = leaf.systemValue;
            if (value != null && value.builtIn == BuiltIn.FragDepth) {
                add(ExecutionMode.DepthReplacing);
                if (value != SystemValue.DEPTH) {
                    add(value == SystemValue.DEPTH_GREATER ? ExecutionMode.DepthGreater : ExecutionMode.DepthLess);
                }
            } else if (value == SystemValue.STENCIL_REF) {
                add(ExecutionMode.StencilRefReplacingEXT);
            }
        }
        allowOne(ExecutionMode.DepthGreater, ExecutionMode.DepthUnchanged);
        allowOne(ExecutionMode.StencilRefUnchangedFrontAMD, ExecutionMode.StencilRefLessFrontAMD);
        allowOne(ExecutionMode.StencilRefUnchangedBackAMD, ExecutionMode.StencilRefLessBackAMD);
    }

    /** Reports more than one mode from a range of alternatives. */
    private void allowOne(int first, int last) {
        int count = 0;
        for (EntryPoint.Mode mode : modes) {
            count += mode.mode() >= first && mode.mode() <= last ? 1 : 0;
        }
        if (count > 1) {
            job.diagnostics.report(Problem.PROMISES_CONFLICT, function.span, function);
        }
    }

    /** The finest grain that the inputs ask for decides which invocations wait for each other. */
    void interlock(List<Leaf> leaves) {
        int mode = ExecutionMode.PixelInterlockOrderedEXT;
        for (Leaf leaf : leaves) {
            if (leaf.systemValue == SystemValue.SAMPLE_INDEX || leaf.qualifiers.has(Modifier.SAMPLE)) {
                mode = ExecutionMode.SampleInterlockOrderedEXT;
            } else if (leaf.systemValue == SystemValue.SHADING_RATE && mode == ExecutionMode.PixelInterlockOrderedEXT) {
                mode = ExecutionMode.ShadingRateInterlockOrderedEXT;
            }
        }
        add(mode);
    }

    private static int pixelMode(AttributeKind kind) {
        return switch (kind) {
            case EARLYDEPTHSTENCIL -> ExecutionMode.EarlyFragmentTests;
            case POST_DEPTH_COVERAGE -> ExecutionMode.PostDepthCoverage;
            case EARLY_AND_LATE_TESTS -> ExecutionMode.EarlyAndLateFragmentTestsAMD;
            case DEPTH_UNCHANGED -> ExecutionMode.DepthUnchanged;
            case STENCIL_REF_UNCHANGED_FRONT -> ExecutionMode.StencilRefUnchangedFrontAMD;
            case STENCIL_REF_GREATER_EQUAL_FRONT -> ExecutionMode.StencilRefGreaterFrontAMD;
            case STENCIL_REF_LESS_EQUAL_FRONT -> ExecutionMode.StencilRefLessFrontAMD;
            case STENCIL_REF_UNCHANGED_BACK -> ExecutionMode.StencilRefUnchangedBackAMD;
            case STENCIL_REF_GREATER_EQUAL_BACK -> ExecutionMode.StencilRefGreaterBackAMD;
            case STENCIL_REF_LESS_EQUAL_BACK -> ExecutionMode.StencilRefLessBackAMD;
            default -> -1;
        };
    }
}
