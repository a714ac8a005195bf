package dev.hlslj.tree;

import dev.hlslj.dialect.Job;
import dev.hlslj.types.BufferLayout;
import dev.hlslj.types.Majority;
import dev.hlslj.types.ObjectType;
import org.jspecify.annotations.Nullable;

/** How a buffer is packed. Its variable, where that is known, may ask for another way than its type's. */
public final class Buffers {
    private Buffers() {}

    public static BufferLayout.Rule rule(Job job, @Nullable Variable variable, ObjectType buffer) {
        BufferLayout.Rule stated = variable == null || variable.placement == null ? null : variable.placement.layout;
        return stated != null ? stated : job.layouts.rule(buffer.kind);
    }

    public static BufferLayout layout(Job job, @Nullable Variable variable, ObjectType buffer) {
        return job.layouts.layout(rule(job, variable, buffer));
    }

    /** The order of those matrices in a buffer that state none. */
    public static Majority majority(Job job, @Nullable Variable variable, ObjectType buffer) {
        Majority declared = variable == null ? Majority.INHERITED : variable.qualifiers.majority;
        return buffer.majority.or(declared).or(job.settings.majority);
    }
}
