package dev.hlslj.cli.modes;

import dev.hlslj.DebugInfo;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.dialect.Settings;
import java.util.List;

/** The options that glslang records beside debug information, in its words and its order. */
final class GlslangProcesses {
    private GlslangProcesses() {}

    static void record(Arguments arguments, Settings settings) {
        if (settings.debugInfo.compareTo(DebugInfo.LINES) < 0) {
            return;
        }
        List<String> processes = settings.processes;
        String renamed = settings.renamedEntryPoint;
        processes.add("entry-point " + (renamed != null ? renamed : settings.entryPoint));
        for (Argument argument : arguments.all()) {
            switch (argument.meaning()) {
                case DEFINE -> processes.add("define-macro " + argument.value());
                case UNDEFINE -> processes.add("undef-macro " + argument.value());
                case PREAMBLE -> processes.add("preamble-text" + argument.value());
                default -> {}
            }
        }
        recordBindings(arguments, settings);
        addIf(settings.invertY, "invert-y", settings);
        addIf(settings.reciprocalPositionW, "dx-position-w", settings);
        processes.add("client vulkan100");
        int spirvMinor = settings.spirvVersion() >> 8 & 0xFF;
        addIf(spirvMinor > 0, "target-env spirv1." + spirvMinor, settings);
        processes.add("target-env vulkan1." + settings.target.ordinal());
        addIf(renamed != null, "source-entrypoint " + settings.entryPoint, settings);
        addIf(settings.keepUncalledFunctions, "keep-uncalled", settings);
        processes.add("hlsl-offsets");
    }

    private static void recordBindings(Arguments arguments, Settings settings) {
        BindingSettings bindings = settings.bindings;
        recordShifts("sampler", BindingSettings.Group.SAMPLER, settings);
        recordShifts("texture", BindingSettings.Group.TEXTURE, settings);
        recordShifts("image", BindingSettings.Group.IMAGE, settings);
        recordShifts("ubo", BindingSettings.Group.CONSTANT_BUFFER, settings);
        recordShifts("ssbo", BindingSettings.Group.STORAGE_BUFFER, settings);
        recordShifts("uav", BindingSettings.Group.UNORDERED_ACCESS, settings);
        recordShifts("combined-sampler", BindingSettings.Group.COMBINED_SAMPLER, settings);
        recordShifts("as", BindingSettings.Group.ACCELERATION_STRUCTURE, settings);
        addIf(settings.unknownImageFormat, "no-storage-format", settings);
        StringBuilder places = new StringBuilder(bindings.defaultSet < 0 ? "" : " " + bindings.defaultSet);
        for (BindingSettings.Mapping mapping : bindings.mappings) {
            places.append(" " + mapping.register() + " " + mapping.slot().set() + " "
                    + mapping.slot().binding());
        }
        addIf(!places.isEmpty(), "resource-set-binding" + places, settings);
        addIf(bindings.autoMap, "auto-map-bindings", settings);
        addIf(arguments.has(Meaning.AUTO_MAP_LOCATIONS), "auto-map-locations", settings);
        addIf(bindings.countPerGroup, "bindings-per-resource-type", settings);
        addIf(bindings.flattenArrays, "flatten-uniform-arrays", settings);
        addIf(bindings.groupByRegisterClass, "hlsl-iomap", settings);
    }

    private static void recordShifts(String kind, BindingSettings.Group group, Settings settings) {
        int first = settings.processes.size();
        for (BindingSettings.Shift shift : settings.bindings.shifts) {
            if (shift.group() == group && shift.amount() != 0) {
                String process = "shift-" + kind + "-binding " + shift.amount();
                if (shift.space() == BindingSettings.ALL_SPACES) {
                    settings.processes.add(first, process);
                } else {
                    settings.processes.add(process + " " + shift.space());
                }
            }
        }
    }

    private static void addIf(boolean condition, String process, Settings settings) {
        if (condition) {
            settings.processes.add(process);
        }
    }
}
