package dev.hlslj.lower.resources;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.dialect.Job;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Register;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * DXC's bindings, and hlslj's own. Attributes go first, then registers, and then the rest take the first free
 * bindings in order of declaration. No use matters, so every stage compiled from one source agrees.
 *
 * <p>With {@link BindingSettings#separateRegisterClasses}, a register whose number another class of register has
 * already taken counts among the rest.
 */
final class NumberingByDeclaration {
    private final Job job;
    private final BindingSettings settings;
    private final Slots slots = new Slots();

    /** The resources that lost their register's number, each with the one that has it. */
    private final Map<Resource, Resource> displaced = new HashMap<>();

    NumberingByDeclaration(Job job) {
        this.job = job;
        this.settings = job.settings.bindings;
    }

    void number(List<Resource> resources) {
        for (BindingSettings.Slot heap :
                Arrays.asList(settings.resourceHeap, settings.samplerHeap, settings.counterHeap)) {
            if (heap != null) {
                slots.reserve(heap.set(), heap.binding());
            }
        }
        for (Resource resource : resources) {
            if (resource.leader == resource && resource.isExplicit) {
                explicit(resource);
            }
        }
        for (Resource resource : resources) {
            if (resource.leader == resource && !resource.isExplicit && resource.register != null) {
                registered(resource, resource.register);
            }
        }
        for (Resource resource : resources) {
            if (resource.leader != resource) {
                resource.placement.set = resource.leader.placement.set;
                resource.placement.binding = resource.leader.placement.binding + resource.offset;
            } else if (resource.placement.binding == Placement.NONE) {
                automatic(resource);
            }
        }
    }

    /** Gives the arrays that stand for one descriptor heap their one binding, after all other resources. */
    void numberHeap(List<Resource> views, BindingSettings.@Nullable Slot stated, String option) {
        if (views.isEmpty()) {
            return;
        }
        if (stated == null && !settings.mappings.isEmpty()) {
            Variable heap = views.get(0).variable;
            job.diagnostics.report(Problem.REGISTER_UNMAPPED, heap.span, heap.name, option);
        }
        int set = stated != null ? stated.set() : Math.max(settings.defaultSet, 0);
        int binding = stated != null ? stated.binding() : slots.firstFree(set, 0, 1);
        for (Resource view : views) {
            take(view, set, binding);
        }
    }

    private void explicit(Resource resource) {
        int set = set(resource);
        int binding = resource.placement.declaredBinding;
        Resource holder = slots.holder(set, binding);
        if (settings.separateRegisterClasses && holder != null && !holder.canShareBindingWith(resource)) {
            job.diagnostics
                    .report(
                            Problem.BINDING_CLASH,
                            resource.variable.span,
                            holder.variable,
                            resource.variable,
                            binding,
                            set)
                    .note(holder.variable.span, "the other is declared here");
        }
        take(resource, set, binding);
    }

    private void registered(Resource resource, Register register) {
        int set = set(resource);
        BindingSettings.Slot mapped = Shifts.mapped(settings, register, Math.max(register.space(), 0));
        if (mapped != null) {
            take(resource, mapped.set(), mapped.binding());
            return;
        }
        if (!settings.mappings.isEmpty()) {
            return;
        }
        int binding = register.number() + Shifts.amount(settings, shiftGroup(resource, register), set);
        Resource rival = settings.separateRegisterClasses ? rival(resource, set, binding) : null;
        if (rival == null) {
            take(resource, set, binding);
        } else {
            displaced.put(resource, rival);
        }
    }

    private static BindingSettings.Group shiftGroup(Resource resource, Register register) {
        return switch (register.kind()) {
            case 'b' -> BindingSettings.Group.CONSTANT_BUFFER;
            case 't' -> BindingSettings.Group.TEXTURE;
            case 's' -> BindingSettings.Group.SAMPLER;
            case 'u' -> BindingSettings.Group.UNORDERED_ACCESS;
            default -> resource.registerClass();
        };
    }

    /** The resource that holds a binding and is neither an alias of this one nor its combined partner. */
    private @Nullable Resource rival(Resource resource, int set, int binding) {
        for (int i = 0; i < resource.extent; i++) {
            Resource holder = slots.holder(set, binding + i);
            if (holder == null) {
                continue;
            }
            boolean isAlias = !holder.isExplicit && holder.registerClass() == resource.registerClass();
            boolean isPartner = holder.placement.combined && resource.placement.combined;
            if (!holder.canShareBindingWith(resource) || !(isAlias || isPartner)) {
                return holder;
            }
        }
        return null;
    }

    private void automatic(Resource resource) {
        Variable variable = resource.variable;
        if (!settings.mappings.isEmpty() && resource.counted == null) {
            job.diagnostics.report(Problem.REGISTER_UNMAPPED, variable.span, variable.name, "[[vk::binding]]");
        }
        int set = set(resource);
        int lowest = settings.shiftUnregistered && resource.counted == null
                ? Shifts.amount(settings, resource.registerClass(), set)
                : 0;
        take(resource, set, slots.firstFree(set, lowest, resource.extent));
        Resource rival = displaced.get(resource);
        if (rival != null && resource.placement.used) {
            Placement placement = resource.placement;
            job.diagnostics.report(
                    Problem.BINDING_MOVED,
                    variable.span,
                    variable,
                    placement.binding,
                    set,
                    rival.variable,
                    rival.placement.binding);
        }
    }

    /** A counter is in its buffer's set. */
    private int set(Resource resource) {
        Resource owner = resource.counted == null ? resource : resource.counted.leader;
        return owner.placement.set != Placement.NONE ? owner.placement.set : Shifts.set(settings, owner);
    }

    private void take(Resource resource, int set, int binding) {
        resource.placement.set = set;
        resource.placement.binding = binding;
        slots.take(set, binding, resource.extent, resource);
    }
}
