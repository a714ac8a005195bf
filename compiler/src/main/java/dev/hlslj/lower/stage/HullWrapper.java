package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.arithmetic.BinaryOperator;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.source.Span;
import dev.hlslj.spirv.grammar.BuiltIn;
import dev.hlslj.spirv.grammar.ExecutionMode;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Attribute;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Majority;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The wrapper of a hull shader. Vulkan has one function where HLSL has two: every invocation makes its control point,
 * all wait, and then the first runs the patch constant function.
 */
final class HullWrapper extends PatchWrapper {
    private static final int MOST_CONTROL_POINTS = 32;

    private final int controlPoints;
    private final @Nullable Function patchFunction;
    private @Nullable Port controlPoint;
    private @Nullable Port patchResult;

    HullWrapper(Job job, InterfaceRules rules, Function function, List<Function> functions) {
        super(job, rules, function, Stage.HULL);
        controlPoints = modes.count(modes.require(AttributeKind.OUTPUTCONTROLPOINTS), 0, MOST_CONTROL_POINTS);
        boolean goesWithout = rules.lenientAttributes && !function.qualifiers.has(AttributeKind.PATCHCONSTANTFUNC);
        patchFunction = goesWithout ? null : find(modes.require(AttributeKind.PATCHCONSTANTFUNC), functions);
    }

    private Function find(Attribute name, List<Function> functions) {
        Function found = null;
        for (Function candidate : functions) {
            // Of several overloads the last is meant, as in Direct3D's compilers.
            if (candidate != function && candidate.name.equals(name.text(0))) {
                found = candidate;
            }
        }
        if (found == null) {
            throw job.diagnostics.fatal(Problem.PATCH_FUNCTION_MISSING, name.span(), name.text(0));
        }
        return found;
    }

    @Override
    boolean holdsControlPoints(Variable parameter) {
        return super.holdsControlPoints(parameter) || (parameter.type instanceof ArrayType array && !array.isUnsized());
    }

    @Override
    Side otherInputs() {
        return Side.INPUT;
    }

    @Override
    Side outputSide() {
        return Side.of(Storage.OUTPUT, Side.Rate.VERTEX, controlPoints);
    }

    @Override
    void declareRest() {
        modes.add(ExecutionMode.OutputVertices, controlPoints);
        modes.tessellator();
        invocation();
        if (patchFunction == null) {
            return;
        }
        for (Variable parameter : patchFunction.parameters) {
            if (parameter.isOut()) {
                outputs.put(parameter, signature.declare(parameter, parameter.type, Side.PATCH_OUTPUT));
            } else if (isPatch(parameter, ObjectKind.OUTPUT_PATCH)) {
                requirePatch(parameter, job.types.array(controlPointType(), controlPoints), ObjectKind.OUTPUT_PATCH);
            } else if (sharedPatch(parameter) == null) {
                declareInput(parameter);
            }
        }
        if (patchFunction.returnType != SimpleType.VOID) {
            patchResult = signature.declare(
                    "@patchConstantOutput",
                    patchFunction.returnType,
                    patchFunction.qualifiers,
                    patchFunction.span,
                    Side.PATCH_OUTPUT);
        }
    }

    /** A control point is the entry point's result, or else its first {@code out} parameter. */
    private Type controlPointType() {
        for (Variable parameter : function.parameters) {
            if (parameter.isOut() && function.returnType == SimpleType.VOID) {
                return parameter.type;
            }
        }
        return function.returnType;
    }

    private static boolean isPatch(Variable parameter, ObjectKind kind) {
        return parameter.type instanceof ObjectType object && object.kind == kind;
    }

    private void requirePatch(Variable parameter, ArrayType points, ObjectKind kind) {
        if (pointsType(parameter) != points) {
            Type wanted = job.types.object(kind, points.element, points.length, Majority.INHERITED);
            throw job.diagnostics.fatal(Problem.PATCH_MISMATCH, parameter.span, wanted);
        }
    }

    /** The entry point's own input patch, if a parameter of the patch constant function is the same one. */
    private @Nullable Variable sharedPatch(Variable parameter) {
        if (isPatch(parameter, ObjectKind.INPUT_PATCH)) {
            for (Variable own : function.parameters) {
                if (isPatch(own, ObjectKind.INPUT_PATCH)) {
                    requirePatch(parameter, pointsType(own), ObjectKind.INPUT_PATCH);
                    return own;
                }
            }
        }
        return null;
    }

    private Expr invocation() {
        return Trees.reference(signature.builtInInput("InvocationId", BuiltIn.InvocationId, NumericType.UINT, span));
    }

    @Override
    Expr write(Port port, Expr value) {
        if (controlPoint == null) {
            controlPoint = port;
        }
        return copies.write(port, value, invocation());
    }

    @Override
    void afterCall(List<Stmt> body) {
        if (patchFunction == null) {
            return;
        }
        List<Expr> steps = new ArrayList<>();
        restoreStatics(patchFunction, body, steps);
        List<Expr> values = new ArrayList<>();
        for (Variable parameter : patchFunction.parameters) {
            values.add(patchArgument(parameter, steps));
        }
        Expr call = new Expr.Call(span, patchFunction, values);
        if (patchResult == null) {
            steps.add(call);
        } else {
            Expr result = Trees.temporary(Span.NONE, "@patchConstantResult", call.type);
            steps.add(Trees.assign(span, result, call));
            steps.add(copies.write(patchResult, result, null));
        }
        for (int i = 0; i < values.size(); i++) {
            Port port = outputs.get(patchFunction.parameters.get(i));
            if (port != null) {
                steps.add(copies.write(port, values.get(i), null));
            }
        }
        Expr zero = Expr.Constant.ofInt(span, 0);
        Expr isFirst = new Expr.Binary(span, NumericType.BOOL, BinaryOperator.EQUAL, invocation(), zero);
        body.add(primitive(Intrinsic.PATCH_BARRIER));
        body.add(new Stmt.If(span, Stmt.Hint.NONE, isFirst, new Stmt.Evaluate(Trees.steps(span, steps)), null));
    }

    /** In Direct3D the two functions are separate runs, so each starts with the statics' first values. */
    private void restoreStatics(Function patchConstants, List<Stmt> body, List<Expr> steps) {
        Set<Variable> shared = new GlobalSearch(Storage.STATIC).walk(patchConstants);
        if (!shared.isEmpty()) {
            shared.retainAll(new GlobalSearch(Storage.STATIC).walk(function));
        }
        for (Variable variable : shared) {
            if (!variable.qualifiers.has(Modifier.CONST) && !variable.type.holdsObject()) {
                Expr first = Trees.temporary(Span.NONE, variable.name, variable.type);
                body.add(0, new Stmt.Evaluate(Trees.assign(span, first, Trees.reference(variable))));
                steps.add(Trees.assign(span, Trees.reference(variable), first));
            }
        }
    }

    private Expr patchArgument(Variable parameter, List<Expr> steps) {
        Variable shared = sharedPatch(parameter);
        if (shared != null) {
            return Objects.requireNonNull(arguments.get(shared));
        }
        Port port = inputs.get(parameter);
        if (inputs.getOrDefault(parameter, outputs.get(parameter)) instanceof Leaf leaf
                && !leaf.isArrayed()
                && copies.isPlain(leaf)) {
            outputs.remove(parameter);
            return copies.place(leaf, null);
        }
        Expr argument = Trees.temporary(Span.NONE, parameter.name, parameter.type);
        if (port != null) {
            steps.add(read(parameter, port, argument));
        } else if (controlPoint != null && isPatch(parameter, ObjectKind.OUTPUT_PATCH)) {
            // After the barrier, the outputs hold every invocation's control point.
            steps.add(copies.readVertices(controlPoint, points(argument)));
        }
        return argument;
    }
}
