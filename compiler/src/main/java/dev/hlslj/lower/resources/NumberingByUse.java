package dev.hlslj.lower.resources;

import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.tree.Placement;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * glslang's bindings. A stated binding is shifted by its group's amount. On request, each used resource without one
 * then takes the first free binding from that amount up; every other resource is at binding 0.
 */
final class NumberingByUse {
    private final BindingSettings settings;
    private final Map<BindingSettings.Group, Slots> slots = new EnumMap<>(BindingSettings.Group.class);

    NumberingByUse(BindingSettings settings) {
        this.settings = settings;
    }

    void number(List<Resource> resources) {
        for (Resource resource : resources) {
            Placement placement = resource.placement;
            BindingSettings.Slot mapped = Shifts.mapped(settings, resource.register, Shifts.set(settings, resource));
            if (mapped != null) {
                placement.declaredSet = mapped.set();
                placement.declaredBinding = mapped.binding() + resource.offset;
            }
            placement.set = Shifts.set(settings, resource);
            placement.binding = 0;
            if (resource.hasDeclaredBinding()) {
                take(resource, placement.declaredBinding + shift(resource));
            }
        }
        if (settings.autoMap) {
            // Resources that state a set go first.
            numberUsed(resources, true);
            numberUsed(resources, false);
        }
    }

    private void numberUsed(List<Resource> resources, boolean statingSet) {
        for (Resource resource : resources) {
            Placement placement = resource.placement;
            if (placement.used
                    && !resource.hasDeclaredBinding()
                    && (placement.declaredSet != Placement.NONE) == statingSet) {
                take(resource, slots(resource).firstFree(placement.set, shift(resource), 1));
            }
        }
    }

    private void take(Resource resource, int binding) {
        resource.placement.binding = binding;
        slots(resource).take(resource.placement.set, binding, 1, resource);
    }

    private int shift(Resource resource) {
        return Shifts.amount(settings, group(resource), resource.placement.set);
    }

    private BindingSettings.Group group(Resource resource) {
        return settings.groupByRegisterClass
                ? resource.registerClass()
                : DescriptorKinds.descriptorGroup(resource.kind);
    }

    private Slots slots(Resource resource) {
        BindingSettings.Group group = settings.countPerGroup ? group(resource) : BindingSettings.Group.TEXTURE;
        Slots known = slots.get(group);
        if (known == null) {
            known = new Slots();
            slots.put(group, known);
        }
        return known;
    }
}
