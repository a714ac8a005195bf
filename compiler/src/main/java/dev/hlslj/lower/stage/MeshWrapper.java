package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The wrapper of a mesh shader. A whole group of threads writes its outputs, so they cannot be copies: each access to
 * one is rewritten where it stands.
 */
public final class MeshWrapper extends Wrapper {
    private static final List<Modifier> ROLES = List.of(Modifier.VERTICES, Modifier.PRIMITIVES, Modifier.INDICES);
    private static final int[] TOPOLOGIES = {
        ExecutionMode.OutputPoints, ExecutionMode.OutputLinesEXT, ExecutionMode.OutputTrianglesEXT
    };
    private static final int[] INDEX_BUILT_INS = {
        BuiltIn.PrimitivePointIndicesEXT, BuiltIn.PrimitiveLineIndicesEXT, BuiltIn.PrimitiveTriangleIndicesEXT
    };

    private final Set<Modifier> roles = EnumSet.noneOf(Modifier.class);
    private final int topology;
    private int vertices;
    private int primitives;

    /** One element of an output array, or a member of one, that has a port of its own. */
    private record Selection(Port port, Expr element) {}

    MeshWrapper(Job job, InterfaceRules rules, Function function) {
        super(job, rules, function, Stage.MESH);
        topology = modes.choice(modes.require(AttributeKind.OUTPUTTOPOLOGY), "point", "line", "triangle");
    }

    private static @Nullable Modifier role(Variable parameter) {
        for (int i = 0; i < ROLES.size(); i++) {
            if (parameter.qualifiers.has(ROLES.get(i))) {
                return ROLES.get(i);
            }
        }
        return null;
    }

    @Override
    boolean isPassed(Variable parameter) {
        return super.isPassed(parameter) && role(parameter) == null;
    }

    @Override
    void declareInput(Variable parameter) {
        if (parameter.qualifiers.has(Modifier.PAYLOAD)) {
            alias(parameter, Storage.TASK_PAYLOAD);
        } else if (role(parameter) == null) {
            super.declareInput(parameter);
        } else if (!parameter.isOut()) {
            throw refuse(parameter.span, "vertices, indices and primitives are 'out' arrays");
        }
    }

    @Override
    void declareOutput(Variable parameter) {
        Modifier role = role(parameter);
        if (role == null || !roles.add(role) || !(parameter.type instanceof ArrayType array) || array.isUnsized()) {
            throw refuse(parameter.span, "its outputs are one array each of 'vertices', 'indices' and 'primitives'");
        }
        if (role == Modifier.VERTICES) {
            vertices = array.length;
        } else if (primitives != 0 && primitives != array.length) {
            throw refuse(parameter.span, "'indices' and 'primitives' must be of one length");
        } else {
            primitives = array.length;
        }
        Side side = Side.of(
                Storage.OUTPUT, role == Modifier.PRIMITIVES ? Side.Rate.PRIMITIVE : Side.Rate.VERTEX, array.length);
        outputs.put(
                parameter,
                role == Modifier.INDICES
                        ? indices(parameter, array, side)
                        : signature.declare(parameter, array.element, side));
    }

    private Port indices(Variable parameter, ArrayType array, Side side) {
        NumericType corners = NumericType.of(Scalar.UINT, topology + 1);
        if (!(array.element instanceof NumericType stated) || stated.with(Scalar.UINT) != corners) {
            throw refuse(parameter.span, "with this topology each index is a '" + corners + "'");
        }
        Placement placement = new Placement();
        placement.builtIn = INDEX_BUILT_INS[topology];
        Type type = job.types.array(corners, array.length);
        Leaf leaf = new Leaf(parameter.name, stated, parameter.qualifiers, parameter.span, side);
        leaf.connect(signature.add(
                new Variable(parameter.name, type, Storage.OUTPUT, new Qualifiers(), parameter.span), placement));
        return leaf;
    }

    @Override
    void declareRest() {
        modes.threadGroup();
        modes.add(TOPOLOGIES[topology]);
        modes.add(ExecutionMode.OutputVertices, Math.max(vertices, 1));
        modes.add(ExecutionMode.OutputPrimitivesEXT, Math.max(primitives, 1));
    }

    /** Whether a place lies in one of the output arrays. */
    public boolean isOutput(Expr place) {
        return outputs.containsKey(Trees.root(place));
    }

    /** Whether an expression is an element of an output array, or a member of one, that {@link #load} takes whole. */
    public boolean isWhole(Expr place) {
        return select(place) != null;
    }

    /** The stage variable's element that is the very same memory as a whole output, if there is one. */
    public @Nullable Expr direct(Expr whole) {
        Selection selection = Objects.requireNonNull(select(whole));
        return selection.port instanceof Leaf leaf && copies.isPlain(leaf)
                ? Trees.element(whole.span, Trees.reference(leaf.variable()), selection.element)
                : null;
    }

    /** Fills {@code target} from a whole output, whose subscript can be repeated. */
    public Expr load(Expr whole, Expr target) {
        Selection selection = Objects.requireNonNull(select(whole));
        return new Copies(job, signature, whole.span).read(selection.port, target, selection.element);
    }

    /** Stores to a whole output or to a part of it, without reading the rest: Vulkan forbids that. */
    public Expr store(Expr whole, Expr part, Expr value) {
        Selection selection = Objects.requireNonNull(select(whole));
        Copies stores = new Copies(job, signature, part.span);
        if (isWhole(part)) {
            return stores.write(selection.port, value, selection.element);
        }
        return selection.port instanceof Leaf leaf
                ? stores.writeComponents(leaf, selection.element, positions(part), value)
                : storeToChosen(part, value);
    }

    /** Each element of an array that was split has variables of its own, so a run-time subscript takes a branch. */
    private Expr storeToChosen(Expr part, Expr value) {
        Expr step = part;
        while (!isWhole(Objects.requireNonNull(Trees.base(step)))) {
            step = Objects.requireNonNull(Trees.base(step));
        }
        Expr.Index chosen = (Expr.Index) step;
        long span = part.span;
        List<Expr> branches = new ArrayList<>();
        for (int i = 0; i < ((ArrayType) chosen.base.type).length; i++) {
            Expr isChosen = Copies.isEqual(Trees.convert(chosen.index, Scalar.UINT), i);
            Expr store = Trees.assign(span, withWhole(part, Trees.element(span, chosen.base, i)), value);
            branches.add(new Expr.Conditional(span, value.type, isChosen, store, value, true));
        }
        return Trees.steps(span, branches);
    }

    /** The same part of another element, in place of the one that a run-time subscript chooses. */
    private Expr withWhole(Expr part, Expr element) {
        Expr base = Objects.requireNonNull(Trees.base(part));
        return isWhole(base) ? element : Trees.withBase(part, withWhole(base, element));
    }

    /** Where among the components of its whole output each component of a place is. */
    private List<Expr> positions(Expr place) {
        long span = place.span;
        List<Expr> positions = new ArrayList<>();
        if (place instanceof Expr.Swizzle swizzle) {
            List<Expr> all = positions(swizzle.base);
            for (int component : swizzle.components) {
                positions.add(all.get(component));
            }
            return positions;
        }
        int count = place.type.componentCount();
        Expr first = Expr.Constant.ofUint(span, 0);
        if (!isWhole(place) && place instanceof Expr.Index index) {
            List<Expr> all = positions(index.base);
            long known = Trees.constantIndex(index);
            if (known >= 0 && (known + 1) * count <= all.size()) {
                return all.subList((int) known * count, (int) (known + 1) * count);
            }
            if (index.base instanceof Expr.Swizzle) {
                throw refuse(span, "a swizzle of this output needs a constant subscript");
            }
            Expr offset = Copies.arithmetic(Trees.convert(index.index, Scalar.UINT), BinaryOperator.MULTIPLY, count);
            first = new Expr.Binary(span, NumericType.UINT, BinaryOperator.ADD, all.get(0), offset);
        }
        for (int i = 0; i < count; i++) {
            positions.add(Copies.arithmetic(first, BinaryOperator.ADD, i));
        }
        return positions;
    }

    private @Nullable Selection select(Expr place) {
        if (place instanceof Expr.Index index && index.base instanceof Expr.Reference array) {
            Port port = outputs.get(array.variable);
            return port == null ? null : new Selection(port, index.index);
        }
        Expr base = Trees.base(place);
        Selection outer = base == null ? null : select(base);
        Port port = outer == null ? null : part(outer.port, place);
        return outer == null || port == null ? null : new Selection(port, outer.element);
    }
}
