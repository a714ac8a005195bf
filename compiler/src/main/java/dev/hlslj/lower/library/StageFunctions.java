package dev.hlslj.lower.library;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.dialect.LibraryRules;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.Scope;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;

/** The functions that read or write a stage's variables, and ray queries. */
final class StageFunctions {
    /** The bits of an int that a snapped offset ignores. */
    private static final int SPARE_BITS = 28;

    private final Job job;
    private final LibraryRules rules;
    private final Surroundings surroundings;

    /** The variables through which payloads and attributes are passed: one for each type and storage. */
    private final List<Variable> carriers = new ArrayList<>(0);

    StageFunctions(Job job, LibraryRules rules, Surroundings surroundings) {
        this.job = job;
        this.rules = rules;
        this.surroundings = surroundings;
    }

    Expr builtIn(Call call) {
        return oriented(call, surroundings.builtIn(call.intrinsic.code, asStored(call.type), call.out.span));
    }

    /** SPIR-V's transforms are four columns of three, which HLSL calls four rows. */
    private static Type asStored(Type type) {
        return type instanceof NumericType numeric && numeric.isMatrix()
                ? NumericType.matrix(Scalar.FLOAT, 4, 3)
                : type;
    }

    private static Expr oriented(Call call, Expr stored) {
        return stored.type == call.type ? stored : call.out.call(Intrinsic.TRANSPOSE, call.type, stored);
    }

    static Expr query(Call call) {
        Expansion e = call.out;
        return switch (call.intrinsic) {
            case TRACE_RAY_INLINE -> e.giving(initializeQuery(call));
            case NON_OPAQUE -> e.not(call.kept());
            case COMMIT_PROCEDURAL -> call.kept();
            default -> oriented(call, e.call(call.intrinsic, asStored(call.type), call.argument(0)));
        };
    }

    private static Expr initializeQuery(Call call) {
        Expansion e = call.out;
        Expr flags = e.binary(BinaryOperator.BIT_OR, call.argument(2), e.ofUint(call.object().count));
        List<Expr> arguments = new ArrayList<>(List.of(call.argument(0), call.argument(1), flags, call.argument(3)));
        addRay(e, call.shared(4), arguments);
        return new Expr.IntrinsicCall(e.span, call.type, call.intrinsic, arguments);
    }

    private static void addRay(Expansion e, Expr ray, List<Expr> arguments) {
        for (int i = 0; i < ((StructType) ray.type).fields.size(); i++) {
            arguments.add(new Expr.Member(e.span, ray, i));
        }
    }

    Expr function(Call call) {
        Expansion e = call.out;
        return switch (call.intrinsic) {
            case HEAP_ELEMENT ->
                Trees.element(e.span, surroundings.descriptorHeap((ObjectType) call.type, e.span), call.argument(0));
            case AT_CENTROID, CENTROID, AT_SAMPLE, AT_OFFSET -> interpolate(call);
            case AT_VERTEX -> atVertex(call, call.argument(0));
            case IS_HELPER_LANE -> isHelperLane(call);
            case READ_CLOCK -> readClock(call);
            case DISPATCH_MESH -> dispatchMesh(call);
            case TRACE_RAY, CALL_SHADER -> invoke(call);
            case REPORT_HIT -> reportHit(call);
            default -> throw new IllegalArgumentException(call.intrinsic + " is lowered with its entry point");
        };
    }

    /** The primitive takes the input's value, which the passes trace back to its variable. */
    private Expr interpolate(Call call) {
        Expansion e = call.out;
        NumericType type = call.numericType();
        if (type.scalar.bits == 16) {
            job.diagnostics.report(Problem.INTERPOLATED_HALF, e.span, call.intrinsic.spelling);
        }
        Expr value = call.argument(0);
        return switch (call.intrinsic) {
            case AT_SAMPLE -> e.apply(call.intrinsic, value, call.argument(1));
            case AT_OFFSET -> e.apply(call.intrinsic, value, pixelOffset(e, call.argument(1)));
            default -> e.apply(call.intrinsic, value);
        };
    }

    /** The low four bits of each component are a signed number of sixteenths of a pixel. */
    private static Expr pixelOffset(Expansion e, Expr snapped) {
        if (snapped instanceof Expr.Constant constant) {
            long[] pixels = new long[2];
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = Scalar.FLOAT.fromDouble(((int) constant.components[i] << SPARE_BITS >> SPARE_BITS) / 16.0);
            }
            return new Expr.Constant(e.span, Expansion.type(snapped).with(Scalar.FLOAT), pixels);
        }
        Expr spare = e.ofInt(SPARE_BITS);
        Expr extended =
                e.binary(BinaryOperator.SHIFT_RIGHT, e.binary(BinaryOperator.SHIFT_LEFT, snapped, spare), spare);
        Expr sixteenths = Trees.convert(extended, Scalar.FLOAT);
        return e.binary(BinaryOperator.MULTIPLY, sixteenths, e.scalar(sixteenths, 1.0 / 16));
    }

    /** What picks or converts the parts of an input is applied to its value at the vertex. */
    private Expr atVertex(Call call, Expr value) {
        Expansion e = call.out;
        if (value instanceof Expr.Convert convert) {
            return new Expr.Convert(e.span, convert.type, atVertex(call, convert.operand));
        }
        Expr corners = mayBePixel() ? surroundings.vertexInputs(value) : null;
        if (corners != null) {
            return Trees.element(e.span, corners, call.argument(1));
        }
        Expr base = Trees.base(value);
        if (base != null && !(value instanceof Expr.Member)) {
            return Trees.withBase(value, atVertex(call, base));
        }
        job.diagnostics.report(Problem.NOT_A_PIXEL_INPUT, call.checked(0).span, call.intrinsic.spelling);
        return value;
    }

    private boolean mayBePixel() {
        return surroundings.stage() == null || surroundings.stage() == Stage.PIXEL;
    }

    private Expr isHelperLane(Call call) {
        if (!mayBePixel()) {
            return Expr.Constant.filled(call.out.span, NumericType.BOOL, 0);
        }
        return rules.helperLaneIsBuiltIn
                ? surroundings.builtIn(BuiltIn.HelperInvocation, call.type, call.out.span)
                : call.kept();
    }

    private Expr readClock(Call call) {
        long scope = ((Expr.Constant) call.checked(0)).components[0];
        if (scope != Scope.Device && scope != Scope.Subgroup) {
            job.diagnostics.report(Problem.CLOCK_SCOPE, call.checked(0).span);
        }
        return call.kept();
    }

    private Expr dispatchMesh(Call call) {
        Expansion e = call.out;
        Expr[] operands = {call.shared(0), call.shared(1), call.shared(2), call.argument(3)};
        e.step(e.call(Intrinsic.GROUP_MEMORY_SYNC, SimpleType.VOID));
        if (!(operands[3] instanceof Expr.Reference payload && payload.variable.storage == Storage.TASK_PAYLOAD)) {
            operands[3] = carry(e, operands[3], "payload", Storage.TASK_PAYLOAD);
        }
        e.step(e.call(Intrinsic.EMIT_MESH_TASKS, SimpleType.VOID, operands));
        return e.done();
    }

    /** Runs another shader, with the last argument copied in and out. */
    private Expr invoke(Call call) {
        Expansion e = call.out;
        int last = call.count() - 1;
        boolean traces = call.intrinsic == Intrinsic.TRACE_RAY;
        List<Expr> arguments = new ArrayList<>();
        for (int i = 0; i < last; i++) {
            if (traces && i == last - 1) {
                addRay(e, call.shared(i), arguments);
            } else {
                arguments.add(call.shared(i));
            }
        }
        Expr place = call.shared(last);
        Expr carrier = traces
                ? carry(e, place, "payload", Storage.RAY_PAYLOAD)
                : carry(e, place, "callableData", Storage.CALLABLE_DATA);
        arguments.add(carrier);
        e.step(new Expr.IntrinsicCall(e.span, call.type, call.intrinsic, arguments));
        e.step(e.assign(place, carrier));
        return e.done();
    }

    private Expr reportHit(Call call) {
        Expansion e = call.out;
        Expr report = e.call(call.intrinsic, call.type, call.shared(0), call.shared(1));
        carry(e, call.argument(2), "attributes", Storage.HIT_ATTRIBUTE);
        return e.giving(report);
    }

    /** Copies a value into the variable that another shader sees, and gives that variable. */
    private Expr carry(Expansion e, Expr value, String name, Storage storage) {
        Variable found = null;
        for (Variable carrier : carriers) {
            if (carrier.type == value.type && carrier.storage == storage) {
                found = carrier;
            }
        }
        if (found == null) {
            found = surroundings.global(name, value.type, storage);
            carriers.add(found);
        }
        Expr variable = new Expr.Reference(e.span, found);
        e.step(e.assign(variable, value));
        return variable;
    }
}
