package dev.hlslj.lower;

import dev.hlslj.intrinsics.Intrinsic;
import dev.hlslj.lower.stage.GlobalSearch;
import dev.hlslj.lower.stage.Wrapper;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the groupshared variable that an amplification shader hands to its mesh shaders, so that it can be declared as
 * the payload and needs no copy. Vulkan allows an entry point one payload, so where it hands on several, all are copied.
 * So is one that another entry point also names.
 */
final class MeshPayload extends GlobalSearch {
    private @Nullable Variable payload;
    private boolean handsOnOthers;

    private MeshPayload() {
        super(Storage.GROUPSHARED);
    }

    static @Nullable Variable of(Wrapper amplification, List<Wrapper> all) {
        MeshPayload own = new MeshPayload();
        own.walk(amplification.function);
        GlobalSearch others = new GlobalSearch(Storage.GROUPSHARED);
        for (Wrapper wrapper : all) {
            if (wrapper != amplification && others.walk(wrapper.function).contains(own.payload)) {
                return null;
            }
        }
        return own.handsOnOthers ? null : own.payload;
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
