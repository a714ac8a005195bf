package dev.hlslj.lower.resources;

import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.tree.Placement;
import dev.hlslj.types.Register;
import org.jspecify.annotations.Nullable;

/** Looks up what a job's options do to a binding. */
final class Shifts {
    private Shifts() {}

    /** What is added to the bindings of a group in a space. The last option wins, but one for the space comes first. */
    static int amount(BindingSettings settings, BindingSettings.Group group, int space) {
        BindingSettings.Shift chosen = null;
        for (BindingSettings.Shift shift : settings.shifts) {
            boolean isDefault =
                    shift.space() == BindingSettings.ALL_SPACES && (chosen == null || chosen.space() != space);
            if (shift.group() == group && (shift.space() == space || isDefault)) {
                chosen = shift;
            }
        }
        return chosen == null ? 0 : chosen.amount();
    }

    /** Where the options put a register, if they name it. */
    static BindingSettings.@Nullable Slot mapped(BindingSettings settings, @Nullable Register register, int space) {
        if (register == null) {
            return null;
        }
        for (BindingSettings.Mapping mapping : settings.mappings) {
            boolean inSpace = mapping.space() == BindingSettings.ALL_SPACES || mapping.space() == space;
            if (inSpace && mapping.register().equals(register.kind() + Integer.toString(register.number()))) {
                return mapping.slot();
            }
        }
        return null;
    }

    /** The set that a resource is in, unless an option maps its register elsewhere. */
    static int set(BindingSettings settings, Resource resource) {
        int declared = resource.placement.declaredSet;
        return declared != Placement.NONE ? declared : Math.max(settings.defaultSet, 0);
    }
}
