package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names of stages, and how to tell an entry point's stage from its signature. */
public final class Stages {
    /** As {@code [shader("...")]} spells them, in the order of {@link Stage}. */
    private static final List<String> NAMES = List.of(
            "vertex",
            "hull",
            "domain",
            "geometry",
            "pixel",
            "compute",
            "amplification",
            "mesh",
            "raygeneration",
            "intersection",
            "anyhit",
            "closesthit",
            "miss",
            "callable");

    private Stages() {}

    static String noun(Stage stage) {
        return NAMES.get(stage.ordinal());
    }

    /** The stage that a function's attributes and semantics show it to be for. */
    public static Stage infer(Job job, Function function) {
        Attribute shader = function.qualifiers.attribute(AttributeKind.SHADER);
        if (shader != null) {
            int index = NAMES.indexOf(shader.text(0).toLowerCase(Locale.ROOT));
            if (index < 0) {
                String choices = String.join(", ", NAMES);
                throw job.diagnostics.fatal(
                        Problem.ENTRY_ATTRIBUTE_VALUE, shader.span(), "shader", shader.text(0), choices);
            }
            return Stage.values()[index];
        }
        Stage stage = guess(function);
        if (stage == null) {
            throw job.diagnostics.fatal(Problem.STAGE_UNKNOWN, function.span, function.name);
        }
        return stage;
    }

    /** The stage that a function without {@code [shader]} looks to be for, if it looks like an entry point. */
    public static @Nullable Stage guess(Function function) {
        Stage stage = byAttributes(function.qualifiers);
        return stage != null ? stage : bySemantics(function);
    }

    private static @Nullable Stage byAttributes(Qualifiers qualifiers) {
        if (qualifiers.has(AttributeKind.NUMTHREADS)) {
            return qualifiers.has(AttributeKind.OUTPUTTOPOLOGY) ? Stage.MESH : Stage.COMPUTE;
        }
        if (qualifiers.has(AttributeKind.MAXVERTEXCOUNT)) {
            return Stage.GEOMETRY;
        }
        if (qualifiers.has(AttributeKind.OUTPUTCONTROLPOINTS) || qualifiers.has(AttributeKind.PATCHCONSTANTFUNC)) {
            return Stage.HULL;
        }
        if (qualifiers.has(AttributeKind.DOMAIN)) {
            return Stage.DOMAIN;
        }
        return qualifiers.has(AttributeKind.EARLYDEPTHSTENCIL) ? Stage.PIXEL : null;
    }

    private static @Nullable Stage bySemantics(Function function) {
        Set<String> inputs = new HashSet<>();
        Set<String> outputs = new HashSet<>();
        collect(function.returnType, function.qualifiers, outputs, new HashSet<>());
        for (Variable parameter : function.parameters) {
            collect(parameter.type, parameter.qualifiers, parameter.isOut() ? outputs : inputs, new HashSet<>());
        }
        if (outputs.contains("SV_POSITION") || inputs.contains("SV_VERTEXID")) {
            return Stage.VERTEX;
        }
        for (String output : outputs) {
            if (output.equals("SV_TARGET") || output.startsWith("SV_DEPTH")) {
                return Stage.PIXEL;
            }
        }
        return inputs.contains("SV_POSITION") && outputs.isEmpty() ? Stage.PIXEL : null;
    }

    private static void collect(Type type, Qualifiers qualifiers, Set<String> names, Set<StructType> visited) {
        if (qualifiers.semantic != null) {
            names.add(qualifiers.semantic.name());
        }
        if (type.innermost() instanceof StructType struct && visited.add(struct)) {
            for (Field field : struct.fields) {
                collect(field.type, field.qualifiers, names, visited);
            }
        }
    }
}
