package dev.hlslj.lower.resources;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ObjectKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Looks over the bindings once all are given. */
final class BindingChecks {
    private BindingChecks() {}

    /** Warns of used resources that no one descriptor can serve, and pairs each combined texture with its sampler. */
    static void check(Job job, List<Resource> resources) {
        Map<Long, Resource> used = new HashMap<>();
        for (Resource resource : resources) {
            Placement placement = resource.placement;
            if (placement.binding < 0 || placement.declaredBinding < Placement.NONE) {
                // A shift or an array's length has carried the sum past the largest int.
                job.diagnostics.report(
                        Problem.BINDING_TOO_LARGE, resource.variable.span, resource.variable, Integer.MAX_VALUE);
            }
            if (placement.used && resource.kind.dimension == ObjectKind.Dimension.SUBPASS) {
                checkSubpassInput(job, resource);
            }
            if (placement.combined && !job.settings.bindings.autoSampledTextures) {
                requirePartner(job, resource, resources);
            }
            Resource first =
                    placement.used ? used.putIfAbsent(Slots.key(placement.set, placement.binding), resource) : null;
            if (first != null && !isMeant(first, resource) && !job.diagnostics.hasErrors()) {
                job.diagnostics.report(
                        Problem.BINDING_SHARED,
                        resource.variable.span,
                        first.variable,
                        resource.variable,
                        placement.binding,
                        placement.set);
            }
        }
    }

    private static void checkSubpassInput(Job job, Resource input) {
        Stage stage = job.settings.stage;
        if (stage != null && stage != Stage.PIXEL) {
            job.diagnostics.report(Problem.SUBPASS_INPUT_STAGE, input.variable.span, input.variable);
        } else if (input.placement.attachmentIndex == Placement.NONE) {
            job.diagnostics.report(Problem.ATTACHMENT_INDEX_MISSING, input.variable.span, input.variable);
        }
    }

    private static boolean isMeant(Resource first, Resource second) {
        return first.hasDeclaredBinding() && second.hasDeclaredBinding() && first.canShareBindingWith(second);
    }

    private static void requirePartner(Job job, Resource resource, List<Resource> resources) {
        boolean isSampler = resource.kind.family == ObjectKind.Family.SAMPLER;
        for (Resource other : resources) {
            Placement placement = other.placement;
            if (placement.combined
                    && placement.set == resource.placement.set
                    && placement.binding == resource.placement.binding
                    && (other.kind.family == ObjectKind.Family.SAMPLER) != isSampler) {
                return;
            }
        }
        Variable variable = resource.variable;
        job.diagnostics.report(
                Problem.COMBINED_PARTNER_MISSING, variable.span, variable, isSampler ? "texture" : "sampler");
    }
}
