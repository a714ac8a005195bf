package dev.hlslj.generate;

import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.spirv.grammar.StorageClass;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.SideEffects;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import java.util.List;

/** Generates a call: arguments are evaluated from left to right, copied in, and after the call copied back. */
final class Calls {
    private final Generator generator;
    private final Function caller;
    private final IrBuilder builder;
    private final Expressions expressions;

    Calls(Generator generator, Function caller, IrBuilder builder, Expressions expressions) {
        this.caller = caller;
        this.generator = generator;
        this.builder = builder;
        this.expressions = expressions;
    }

    Instruction call(Expr.Call call) {
        Function callee = call.function();
        Functions.Passing[] passing = generator.functions.usual(callee).passing;
        int count = passing.length;
        Place[] places = new Place[count];
        Place[] sources = new Place[count];
        boolean[] copied = new boolean[count];
        for (int i = 0; i < count; i++) {
            Expr argument = call.arguments().get(i);
            places[i] = passing[i] == Functions.Passing.VALUE
                    ? Place.of(expressions.value(argument))
                    : expressions.places.of(argument);
            copied[i] = passing[i] != Functions.Passing.VALUE && !isReferenced(call, i, passing[i], places[i]);
            sources[i] = places[i];
            if (copied[i] && takesValue(callee.parameters.get(i)) && mayChangeLater(call, i, places[i])) {
                sources[i] = Place.of(expressions.memory.load(places[i], argument.type()));
            }
        }
        expressions.at(call.span());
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

    /** Whether the callee gets the address of the argument itself. */
    private boolean isReferenced(Expr.Call call, int index, Functions.Passing passing, Place place) {
        if (!place.inMemory
                || place.row != null
                || place.bitField != null
                || (place.swizzle != null && place.swizzle.length > 1)) {
            return false;
        }
        Function callee = call.function();
        if (passing == Functions.Passing.REFERENCE) {
            return !(index == 0
                    && callee.hasThis
                    && isReadOnly(call.arguments().get(0), place)
                    && generator.functions.mayChangeObject(callee));
        }
        Variable parameter = callee.parameters.get(index);
        if (!parameter.isOut()) {
            return generator.rules.unchangedVariablesAreValues && staysUnchanged(call, index, place);
        }
        if (place.isPrivate() || place.isIn(StorageClass.Input) || parameter.type.holdsObject()) {
            return false;
        }
        return generator.sharedMemory.synchronizes(callee)
                || (generator.rules.sharedArgumentsByReference
                        && !isAliased(call, index)
                        && !isReachedOtherwise(call, index));
    }

    /** Whether the callee may read or write a shared argument without going through its parameter. */
    private boolean isReachedOtherwise(Expr.Call call, int index) {
        Expr argument = call.arguments().get(index);
        Variable root = ChangedVariables.owner(argument);
        if (root == null) {
            Variable buffer = Trees.root(argument);
            boolean named = buffer != null
                    && buffer.storage == Storage.UNIFORM
                    && buffer.type.innermost() instanceof ObjectType object
                    && object.kind.writable;
            return generator.sharedMemory.mayReach(call.function(), named ? buffer : null);
        }
        if (caller.hasThis && root == caller.parameters.get(0)) {
            return true;
        }
        // A reference that is passed on was looked at by the first call, for all that it leads to.
        return root.storage == Storage.GROUPSHARED && generator.sharedMemory.mayReach(call.function(), root);
    }

    /** Whether nothing can store to an array or a large struct during the call, so that it needs no copy. */
    private boolean staysUnchanged(Expr.Call call, int index, Place place) {
        Function callee = call.function();
        Variable parameter = callee.parameters.get(index);
        if (parameter.type.holdsObject()
                || parameter.qualifiers.has(Modifier.PRECISE)
                || callee.qualifiers.has(AttributeKind.NOINLINE)
                || callee.qualifiers.has(Modifier.EXPORT)
                || generator.functions.changedBy(callee).contains(parameter)) {
            return false;
        }
        if (place.isIn(StorageClass.Function)) {
            return !(callee.hasThis && generator.functions.mayChangeObject(callee))
                    && !mayChangeLater(call, index, place);
        }
        return isReadOnly(call.arguments().get(index), place);
    }

    /** Whether the argument is in a read-only buffer, as far as this function can see. */
    private boolean isReadOnly(Expr argument, Place place) {
        for (Expr part = argument; part != null; part = Trees.base(part)) {
            if (part instanceof Expr.Contents contents
                    && contents.object().type() instanceof ObjectType object
                    && object.kind.family != ObjectKind.Family.PATCH) {
                return object.kind.isBuffer() && !object.kind.writable;
            }
        }
        return place.isIn(StorageClass.Input) || isUnchangedParameter(argument, place);
    }

    /** An {@code in} parameter that is outside the function's own memory was passed on because it cannot change. */
    private boolean isUnchangedParameter(Expr argument, Place place) {
        Variable root = Trees.root(argument);
        boolean isThis = caller.hasThis && root == caller.parameters.get(0);
        return root != null && root.storage == Storage.PARAMETER && !root.isOut() && !isThis && !place.isPrivate();
    }

    /** Whether another argument that the callee can write to may be the same memory. */
    private static boolean isAliased(Expr.Call call, int index) {
        Variable root = Trees.root(call.arguments().get(index));
        for (int i = 0; i < call.arguments().size(); i++) {
            boolean written = call.function().parameters.get(i).isOut() || (i == 0 && call.function().hasThis);
            Expr other = call.arguments().get(i);
            boolean bothInBuffers = ChangedVariables.owner(other) == null
                    && ChangedVariables.owner(call.arguments().get(index)) == null;
            if (i != index && written && (bothInBuffers || Trees.root(other) == root)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a later argument may store to this one, which then has to be read now. */
    private static boolean mayChangeLater(Expr.Call call, int index, Place place) {
        if (!place.inMemory) {
            return false;
        }
        boolean ownVariable = place.isIn(StorageClass.Function);
        List<Expr> later = call.arguments().subList(index + 1, call.arguments().size());
        return (ownVariable ? SideEffects.ON_LOCALS : SideEffects.ANYWHERE).searchAll(later);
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
