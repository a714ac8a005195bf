package dev.hlslj.lower.stage;

import dev.hlslj.Stage;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;

/** What the wrappers of hull and domain shaders share: a patch comes in as arrays of its control points. */
abstract class PatchWrapper extends Wrapper {
    PatchWrapper(Job job, InterfaceRules rules, Function function, Stage stage) {
        super(job, rules, function, stage);
    }

    /** Whether a parameter is a patch, or a plain array that stands for one. */
    boolean holdsControlPoints(Variable parameter) {
        return parameter.type instanceof ObjectType object && object.kind.family == ObjectKind.Family.PATCH;
    }

    /** The control points of a patch as an array. */
    final Expr points(Expr patch) {
        return patch.type instanceof ObjectType object
                ? new Expr.Contents(span, job.types.contents(object), patch)
                : patch;
    }

    final ArrayType pointsType(Variable parameter) {
        return (ArrayType) (parameter.type instanceof ObjectType object ? job.types.contents(object) : parameter.type);
    }

    /** The side of an input that is not a patch. */
    abstract Side otherInputs();

    @Override
    final void declareInput(Variable parameter) {
        if (holdsControlPoints(parameter)) {
            ArrayType points = pointsType(parameter);
            Side side = Side.of(Storage.INPUT, Side.Rate.VERTEX, points.length);
            inputs.put(parameter, signature.declare(parameter, points.element, side));
        } else {
            inputs.put(parameter, signature.declare(parameter, parameter.type, otherInputs()));
        }
    }

    @Override
    final Expr read(Variable parameter, Port port, Expr argument) {
        return holdsControlPoints(parameter)
                ? copies.readVertices(port, points(argument))
                : super.read(parameter, port, argument);
    }
}
