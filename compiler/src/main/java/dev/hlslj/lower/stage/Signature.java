package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The stage variables of one entry point. */
final class Signature {
    final Stage stage;

    private final Job job;
    private final InterfaceRules rules;
    private final Semantics semantics;
    private final Interpolation interpolation;
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();

    Signature(Job job, InterfaceRules rules, Stage stage) {
        this.job = job;
        this.rules = rules;
        this.stage = stage;
        this.semantics = new Semantics(job, rules, stage);
        this.interpolation = new Interpolation(job, rules, stage);
    }

    List<Variable> variables() {
        return variables;
    }

    List<Leaf> leaves() {
        return leaves;
    }

    Port declare(Variable parameter, Type type, Side side) {
        return declare(parameter.name, type, parameter.qualifiers, parameter.span, side);
    }

    /** Splits a declaration and makes its variables, built-ins first. Distances have none until {@link #finish}. */
    Port declare(String name, Type type, Qualifiers qualifiers, long span, Side side) {
        Splitter splitter = new Splitter(job, rules, semantics, stage, side);
        Port port = splitter.split(name, type, qualifiers, span);
        for (Leaf leaf : splitter.leaves()) {
            if (leaf.systemValue != null && !leaf.isDistance()) {
                connectBuiltIn(leaf, leaf.systemValue);
            }
        }
        for (Leaf leaf : splitter.leaves()) {
            if (leaf.systemValue == null) {
                leaf.connect(variable(leaf, Placement.NONE, storedType(leaf)));
            }
        }
        leaves.addAll(splitter.leaves());
        return port;
    }

    /** Merges the distances and numbers the locations, once every declaration is known. */
    void finish() {
        for (Storage direction : List.of(Storage.INPUT, Storage.OUTPUT)) {
            mergeDistances(direction, SystemValue.CLIP_DISTANCE);
            mergeDistances(direction, SystemValue.CULL_DISTANCE);
            Locations.assign(job, rules, stage, direction, leaves);
        }
    }

    /** The input that holds a built-in, whether or not a parameter asked for it. */
    Variable builtInInput(String name, int builtIn, Type type, long span) {
        Variable known = find(Storage.INPUT, builtIn);
        if (known != null) {
            return known;
        }
        Placement placement = new Placement();
        placement.builtIn = builtIn;
        placement.flat =
                stage == Stage.PIXEL && Trees.numeric(type.innermost()).scalar.isInteger();
        return add(new Variable(name, type, Storage.INPUT, new Qualifiers(), span), placement);
    }

    /** Redeclares a pixel shader's input as an array of its values at the three vertices; null if it is not flat. */
    @Nullable
    Variable perVertex(Variable input) {
        int index = variables.indexOf(input);
        Placement placement = Objects.requireNonNull(input.placement);
        if (index >= 0 && placement.flat && placement.builtIn == Placement.NONE) {
            Variable corners = new Variable(
                    input.name, job.types.array(input.type, 3), Storage.INPUT, input.qualifiers, input.span);
            corners.placement = placement;
            placement.perVertex = true;
            variables.set(index, corners);
        }
        for (Variable variable : variables) {
            if (variable.placement == placement && placement.perVertex) {
                return variable;
            }
        }
        return null;
    }

    Variable add(Variable variable, Placement placement) {
        variable.placement = placement;
        variables.add(variable);
        return variable;
    }

    private @Nullable Variable find(Storage direction, int builtIn) {
        for (Variable variable : variables) {
            if (variable.storage == direction && Objects.requireNonNull(variable.placement).builtIn == builtIn) {
                return variable;
            }
        }
        return null;
    }

    private void connectBuiltIn(Leaf leaf, SystemValue value) {
        boolean isLinear = value == SystemValue.BARYCENTRICS && leaf.qualifiers.has(Modifier.NOPERSPECTIVE);
        int builtIn = isLinear ? BuiltIn.BaryCoordNoPerspKHR : value.builtIn;
        Type type = builtInType(leaf, value);
        Variable known = find(leaf.side.direction(), builtIn);
        if (known != null && builtIn == BuiltIn.FragDepth) {
            job.diagnostics
                    .report(Problem.SEMANTIC_REPEATED, leaf.span, "output", "SV_Depth")
                    .note(known.span, "it is first used here");
        }
        leaf.connect(known != null ? known : variable(leaf, builtIn, type));
    }

    /** Vulkan's type for a built-in, in the user's signedness. */
    private Type builtInType(Leaf leaf, SystemValue value) {
        SystemValue.Shape shape = value.shape;
        NumericType element = shape.element;
        if (element.scalar == Scalar.UINT && leaf.scalar() == Scalar.INT) {
            element = element.with(Scalar.INT);
        }
        Type type = shape.arrayLength > 0 ? job.types.array(element, shape.arrayLength) : element;
        int components = leaf.type.componentCount();
        boolean isPartialPosition = value == SystemValue.POSITION && components < type.componentCount();
        if (isPartialPosition && !rules.strictSemantics && leaf.type instanceof NumericType) {
            // Well typed, so it can be listed. Vulkan's rules refuse it later.
            return leaf.type;
        }
        boolean fits =
                components <= type.componentCount() && (shape.arrayLength > 0 || leaf.type.innermost() == leaf.type);
        if (!fits || isPartialPosition || (rules.strictSemantics && !suits(leaf, value))) {
            String name = leaf.qualifiers.has(AttributeKind.BUILTIN) ? value.spelling : leaf.semanticSpelling();
            Type wanted = value == SystemValue.INNER_COVERAGE ? NumericType.UINT : type;
            job.diagnostics.report(Problem.SEMANTIC_TYPE, leaf.span, name, leaf.type, wanted);
        }
        return type;
    }

    private static boolean suits(Leaf leaf, SystemValue value) {
        Scalar scalar = leaf.scalar();
        if (value == SystemValue.POSITION) {
            return scalar.stored() == Scalar.FLOAT && leaf.type instanceof NumericType vector && vector.isVector();
        }
        if (value == SystemValue.INNER_COVERAGE) {
            return scalar == Scalar.UINT;
        }
        return !leaf.qualifiers.has(AttributeKind.BUILTIN) || scalar.isFloat() == value.shape.element.scalar.isFloat();
    }

    /** Vulkan has no bools between stages, and no input narrower than its output. */
    private Type storedType(Leaf leaf) {
        NumericType numeric = Trees.numeric(leaf.type.innermost());
        int width = leaf.semantic != null && leaf.side.isInput() ? job.redeclarations.width(stage, leaf.semantic) : 0;
        if (width > numeric.componentCount()) {
            numeric = NumericType.vector(numeric.scalar, width);
        }
        return job.types.withInnermost(leaf.type, numeric.scalar == Scalar.BOOL ? numeric.with(Scalar.UINT) : numeric);
    }

    private void mergeDistances(Storage direction, SystemValue kind) {
        List<Leaf> distances = new ArrayList<>(0);
        for (Leaf leaf : leaves) {
            if (leaf.systemValue == kind && leaf.side.direction() == direction) {
                distances.add(leaf);
            }
        }
        if (distances.isEmpty()) {
            return;
        }
        int length = Distances.pack(job, rules, distances);
        Leaf last = distances.get(distances.size() - 1);
        Leaf namesake = last.owner != null ? last : distances.get(0);
        Variable merged = variable(namesake, kind.builtIn, job.types.array(NumericType.FLOAT, length));
        for (Leaf leaf : distances) {
            leaf.connect(merged);
        }
    }

    private Variable variable(Leaf leaf, int builtIn, Type type) {
        Side side = leaf.side;
        Placement placement = new Placement();
        placement.builtIn = builtIn;
        placement.semantic = leaf.semanticSpelling();
        placement.stream = side.stream();
        placement.perPrimitive = side.rate() == Side.Rate.PRIMITIVE;
        placement.patch = side.rate() == Side.Rate.PATCH && isPerPatch(leaf);
        placement.invariant =
                leaf.systemValue == SystemValue.POSITION && !side.isInput() && leaf.qualifiers.has(Modifier.PRECISE);
        interpolation.describe(leaf, placement);
        String name = rules.namesByPath ? leaf.path : (side.isInput() ? "in.var." : "out.var.") + placement.semantic;
        Type whole = leaf.isArrayed() ? job.types.array(type, side.elements()) : type;
        return add(new Variable(name, whole, side.direction(), leaf.qualifiers, leaf.span), placement);
    }

    private boolean isPerPatch(Leaf leaf) {
        return leaf.systemValue == null
                || leaf.systemValue == SystemValue.TESS_FACTOR
                || leaf.systemValue == SystemValue.INSIDE_TESS_FACTOR
                || (leaf.systemValue == SystemValue.DOMAIN_LOCATION && rules.marksDomainBuiltInsPerPatch);
    }
}
