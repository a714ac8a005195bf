package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Placement;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Semantic;
import dev.hlslj.types.StructType;

/** Decides how the stage variables of one entry point are interpolated. */
final class Interpolation {
    private final Job job;
    private final InterfaceRules rules;
    private final Stage stage;

    Interpolation(Job job, InterfaceRules rules, Stage stage) {
        this.job = job;
        this.rules = rules;
        this.stage = stage;
    }

    void describe(Leaf leaf, Placement placement) {
        if (carriesInterpolation(leaf)) {
            interpolate(leaf, placement);
        }
    }

    private boolean carriesInterpolation(Leaf leaf) {
        if (leaf.side.isInput() || stage == Stage.PIXEL) {
            return leaf.side.isInput() && stage == Stage.PIXEL;
        }
        if (rules.interpolatesAllOutputs) {
            return leaf.owner == null || isInterfaceStruct(leaf.owner);
        }
        return leaf.systemValue == null && (stage == Stage.VERTEX || stage == Stage.MESH);
    }

    /** Whether a member has a system value or a location. Only then does glslang decorate a struct of outputs. */
    private static boolean isInterfaceStruct(StructType struct) {
        for (Field field : struct.fields) {
            Semantic semantic = field.qualifiers.semantic;
            if ((semantic != null && semantic.name().startsWith("SV_"))
                    || field.qualifiers.has(AttributeKind.LOCATION)) {
                return true;
            }
        }
        return false;
    }

    private boolean isFlatOutput(Leaf leaf) {
        return rules.flatIntegerOutputs && !(leaf.type instanceof ArrayType) && !leaf.qualifiers.has(Modifier.OUT);
    }

    private void interpolate(Leaf leaf, Placement placement) {
        Qualifiers qualifiers = leaf.qualifiers;
        Scalar scalar = leaf.scalar();
        SystemValue value = leaf.systemValue;
        boolean isDiscrete =
                value == null ? !scalar.isFloat() || scalar == Scalar.DOUBLE : !value.shape.element.scalar.isFloat();
        placement.noPerspective = qualifiers.has(Modifier.NOPERSPECTIVE) && value != SystemValue.BARYCENTRICS;
        placement.centroid = qualifiers.has(Modifier.CENTROID);
        placement.sample = qualifiers.has(Modifier.SAMPLE);
        placement.flat = qualifiers.has(Modifier.NOINTERPOLATION);
        if (isDiscrete && (leaf.side.isInput() || isFlatOutput(leaf))) {
            boolean asksToBlend = placement.noPerspective
                    || placement.centroid
                    || placement.sample
                    || qualifiers.has(Modifier.LINEAR);
            if (asksToBlend && rules.strictSemantics && value == null) {
                job.diagnostics.report(Problem.INTEGER_INTERPOLATED, leaf.span, leaf.describe());
            }
            placement.flat = true;
            placement.noPerspective = false;
            placement.centroid = false;
            placement.sample = false;
        }
    }
}
