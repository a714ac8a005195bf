package dev.hlslj.cli.modes;

import dev.hlslj.Stage;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.cli.flags.StageNames;
import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.dialect.Settings;

/** The flags with which glslang and glslc number resources. Each may begin with the one stage that it is for. */
final class StageBindings {
    private StageBindings() {}

    static void apply(Argument argument, Settings settings) {
        BindingSettings.Group group = argument.meaning().shifted;
        if (group == null && argument.meaning() != Meaning.BIND_REGISTER) {
            return;
        }
        Stage only = argument.values().isEmpty() ? null : StageNames.find(argument.value());
        if (only != null && settings.stage == null) {
            throw CommandFailure.usage("'" + argument.flag() + "' is for one stage, so the shader's must be stated");
        }
        BindingSettings bindings = only == null || only == settings.stage ? settings.bindings : new BindingSettings();
        int first = only == null ? 0 : 1;
        if (group != null) {
            shift(argument, first, group, bindings);
        } else {
            map(argument, first, bindings);
        }
    }

    /** Reads one amount, or pairs of an amount and a set. */
    private static void shift(Argument argument, int first, BindingSettings.Group group, BindingSettings bindings) {
        if (argument.values().size() <= first + 1) {
            bindings.shifts.add(new BindingSettings.Shift(group, BindingSettings.ALL_SPACES, argument.number(first)));
            return;
        }
        for (int i = first; i < argument.values().size(); i += 2) {
            bindings.shifts.add(new BindingSettings.Shift(group, argument.number(i + 1), argument.number(i)));
        }
    }

    /** Reads one set, or triples of a register, a set and a binding. */
    private static void map(Argument argument, int first, BindingSettings bindings) {
        if (argument.values().size() <= first + 1) {
            bindings.defaultSet = argument.number(first);
            return;
        }
        for (int i = first; i < argument.values().size(); i += 3) {
            BindingSettings.Slot slot = new BindingSettings.Slot(argument.number(i + 1), argument.number(i + 2));
            bindings.mappings.add(new BindingSettings.Mapping(argument.register(i), BindingSettings.ALL_SPACES, slot));
        }
    }
}
