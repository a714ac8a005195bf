package dev.hlslj.lower;

import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.lower.stage.Wrapper;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.TreeSearch;
import dev.hlslj.tree.Variable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the groupshared variable that an amplification shader hands to its mesh shaders, so that it can be declared as
 * the payload and needs no copy. Vulkan allows an entry point one payload, so where it hands on several, all are copied.
 * So is one that another entry point also names.
 */
final class MeshPayload extends TreeSearch {
    private final Set<Function> reached = new HashSet<>();
    private final Deque<Function> waiting = new ArrayDeque<>();
    private final Set<Variable> named = new HashSet<>();
    private @Nullable Variable payload;
    private boolean handsOnOthers;

    private MeshPayload() {}

    static @Nullable Variable of(Wrapper amplification, List<Wrapper> all) {
        MeshPayload own = new MeshPayload();
        own.walk(amplification.function);
        MeshPayload others = new MeshPayload();
        for (Wrapper wrapper : all) {
            if (wrapper != amplification && wrapper.stage().hasThreadGroups()) {
                others.walk(wrapper.function);
            }
        }
        return own.handsOnOthers || others.named.contains(own.payload) ? null : own.payload;
    }

    private void walk(Function entryPoint) {
        waiting.add(entryPoint);
        while (!waiting.isEmpty()) {
            search(waiting.remove().body);
        }
    }

    @Override
    public Boolean reference(Expr.Reference reference) {
        if (reference.variable.storage == Storage.GROUPSHARED) {
            named.add(reference.variable);
        }
        return false;
    }

    @Override
    public Boolean call(Expr.Call call) {
        if (reached.add(call.function)) {
            waiting.add(call.function);
        }
        return super.call(call);
    }

    @Override
    public Boolean intrinsicCall(Expr.IntrinsicCall call) {
        if (call.intrinsic == Intrinsic.DISPATCH_MESH) {
            if (call.arguments.get(call.arguments.size() - 1) instanceof Expr.Reference given
                    && given.variable.storage == Storage.GROUPSHARED
                    && (payload == null || payload == given.variable)) {
                payload = given.variable;
            } else {
                handsOnOthers = true;
            }
        }
        return super.intrinsicCall(call);
    }
}
