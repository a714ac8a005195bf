package dev.hlslj.generate;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;

/** Generates a call: arguments are evaluated from left to right, copied in, and after the call copied back. */
final class Calls {
    private final Generator generator;
    private final ArgumentAliasing aliasing;
    private final IrBuilder builder;
    private final Expressions expressions;

    Calls(Generator generator, Function caller, IrBuilder builder, Expressions expressions) {
        this.aliasing = new ArgumentAliasing(generator, caller);
        this.generator = generator;
        this.builder = builder;
        this.expressions = expressions;
    }

    Instruction call(Expr.Call call) {
        Function callee = call.function;
        Functions.Passing[] passing = generator.functions.usual(callee).passing;
        int count = passing.length;
        Place[] places = new Place[count];
        Place[] sources = new Place[count];
        boolean[] copied = new boolean[count];
        for (int i = 0; i < count; i++) {
            Expr argument = call.arguments.get(i);
            places[i] = passing[i] == Functions.Passing.VALUE
                    ? Place.of(expressions.value(argument))
                    : expressions.places.of(argument);
            copied[i] = passing[i] != Functions.Passing.VALUE && !aliasing.isReferenced(call, i, passing[i], places[i]);
            sources[i] = places[i];
            if (copied[i]
                    && takesValue(callee.parameters.get(i))
                    && ArgumentAliasing.mayChangeLater(call, i, places[i])) {
                sources[i] = Place.of(expressions.memory.load(places[i], argument.type));
            }
        }
        expressions.at(call.span);
        Instruction[] arguments = new Instruction[count];
        for (int i = 0; i < count; i++) {
            if (copied[i]) {
                arguments[i] = copyIn(callee.parameters.get(i), sources[i]);
            } else {
                arguments[i] =
                        passing[i] == Functions.Passing.VALUE ? places[i].base : expressions.memory.pointer(places[i]);
            }
        }
        markScope();
        Instruction result = builder.call(generator.functions.called(callee, arguments), arguments);
        markScope();
        for (int i = 0; i < count; i++) {
            Variable parameter = callee.parameters.get(i);
            if (copied[i] && parameter.isOut() && passing[i] == Functions.Passing.COPY) {
                expressions.memory.storeBack(
                        places[i], expressions.memory.load(Place.at(arguments[i]), parameter.type));
            }
        }
        return result;
    }

    private void markScope() {
        if (generator.debug != null) {
            generator.debug.mark(builder);
        }
    }

    /** Nothing reads a stream's value, so it is not copied in. */
    private static boolean takesValue(Variable parameter) {
        boolean stream = parameter.type instanceof ObjectType object && object.kind.family == ObjectKind.Family.STREAM;
        return parameter.isIn() && !(stream && parameter.isOut());
    }

    private Instruction copyIn(Variable parameter, Place source) {
        Instruction copy = builder.local(generator.types.of(parameter.type));
        copy.name = generator.rules.glslangNames ? "param" : "param.var." + parameter.name;
        copy.flags = Globals.flags(parameter);
        if (takesValue(parameter)) {
            expressions.memory.store(Place.at(copy), expressions.memory.load(source, parameter.type));
        }
        return copy;
    }
}
