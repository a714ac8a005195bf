package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Placement;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Semantic;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides what the semantics of one entry point mean: a built-in, a render target or an ordinary variable. */
final class Semantics {
    private static final String TARGET = "SV_TARGET";
    private static final int MOST_TARGETS = 8;

    private final Job job;
    private final InterfaceRules rules;
    private final Stage stage;
    private final Map<String, Leaf> seen = new HashMap<>();

    Semantics(Job job, InterfaceRules rules, Stage stage) {
        this.job = job;
        this.rules = rules;
        this.stage = stage;
    }

    boolean isBuiltIn(Leaf leaf) {
        SystemValue value = SystemValue.find(meaning(leaf), stage, leaf.side.direction());
        return value != null && applies(value, leaf);
    }

    /** A pixel shader may share a mesh shader's struct. The primitives that reach it were not culled. */
    boolean isAlwaysFalse(Leaf leaf) {
        return stage == Stage.PIXEL
                && leaf.side.isInput()
                && leaf.type instanceof NumericType
                && meaning(leaf).equals(SystemValue.CULL_PRIMITIVE.spelling);
    }

    /** Sets a leaf's system value or its render target, and reports a semantic that cannot be there. */
    void classify(Leaf leaf) {
        String meaning = meaning(leaf);
        boolean isNamed = leaf.qualifiers.has(AttributeKind.BUILTIN);
        SystemValue value =
                isNamed || meaning.startsWith("SV_") ? SystemValue.find(meaning, stage, leaf.side.direction()) : null;
        if (!rules.hasShadingRate && meaning.equals(SystemValue.SHADING_RATE.spelling)) {
            job.diagnostics.report(
                    Problem.SEMANTIC_UNKNOWN_IGNORED, place(leaf), leaf.semanticSpelling(), leaf.side.noun());
        } else if (value != null && applies(value, leaf)) {
            leaf.systemValue = value;
        } else if (isPixelOutput(leaf) && meaning.equals(TARGET)) {
            renderTarget(leaf);
        } else if (value == null && (isNamed || meaning.startsWith("SV_")) && !meaning.equals(TARGET)) {
            unknown(leaf, meaning, isNamed);
        } else if (stage.hasThreadGroups() && leaf.side.isInput()) {
            unfed(leaf);
        } else if (rules.strictSemantics && !meaning.isEmpty() && !mayBeOrdinary(leaf, meaning, value)) {
            misplaced(leaf);
        }
        if (rules.strictSemantics && !isNamed) {
            requireUnique(leaf);
        }
    }

    private boolean applies(SystemValue value, Leaf leaf) {
        // Among a primitive's vertices, a value such as the instance's number is data from the stage before.
        boolean handedOn = leaf.side.isInput() && leaf.side.elements() > 0 && !value.isPerVertex();
        boolean isConstant = leaf.side.rate() == Side.Rate.PATCH && value.isPerVertex();
        return value.appliesTo(stage, leaf.side.direction())
                && !isConstant
                && (!handedOn || value == SystemValue.PRIMITIVE_ID);
    }

    private boolean mayBeOrdinary(Leaf leaf, String meaning, @Nullable SystemValue value) {
        if (isPixelOutput(leaf)) {
            return leaf.statedLocation != Placement.NONE;
        }
        boolean isVertexInput = stage == Stage.VERTEX && leaf.side.isInput();
        return value == null
                ? !meaning.equals(TARGET)
                : value.passesBetweenStages || (isVertexInput && !leaf.qualifiers.has(AttributeKind.BUILTIN));
    }

    private boolean isPixelOutput(Leaf leaf) {
        return stage == Stage.PIXEL && !leaf.side.isInput();
    }

    private void renderTarget(Leaf leaf) {
        int index = Objects.requireNonNull(leaf.semantic).index();
        if (rules.strictSemantics && index >= MOST_TARGETS) {
            misplaced(leaf);
        }
        if (leaf.statedLocation == Placement.NONE) {
            leaf.statedLocation = index;
        }
    }

    /** The name of the built-in, or the semantic in upper case without its index; empty for neither. */
    private String meaning(Leaf leaf) {
        Attribute builtIn = leaf.qualifiers.attribute(AttributeKind.BUILTIN);
        if (builtIn != null) {
            return builtIn.text(0);
        }
        String name = leaf.semantic == null ? "" : leaf.semantic.name();
        return job.settings.direct3D9 ? modernized(name, leaf) : name;
    }

    private String modernized(String name, Leaf leaf) {
        boolean isVertexOutput = stage == Stage.VERTEX && !leaf.side.isInput();
        return switch (name) {
            case "POSITION" -> isVertexOutput ? SystemValue.POSITION.spelling : name;
            case "PSIZE" -> isVertexOutput ? SystemValue.POINT_SIZE.spelling : name;
            case "VPOS" -> stage == Stage.PIXEL ? SystemValue.FRAG_COORD.spelling : name;
            case "COLOR" -> isPixelOutput(leaf) ? TARGET : name;
            case "DEPTH" -> isPixelOutput(leaf) ? SystemValue.DEPTH.spelling : name;
            default -> name;
        };
    }

    private void unknown(Leaf leaf, String meaning, boolean isNamed) {
        String spelling = isNamed ? meaning : leaf.semanticSpelling();
        Report report = rules.strictSemantics
                ? job.diagnostics.report(Problem.SEMANTIC_UNKNOWN, place(leaf), spelling)
                : job.diagnostics.report(Problem.SEMANTIC_UNKNOWN_IGNORED, place(leaf), spelling, leaf.side.noun());
        Suggestion suggestion = new Suggestion(meaning);
        for (String known : SystemValue.spellings()) {
            suggestion.offer(known);
        }
        suggestion.label(report);
    }

    private void unfed(Leaf leaf) {
        if (rules.strictSemantics) {
            misplaced(leaf);
        } else {
            job.diagnostics.report(Problem.INPUT_UNFED, leaf.span, leaf.describe());
        }
    }

    private void misplaced(Leaf leaf) {
        String what = leaf.semantic == null ? leaf.describe() : leaf.semanticSpelling();
        job.diagnostics.report(Problem.SEMANTIC_MISPLACED, place(leaf), what, leaf.side.noun(), Stages.noun(stage));
    }

    private void requireUnique(Leaf leaf) {
        Semantic semantic = leaf.semantic;
        if (semantic == null) {
            job.diagnostics.report(Problem.SEMANTIC_MISSING, leaf.span, leaf.describe());
            return;
        }
        // A built-in can be read any number of times. Direct3D lets a pixel shader take its position only once.
        boolean isRead = leaf.side.isInput() && leaf.systemValue != null && leaf.systemValue != SystemValue.FRAG_COORD;
        if (leaf.isDistance() || isRead) {
            return;
        }
        Side side = leaf.side;
        String key = semantic.name() + ' ' + semantic.index() + side.noun() + side.rate() + side.stream();
        Leaf first = seen.putIfAbsent(key, leaf);
        if (first != null) {
            job.diagnostics
                    .report(Problem.SEMANTIC_REPEATED, semantic.span(), side.noun(), semantic.spelling())
                    .note(place(first), "it is first used here");
        }
    }

    private static long place(Leaf leaf) {
        return leaf.semantic == null ? leaf.span : leaf.semantic.span();
    }
}
