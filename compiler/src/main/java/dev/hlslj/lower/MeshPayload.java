package dev.hlslj.lower;

import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the groupshared variable that an amplification shader hands to its mesh shaders, so that it can be declared as
 * the payload and needs no copy. Vulkan allows an entry point one payload, so where it hands on several, all are copied.
 */
final class MeshPayload extends TreeSearch {
    private final Set<Function> reached = new HashSet<>();
    private final Deque<Function> waiting = new ArrayDeque<>();
    private @Nullable Variable payload;

    private MeshPayload() {}

    static @Nullable Variable of(Function entryPoint) {
        MeshPayload search = new MeshPayload();
        search.waiting.add(entryPoint);
        while (!search.waiting.isEmpty()) {
            if (search.search(search.waiting.remove().body)) {
                return null;
            }
        }
        return search.payload;
    }

    @Override
    public Boolean call(Expr.Call call) {
        if (reached.add(call.function)) {
            waiting.add(call.function);
        }
        return super.call(call);
    }

    /** Answers whether the call hands on anything but the one variable. */
    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        if (call.intrinsic == Intrinsic.DISPATCH_MESH) {
            if (!(call.arguments.get(call.arguments.size() - 1) instanceof Expr.Reference given)
                    || given.variable.storage != Storage.GROUPSHARED
                    || (payload != null && payload != given.variable)) {
                return true;
            }
            payload = given.variable;
        }
        return super.intrinsicCall(call);
    }
}
