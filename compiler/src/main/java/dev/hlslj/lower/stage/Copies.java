package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.arithmetic.UnaryOperator;
import dev.hlslj.dialect.Job;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the assignments that move values between the user's variables and stage variables. */
final class Copies {
    private final Job job;
    private final Signature signature;
    private final long span;

    Copies(Job job, Signature signature, long span) {
        this.job = job;
        this.signature = signature;
        this.span = span;
    }

    /** Fills {@code target} from its stage variables, or from the element {@code vertex} of each. */
    Expr read(Port port, Expr target, @Nullable Expr vertex) {
        List<Expr> steps = new ArrayList<>();
        walk(port, target, vertex, true, steps);
        return port instanceof Leaf && steps.size() == 1 ? steps.get(0) : Trees.steps(span, steps);
    }

    /** Fills an array or a patch that has an element for each vertex. */
    Expr readVertices(Port port, Expr target) {
        if (port instanceof Leaf leaf && leaf.variable().type == target.type && isPlain(leaf)) {
            return Trees.assign(span, target, Trees.reference(leaf.variable()));
        }
        List<Expr> steps = new ArrayList<>();
        for (int i = 0; i < ((ArrayType) target.type).length; i++) {
            Expr element = Trees.element(span, target, i);
            Expr vertex = Expr.Constant.ofInt(span, i);
            if (port instanceof Leaf leaf && leaf.isDistance()) {
                copyComponents(leaf, element, place(leaf, vertex), true, steps);
            } else {
                walk(port, element, vertex, true, steps);
            }
        }
        return Trees.steps(span, steps);
    }

    /** Stores {@code value}, which is evaluated once, to its stage variables. */
    Expr write(Port port, Expr value, @Nullable Expr vertex) {
        List<Expr> steps = new ArrayList<>();
        Expr source = value;
        if (!(value instanceof Expr.Reference) && !readsOnce(port)) {
            source = Trees.temporary(span, "flattenTemp", value.type);
            steps.add(Trees.assign(span, source, value));
        }
        walk(port, source, vertex, false, steps);
        return port instanceof Leaf && steps.size() == 1 ? steps.get(0) : Trees.steps(span, steps);
    }

    /** Stores each component of {@code value} to the component of a leaf that {@code positions} names for it. */
    Expr writeComponents(Leaf leaf, Expr vertex, List<Expr> positions, Expr value) {
        List<Expr> values = new ArrayList<>();
        Trees.addScalars(span, value, values);
        List<Expr> steps = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            Expr position = positions.get(i);
            Expr component = values.get(i);
            if (flipsY(leaf)) {
                Expr negated = new Expr.Unary(span, component.type, UnaryOperator.NEGATE, component);
                component = new Expr.Conditional(span, component.type, isEqual(position, 1), negated, component, false);
            }
            convert(
                    componentAt(place(leaf, vertex), arithmetic(position, BinaryOperator.ADD, leaf.firstDistance)),
                    component,
                    steps);
        }
        return Trees.steps(span, steps);
    }

    private Expr componentAt(Expr value, Expr position) {
        if (value.type instanceof NumericType numeric && numeric.isScalar()) {
            return value;
        }
        int size = Trees.element(span, value, 0).type.componentCount();
        Expr element = Trees.element(span, value, arithmetic(position, BinaryOperator.DIVIDE, size));
        return componentAt(element, arithmetic(position, BinaryOperator.REMAINDER, size));
    }

    /** An unsigned value and a number under an operator, folded where the value is a constant. */
    static Expr arithmetic(Expr value, BinaryOperator operator, int number) {
        if (value instanceof Expr.Constant constant) {
            return Expr.Constant.ofUint(value.span, (int) operator.apply(Scalar.UINT, constant.components[0], number));
        }
        return new Expr.Binary(value.span, NumericType.UINT, operator, value, Expr.Constant.ofUint(value.span, number));
    }

    static Expr isEqual(Expr unsigned, int number) {
        long span = unsigned.span;
        return new Expr.Binary(
                span, NumericType.BOOL, BinaryOperator.EQUAL, unsigned, Expr.Constant.ofUint(span, number));
    }

    /** The stage variable of a leaf, or one element of it. */
    Expr place(Leaf leaf, @Nullable Expr vertex) {
        Expr variable = Trees.reference(leaf.variable());
        return vertex != null && leaf.isArrayed() ? Trees.element(span, variable, vertex) : variable;
    }

    /** Whether a leaf and its variable hold the very same value. */
    boolean isPlain(Leaf leaf) {
        Type stored = leaf.variable().type;
        Type element = leaf.isArrayed() ? ((ArrayType) stored).element : stored;
        return element == leaf.type && !leaf.isDistance() && !flipsY(leaf) && !invertsW(leaf) && base(leaf) < 0;
    }

    private boolean readsOnce(Port port) {
        if (port instanceof Port.Parts split) {
            return split.parts().size() == 1 && readsOnce(split.parts().get(0));
        }
        Leaf leaf = (Leaf) port;
        return isPlain(leaf) || !isByComponent(leaf) || leaf.type.componentCount() == 1;
    }

    private void walk(Port port, Expr user, @Nullable Expr vertex, boolean reads, List<Expr> steps) {
        if (port instanceof Leaf leaf) {
            leaf(leaf, user, place(leaf, vertex), reads, steps);
            return;
        }
        if (port instanceof Port.Absent) {
            steps.add(Trees.assign(span, user, Expr.Constant.filled(span, Trees.numeric(user.type), 0)));
            return;
        }
        List<Port> parts = ((Port.Parts) port).parts();
        for (int i = 0; i < parts.size(); i++) {
            Expr part = user.type instanceof StructType ? new Expr.Member(span, user, i) : Trees.element(span, user, i);
            walk(parts.get(i), part, vertex, reads, steps);
        }
    }

    private void leaf(Leaf leaf, Expr user, Expr stage, boolean reads, List<Expr> steps) {
        if (leaf.isDistance()) {
            List<Expr> own = new ArrayList<>();
            copyComponents(leaf, user, stage, reads, own);
            steps.add(Trees.steps(Span.NONE, own));
        } else if (isByComponent(leaf)) {
            copyComponents(leaf, user, stage, reads, steps);
        } else if (reads) {
            convert(user, invertsW(leaf) ? withReciprocalW(stage) : lessBase(leaf, stage), steps);
        } else if (flipsY(leaf)) {
            steps.add(flipped(stage, user));
        } else {
            convert(stage, user, steps);
        }
    }

    private static boolean isByComponent(Leaf leaf) {
        boolean isBuiltInArray = leaf.systemValue != null && leaf.systemValue.shape.arrayLength > 0;
        boolean isConverted = leaf.scalar() == Scalar.BOOL || leaf.type.innermost() instanceof EnumType;
        return isBuiltInArray || (leaf.type instanceof ArrayType && isConverted);
    }

    private void convert(Expr target, Expr value, List<Expr> steps) {
        boolean same = target.type == value.type;
        steps.add(Trees.assign(span, target, same ? value : Trees.convert(at(value), Trees.numeric(target.type))));
    }

    /** Gives a conversion the wrapper's line, where its operand has none. */
    private Expr at(Expr value) {
        return value instanceof Expr.Reference reference ? new Expr.Reference(span, reference.variable) : value;
    }

    private void copyComponents(Leaf leaf, Expr user, Expr stage, boolean reads, List<Expr> steps) {
        List<Expr> users = new ArrayList<>();
        List<Expr> stages = new ArrayList<>();
        Trees.addScalars(span, user, users);
        Trees.addScalars(span, stage, stages);
        for (int i = 0; i < users.size(); i++) {
            Expr component = stages.get(leaf.firstDistance + i);
            convert(reads ? users.get(i) : component, reads ? component : users.get(i), steps);
        }
        // A distance that nothing writes would clip at random; zero clips nothing.
        for (int i = 0; i < leaf.spareDistances && !reads; i++) {
            Expr spare = stages.get(leaf.firstDistance + users.size() + i);
            convert(spare, Expr.Constant.filled(span, NumericType.FLOAT, 0), steps);
        }
    }

    private boolean flipsY(Leaf leaf) {
        return job.settings.invertY
                && leaf.systemValue == SystemValue.POSITION
                && !leaf.side.isInput()
                && signature.stage != Stage.HULL
                && leaf.type.componentCount() == 4;
    }

    private boolean invertsW(Leaf leaf) {
        return job.settings.reciprocalPositionW && leaf.systemValue == SystemValue.FRAG_COORD;
    }

    /** The built-in that Vulkan adds to an index and Direct3D does not, if it is to be taken off; or -1. */
    private int base(Leaf leaf) {
        if (leaf.systemValue == SystemValue.VERTEX_ID && job.settings.subtractBaseVertex) {
            return BuiltIn.BaseVertex;
        }
        return leaf.systemValue == SystemValue.INSTANCE_ID && job.settings.subtractBaseInstance
                ? BuiltIn.BaseInstance
                : -1;
    }

    private Expr lessBase(Leaf leaf, Expr input) {
        if (base(leaf) >= 0) {
            Expr base = Trees.reference(signature.builtInInput("base", base(leaf), input.type, leaf.span));
            Expr converted = Trees.convert(base, Trees.numeric(input.type));
            return new Expr.Binary(span, input.type, BinaryOperator.SUBTRACT, input, converted);
        }
        return input;
    }

    private Expr withReciprocalW(Expr position) {
        Expr xyz = new Expr.Swizzle(span, NumericType.vector(Scalar.FLOAT, 3), position, new int[] {0, 1, 2});
        Expr one = Expr.Constant.filled(span, NumericType.FLOAT, 1);
        Expr w = new Expr.Binary(span, NumericType.FLOAT, BinaryOperator.DIVIDE, one, Trees.element(span, position, 3));
        return new Expr.Construct(span, position.type, List.of(xyz, w));
    }

    private Expr flipped(Expr stage, Expr user) {
        Expr position = Trees.temporary(span, "@position", stage.type);
        Expr y = Trees.element(span, position, 1);
        List<Expr> steps = new ArrayList<>();
        convert(position, user, steps);
        steps.add(Trees.assign(span, y, new Expr.Unary(span, y.type, UnaryOperator.NEGATE, y)));
        steps.add(Trees.assign(span, stage, position));
        return Trees.steps(span, steps);
    }
}
