package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The wrapper of a geometry shader: arrays of vertices come in, and streams go out. */
public final class GeometryWrapper extends Wrapper {
    private static final int MOST_VERTICES = 1024;
    private static final int MOST_INSTANCES = 127;

    /** The primitives that a geometry shader can take. */
    private enum Primitive {
        POINT(Modifier.POINT, ExecutionMode.InputPoints, 1),
        LINE(Modifier.LINE, ExecutionMode.InputLines, 2),
        TRIANGLE(Modifier.TRIANGLE, ExecutionMode.Triangles, 3),
        LINE_ADJACENCY(Modifier.LINEADJ, ExecutionMode.InputLinesAdjacency, 4),
        TRIANGLE_ADJACENCY(Modifier.TRIANGLEADJ, ExecutionMode.InputTrianglesAdjacency, 6);

        final Modifier modifier;
        final int mode;
        final int vertices;

        Primitive(Modifier modifier, int mode, int vertices) {
            this.modifier = modifier;
            this.mode = mode;
            this.vertices = vertices;
        }
    }

    private final List<Variable> streams = new ArrayList<>();
    private final Map<Variable, Port> streamPorts = new HashMap<>();
    private final Primitive primitive;

    GeometryWrapper(Job job, InterfaceRules rules, Function function) {
        super(job, rules, function, Stage.GEOMETRY);
        Primitive found = null;
        for (Variable parameter : function.parameters) {
            if (isStream(parameter.type)) {
                streams.add(parameter);
            }
            for (Primitive candidate : Primitive.values()) {
                if (parameter.qualifiers.has(candidate.modifier)) {
                    if (found != null && found != candidate) {
                        throw job.diagnostics.fatal(Problem.PRIMITIVE_MISMATCH, parameter.span);
                    }
                    found = candidate;
                }
            }
        }
        if (found == null) {
            throw modes.missing("a parameter marked 'point', 'line', 'triangle', 'lineadj' or 'triangleadj'");
        }
        primitive = found;
    }

    @Override
    void declareInput(Variable parameter) {
        if (streams.contains(parameter)) {
            return;
        }
        if (!isVertexArray(parameter)) {
            super.declareInput(parameter);
            for (Leaf leaf : signature.leaves()) {
                if (leaf.side.isInput()
                        && !leaf.isArrayed()
                        && (leaf.systemValue == null || leaf.systemValue.isPerVertex())) {
                    throw job.diagnostics.fatal(
                            Problem.PRIMITIVE_SIZE, parameter.span, parameter.name, primitive.vertices);
                }
            }
            return;
        }
        ArrayType array = (ArrayType) parameter.type;
        if (array.length != primitive.vertices && array.element.componentCount() > 0 && rules.strictSemantics) {
            throw job.diagnostics.fatal(Problem.PRIMITIVE_SIZE, parameter.span, parameter.name, primitive.vertices);
        }
        Side side = Side.of(Storage.INPUT, Side.Rate.VERTEX, array.length);
        inputs.put(parameter, signature.declare(parameter, array.element, side));
    }

    private static boolean isVertexArray(Variable parameter) {
        return parameter.type instanceof ArrayType array && !array.isUnsized();
    }

    @Override
    void declareOutput(Variable parameter) {
        if (!streams.contains(parameter)) {
            super.declareOutput(parameter);
        }
    }

    @Override
    void declareRest() {
        if (streams.isEmpty()) {
            throw modes.missing("an 'inout' PointStream, LineStream or TriangleStream");
        }
        ObjectKind topology = ((ObjectType) streams.get(0).type).kind;
        for (Variable stream : streams) {
            ObjectType type = (ObjectType) stream.type;
            if (type.kind != topology) {
                throw job.diagnostics.fatal(Problem.PRIMITIVE_MISMATCH, stream.span);
            }
            int number = streams.size() == 1 ? Placement.NONE : streams.indexOf(stream);
            Side side = new Side(Storage.OUTPUT, Side.Rate.VERTEX, 0, number);
            streamPorts.put(stream, signature.declare(stream, type.element, side));
        }
        modes.add(primitive.mode);
        Attribute instances = function.qualifiers.attribute(AttributeKind.INSTANCE);
        modes.add(ExecutionMode.Invocations, instances == null ? 1 : modes.count(instances, 0, MOST_INSTANCES));
        modes.add(
                switch (topology) {
                    case POINT_STREAM -> ExecutionMode.OutputPoints;
                    case LINE_STREAM -> ExecutionMode.OutputLineStrip;
                    default -> ExecutionMode.OutputTriangleStrip;
                });
        modes.add(
                ExecutionMode.OutputVertices,
                modes.count(modes.require(AttributeKind.MAXVERTEXCOUNT), 0, MOST_VERTICES));
    }

    @Override
    Expr read(Variable parameter, Port port, Expr argument) {
        return isVertexArray(parameter) ? copies.readVertices(port, argument) : super.read(parameter, port, argument);
    }

    public static boolean isStream(Type type) {
        return type instanceof ObjectType object && object.kind.family == ObjectKind.Family.STREAM;
    }

    /** Whether an expression names an entry point's stream, and another stream has the same type. */
    public static boolean isOneOfSeveral(Expr stream, List<Wrapper> wrappers) {
        return ownerOf(stream, wrappers) != null
                && ownerOf(Trees.temporary(stream.span, "unnamed", stream.type), wrappers) == null;
    }

    /** The geometry shader that a stream belongs to, if only one can. */
    public static @Nullable GeometryWrapper ownerOf(Expr stream, List<Wrapper> wrappers) {
        List<GeometryWrapper> owners = new ArrayList<>();
        for (Wrapper wrapper : wrappers) {
            if (wrapper instanceof GeometryWrapper geometry
                    && !geometry.candidates(stream).isEmpty()) {
                if (geometry.streams.contains(Trees.root(stream))) {
                    return geometry;
                }
                owners.add(geometry);
            }
        }
        return owners.size() == 1 && owners.get(0).candidates(stream).size() == 1 ? owners.get(0) : null;
    }

    /** {@code stream.Append(vertex)}, for a vertex that is already lowered. */
    public Expr append(long where, Expr stream, Expr vertex) {
        Variable parameter = candidates(stream).get(0);
        Port port = Objects.requireNonNull(streamPorts.get(parameter));
        Expr stores = new Copies(job, signature, where).write(port, vertex, null);
        return Trees.steps(where, List.of(stores, primitive(where, Intrinsic.EMIT_VERTEX, parameter)));
    }

    /** {@code stream.RestartStrip()}. */
    public Expr restartStrip(long where, Expr stream) {
        return primitive(where, Intrinsic.END_PRIMITIVE, candidates(stream).get(0));
    }

    private Expr primitive(long where, Intrinsic intrinsic, Variable stream) {
        List<Expr> number =
                streams.size() == 1 ? List.of() : List.of(Expr.Constant.ofUint(where, streams.indexOf(stream)));
        return new Expr.IntrinsicCall(where, SimpleType.VOID, intrinsic, number);
    }

    /** The entry point's streams that an expression may be: by name, or in another function by its type. */
    private List<Variable> candidates(Expr stream) {
        Variable root = Trees.root(stream);
        if (root != null && streams.contains(root)) {
            return List.of(root);
        }
        List<Variable> alike = new ArrayList<>();
        for (Variable candidate : streams) {
            if (candidate.type == stream.type) {
                alike.add(candidate);
            }
        }
        return alike;
    }
}
