package dev.hlslj.generate;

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

/** Decides where an argument's address can stand in for the copy that HLSL promises, because nothing can tell. */
final class ArgumentAliasing {
    private final Generator generator;
    private final Function caller;

    ArgumentAliasing(Generator generator, Function caller) {
        this.generator = generator;
        this.caller = caller;
    }

    /** Whether the callee gets the address of the argument itself. */
    boolean isReferenced(Expr.Call call, int index, Functions.Passing passing, Place place) {
        if (!place.inMemory
                || place.row != null
                || place.bitField != null
                || (place.swizzle != null && place.swizzle.length > 1)) {
            return false;
        }
        Function callee = call.function;
        if (passing == Functions.Passing.REFERENCE) {
            return !(index == 0
                    && callee.hasThis
                    && isReadOnly(call.arguments.get(0), place)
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
        Expr argument = call.arguments.get(index);
        Variable root = ChangedVariables.owner(argument);
        if (root == null) {
            Variable buffer = Trees.root(argument);
            boolean named = buffer != null
                    && buffer.storage == Storage.UNIFORM
                    && buffer.type.innermost() instanceof ObjectType object
                    && object.kind.writable;
            return generator.sharedMemory.mayReach(call.function, named ? buffer : null);
        }
        if (caller.hasThis && root == caller.parameters.get(0)) {
            return true;
        }
        // A reference that is passed on was looked at by the first call, for all that it leads to.
        return root.storage == Storage.GROUPSHARED && generator.sharedMemory.mayReach(call.function, root);
    }

    /** Whether nothing can store to an array or a large struct during the call, so that it needs no copy. */
    private boolean staysUnchanged(Expr.Call call, int index, Place place) {
        Function callee = call.function;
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
        return isReadOnly(call.arguments.get(index), place);
    }

    /** Whether the argument is in a read-only buffer, as far as this function can see. */
    private boolean isReadOnly(Expr argument, Place place) {
        for (Expr part = argument; part != null; part = Trees.base(part)) {
            if (part instanceof Expr.Contents contents
                    && contents.object.type instanceof ObjectType object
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
        Variable root = Trees.root(call.arguments.get(index));
        for (int i = 0; i < call.arguments.size(); i++) {
            boolean written = call.function.parameters.get(i).isOut() || (i == 0 && call.function.hasThis);
            Expr other = call.arguments.get(i);
            boolean bothInBuffers =
                    ChangedVariables.owner(other) == null && ChangedVariables.owner(call.arguments.get(index)) == null;
            if (i != index && written && (bothInBuffers || Trees.root(other) == root)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a later argument may store to this one, which then has to be read now. */
    static boolean mayChangeLater(Expr.Call call, int index, Place place) {
        if (!place.inMemory) {
            return false;
        }
        boolean ownVariable = place.isIn(StorageClass.Function);
        List<Expr> later = call.arguments.subList(index + 1, call.arguments.size());
        return (ownVariable ? SideEffects.ON_LOCALS : SideEffects.ANYWHERE).searchAll(later);
    }
}
