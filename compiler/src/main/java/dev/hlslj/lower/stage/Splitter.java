package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Placement;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Semantic;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Splits an entry point's parameter or result into leaves, and gives each its semantic. */
final class Splitter {
    private static final int MOST_PARTS = 1 << 16;
    private static final List<Modifier> INTERPOLATIONS = List.of(
            Modifier.LINEAR, Modifier.CENTROID, Modifier.NOINTERPOLATION, Modifier.NOPERSPECTIVE, Modifier.SAMPLE);

    private final Job job;
    private final InterfaceRules rules;
    private final Semantics semantics;
    private final Stage stage;
    private final Side side;
    private final List<Leaf> leaves = new ArrayList<>();
    private int visited;

    /** Inside an array of structs, each member's semantic, which counts up from one element to the next. */
    private @Nullable Map<Field, Run<Semantic>> elementNames;

    /** A semantic or a location on a struct or an array, which counts up over the leaves that take it. */
    private static final class Run<T> {
        final @Nullable T first;
        int taken;

        Run(@Nullable T first) {
            this.first = first;
        }
    }

    /** What a declaration hands down to its parts. */
    private record Origin(
            Qualifiers qualifiers,
            long span,
            Run<Semantic> names,
            Run<Attribute> places,
            @Nullable StructType owner) {}

    Splitter(Job job, InterfaceRules rules, Semantics semantics, Stage stage, Side side) {
        this.job = job;
        this.rules = rules;
        this.semantics = semantics;
        this.stage = stage;
        this.side = side;
    }

    List<Leaf> leaves() {
        return leaves;
    }

    Port split(String name, Type type, Qualifiers qualifiers, long span) {
        Run<Semantic> names = new Run<>(qualifiers.semantic);
        return value(
                name,
                type,
                new Origin(qualifiers, span, names, new Run<>(qualifiers.attribute(AttributeKind.LOCATION)), null));
    }

    private Origin member(Origin outer, StructType owner, Field field) {
        Semantic semantic = field.qualifiers.semantic;
        Attribute location = field.qualifiers.attribute(AttributeKind.LOCATION);
        boolean inherits = semantic == null || (outer.names.first != null && rules.outerSemanticWins);
        return new Origin(
                inherit(outer.qualifiers, field.qualifiers),
                field.span,
                inherits ? outer.names : names(field),
                location == null ? outer.places : new Run<>(location),
                owner);
    }

    private Run<Semantic> names(Field field) {
        Run<Semantic> own = new Run<>(field.qualifiers.semantic);
        Run<Semantic> earlier = elementNames == null ? null : elementNames.putIfAbsent(field, own);
        return earlier != null ? earlier : own;
    }

    private Port elements(String path, ArrayType array, Origin origin) {
        Map<Field, Run<Semantic>> outer = elementNames;
        if (outer == null && rules.strictSemantics) {
            elementNames = new HashMap<>();
        }
        List<Port> parts = new ArrayList<>();
        for (int i = 0; i < array.length; i++) {
            parts.add(value(path + "[" + i + "]", array.element, origin));
        }
        elementNames = outer;
        return new Port.Parts(parts);
    }

    private Port value(String path, Type type, Origin origin) {
        if (++visited > MOST_PARTS || (type instanceof ArrayType && type.componentCount() > MOST_PARTS)) {
            throw job.diagnostics.fatal(Problem.STAGE_VARIABLES_TOO_MANY, origin.span, path, MOST_PARTS);
        }
        if (type instanceof StructType struct) {
            List<Port> parts = new ArrayList<>();
            for (Field field : struct.fields) {
                parts.add(value(
                        field.isBase ? path : path + "." + field.name, field.type, member(origin, struct, field)));
            }
            return new Port.Parts(parts);
        }
        if (!isSplittable(type)) {
            throw job.diagnostics.fatal(Problem.STAGE_VARIABLE_TYPE, origin.span, type);
        }
        Leaf leaf = new Leaf(path, type, origin.qualifiers, origin.span, side);
        leaf.owner = origin.owner;
        leaf.semantic = next(origin.names);
        if (type instanceof ArrayType array && splits(array, leaf)) {
            return elements(path, array, origin);
        }
        if (semantics.isAlwaysFalse(leaf)) {
            return new Port.Absent();
        }
        Attribute location = origin.places.first;
        leaf.statedLocation = location == null ? Placement.NONE : location.integer(0) + origin.places.taken;
        semantics.classify(leaf);
        origin.names.taken += Locations.size(type);
        origin.places.taken += Locations.size(type);
        leaves.add(leaf);
        return leaf;
    }

    private static boolean isSplittable(Type type) {
        if (type instanceof ArrayType array) {
            return !array.isUnsized() && (array.element instanceof StructType || isSplittable(array.element));
        }
        return type.asNumeric() != null;
    }

    private boolean splits(ArrayType array, Leaf whole) {
        if (array.innermost() instanceof StructType) {
            return true;
        }
        boolean linksByElement =
                whole.semantic != null && job.redeclarations.isSplit(stage, side.isInput(), whole.semantic);
        return (linksByElement || (rules.splitsStageArrays && whole.owner != null)) && !semantics.isBuiltIn(whole);
    }

    private static @Nullable Semantic next(Run<Semantic> run) {
        Semantic first = run.first;
        if (first == null || run.taken == 0) {
            return first;
        }
        int index = first.index() + run.taken;
        return new Semantic(
                first.span(), first.spelling().substring(0, first.name().length()) + index, first.name(), index);
    }

    /** A member's qualifiers, with the interpolation of the declaration that holds it unless it states its own. */
    private static Qualifiers inherit(Qualifiers outer, Qualifiers own) {
        Qualifiers result = outer.has(Modifier.PRECISE) ? own.copy().add(Modifier.PRECISE) : own;
        for (int i = 0; i < INTERPOLATIONS.size(); i++) {
            if (own.has(INTERPOLATIONS.get(i))) {
                return result;
            }
        }
        for (int i = 0; i < INTERPOLATIONS.size(); i++) {
            if (outer.has(INTERPOLATIONS.get(i))) {
                result = result.copy().add(INTERPOLATIONS.get(i));
            }
        }
        return result;
    }
}
