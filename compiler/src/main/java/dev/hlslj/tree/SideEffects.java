package dev.hlslj.tree;

import dev.hlslj.types.ObjectType;

/** Finds whether evaluating an expression may change a variable, and so whether its order matters. */
public final class SideEffects extends TreeSearch {
    /** Looks for what may change any memory. */
    public static final SideEffects ANYWHERE = new SideEffects(false);

    /** Looks for what may change a variable of the current function, which a callee reaches only as an argument. */
    public static final SideEffects ON_LOCALS = new SideEffects(true);

    private final boolean localsOnly;

    private SideEffects(boolean localsOnly) {
        this.localsOnly = localsOnly;
    }

    @Override
    public Boolean unary(Expr.Unary unary) {
        return unary.operator.writes() || super.unary(unary);
    }

    @Override
    public Boolean assign(Expr.Assign assign) {
        return true;
    }

    @Override
    public Boolean call(Expr.Call call) {
        if (!localsOnly || call.function.hasThis) {
            return true;
        }
        for (Variable parameter : call.function.parameters) {
            if (parameter.isOut()) {
                return true;
            }
        }
        return super.call(call);
    }

    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        for (int i = 0; i < call.arguments.size(); i++) {
            if (call.intrinsic.writes(i)) {
                return true;
            }
        }
        return (!localsOnly && isOnWritableResource(call)) || super.intrinsicCall(call);
    }

    private static boolean isOnWritableResource(Expr.IntrinsicCall call) {
        return !call.arguments.isEmpty()
                && call.arguments.get(0).type instanceof ObjectType object
                && object.kind.writable;
    }
}
