package dev.hlslj.check;

import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import java.util.List;

/** An element of a descriptor heap has no type until it is converted to a resource's. */
final class HeapElements {
    private HeapElements() {}

    static Expr untyped(long span, Expr index) {
        return Reporter.isInvalid(index)
                ? index
                : new Expr.IntrinsicCall(span, SimpleType.VOID, Intrinsic.HEAP_ELEMENT, List.of(index));
    }

    static boolean isUntyped(Expr value) {
        return value instanceof Expr.IntrinsicCall call
                && call.intrinsic == Intrinsic.HEAP_ELEMENT
                && call.type == SimpleType.VOID;
    }

    static Expr index(Expr element) {
        return ((Expr.IntrinsicCall) element).arguments.get(0);
    }

    static Expr typed(Expr element, ObjectType type) {
        return new Expr.IntrinsicCall(element.span, type, Intrinsic.HEAP_ELEMENT, List.of(index(element)));
    }
}
