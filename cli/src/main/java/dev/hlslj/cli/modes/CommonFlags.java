package dev.hlslj.cli.modes;

import dev.hlslj.BufferPacking;
import dev.hlslj.DebugInfo;
import dev.hlslj.TargetEnvironment;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.plan.Task;
import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.dialect.Settings;
import dev.hlslj.pipeline.PhaseTimes;
import dev.hlslj.pipeline.Request;
import dev.hlslj.types.Majority;

/** Applies the flags that mean the same in every mode that has them. */
final class CommonFlags {
    private CommonFlags() {}

    /** Leaves alone the flags that a mode reads for itself. */
    static void apply(Argument argument, Task task) {
        applyToSource(argument, task.request);
        applyToBindings(argument, task.settings.bindings);
        applyToInterface(argument, task.settings);
        applyToCode(argument, task.settings);
        applyToMessages(argument, task);
    }

    /** Reads {@code NAME} or {@code NAME=VALUE}. */
    static Settings.Macro macro(String definition, String defaultValue) {
        int equalsSign = definition.indexOf('=');
        String name = equalsSign < 0 ? definition : definition.substring(0, equalsSign);
        if (name.isEmpty() || definition.indexOf('\n') >= 0) {
            throw CommandFailure.usage("'" + definition + "' defines no macro; write NAME or NAME=VALUE, on one line");
        }
        return new Settings.Macro(name, equalsSign < 0 ? defaultValue : definition.substring(equalsSign + 1));
    }

    /** The Vulkan version that a name such as {@code vulkan1.2} stands for. Any other is a fault of the flag that gave it. */
    static TargetEnvironment vulkan(String name, Argument flag, String choices) {
        int minor = minorVersion(name, "vulkan1.");
        if (minor < 0 || minor >= TargetEnvironment.values().length) {
            throw flag.badValue(choices);
        }
        return TargetEnvironment.values()[minor];
    }

    static int languageVersion(Argument year, String furtherChoices) {
        if (!Argument.isNumber(year.value()) || !Settings.LANGUAGE_VERSIONS.contains(year.number(0))) {
            throw year.badValue("one of " + Settings.LANGUAGE_VERSIONS + furtherChoices);
        }
        return year.number(0);
    }

    /** The header's word for a name such as {@code spirv1.4}, or 0. */
    static int spirvVersion(String name, String prefix) {
        int minor = minorVersion(name, prefix + "1.");
        return minor < 0 || minor > 6 ? 0 : 0x10000 | minor << 8;
    }

    private static int minorVersion(String name, String prefix) {
        return name.startsWith(prefix) && name.length() == prefix.length() + 1
                ? name.charAt(prefix.length()) - '0'
                : -1;
    }

    private static void applyToSource(Argument argument, Request request) {
        Settings settings = request.settings;
        switch (argument.meaning()) {
            case UNDEFINE -> settings.macros.add(new Settings.Macro(argument.value(), null));
            case INCLUDE_FOLDER -> request.includeFolders.add(argument.value());
            case PREAMBLE -> settings.preamble += argument.value() + "\n";
            case FORCED_INCLUDE -> settings.preamble += "#include \"" + argument.value() + "\"\n";
            case ENABLE_16_BIT_TYPES -> settings.enable16BitTypes = true;
            case DIRECT3D_9 -> settings.direct3D9 = true;
            case ROW_MAJOR -> settings.majority = Majority.ROW_MAJOR;
            case COLUMN_MAJOR -> settings.majority = Majority.COLUMN_MAJOR;
            default -> {}
        }
    }

    private static void applyToBindings(Argument argument, BindingSettings bindings) {
        switch (argument.meaning()) {
            case SHIFT_UNREGISTERED -> bindings.shiftUnregistered = true;
            case BIND_GLOBALS -> bindings.globals = bindingAndSet(argument, 0);
            case BIND_RESOURCE_HEAP -> bindings.resourceHeap = bindingAndSet(argument, 0);
            case BIND_SAMPLER_HEAP -> bindings.samplerHeap = bindingAndSet(argument, 0);
            case BIND_COUNTER_HEAP -> bindings.counterHeap = bindingAndSet(argument, 0);
            case DEFAULT_SET -> bindings.defaultSet = argument.number(0);
            case AUTO_MAP_BINDINGS -> bindings.autoMap = true;
            case GROUP_BY_REGISTER_CLASS -> bindings.groupByRegisterClass = true;
            case COUNT_PER_GROUP -> bindings.countPerGroup = true;
            case FLATTEN_ARRAYS -> bindings.flattenArrays = true;
            case AUTO_SAMPLED_TEXTURES -> bindings.autoSampledTextures = true;
            case NAME_GLOBALS -> {
                bindings.globalsName = argument.value();
                bindings.globals = new BindingSettings.Slot(argument.number(1), argument.number(2));
            }
            default -> {}
        }
    }

    /** DXC's flags give the binding first. */
    static BindingSettings.Slot bindingAndSet(Argument argument, int first) {
        int binding = argument.number(first);
        return new BindingSettings.Slot(argument.number(first + 1), binding);
    }

    private static void applyToInterface(Argument argument, Settings settings) {
        switch (argument.meaning()) {
            case DIRECT3D_PACKING -> settings.packing = BufferPacking.DIRECT3D;
            case OPENGL_PACKING -> settings.packing = BufferPacking.OPENGL;
            case SCALAR_PACKING -> settings.packing = BufferPacking.SCALAR;
            case LOCATION_ORDER -> settings.locationsInAlphabeticalOrder = argument.choice("decl", "alpha") == 1;
            case INVERT_Y -> settings.invertY = true;
            case RECIPROCAL_POSITION_W -> settings.reciprocalPositionW = true;
            case SUBTRACT_BASE_VERTEX -> settings.subtractBaseVertex = true;
            case SUBTRACT_BASE_INSTANCE -> settings.subtractBaseInstance = true;
            case UNKNOWN_IMAGE_FORMAT -> settings.unknownImageFormat = true;
            case REFLECTION_DECORATIONS -> settings.reflectionDecorations = true;
            case KEEP_STAGE_VARIABLES -> settings.keepUnusedStageVariables = true;
            case KEEP_RESOURCES -> settings.keepUnusedResources = true;
            case MODULE_ENTRY_POINT -> settings.renamedEntryPoint = argument.value();
            default -> {}
        }
    }

    private static void applyToCode(Argument argument, Settings settings) {
        switch (argument.meaning()) {
            case OPTIMIZE -> settings.optimization = Settings.Optimization.FULL;
            case OPTIMIZE_NOTHING -> settings.optimization = Settings.Optimization.NONE;
            case DEBUG_LINES -> raiseDebugInfo(settings, DebugInfo.LINES);
            case DEBUG_RICH -> raiseDebugInfo(settings, DebugInfo.RICH);
            case DEBUG_RICH_WITH_SOURCE -> raiseDebugInfo(settings, DebugInfo.RICH_WITH_SOURCE);
            case STRIP -> settings.debugInfo = DebugInfo.STRIPPED;
            case KEEP_UNCALLED -> settings.keepUncalledFunctions = true;
            case VULKAN_MEMORY_MODEL -> settings.vulkanMemoryModel = true;
            case MAXIMAL_RECONVERGENCE -> settings.maximalReconvergence = true;
            case NAN_CLAMP -> settings.nanClamp = true;
            case FINITE_MATH -> settings.finiteMathOnly = true;
            case FULL_MATH -> settings.finiteMathOnly = false;
            case STRICT_FLOATS -> settings.strictFloats = true;
            case DENORMALS ->
                settings.denormals = Settings.Denormals.values()[argument.choice("any", "preserve", "ftz")];
            case DISCARD_IS_TERMINATE -> settings.discardIsTerminate = true;
            case LEGACY_RAW_MATRIX_ORDER -> settings.legacyRawMatrixOrder = true;
            default -> {}
        }
    }

    static void raiseDebugInfo(Settings settings, DebugInfo least) {
        if (settings.debugInfo.compareTo(least) < 0) {
            settings.debugInfo = least;
        }
    }

    private static void applyToMessages(Argument argument, Task task) {
        switch (argument.meaning()) {
            case NO_WARNINGS -> task.settings.suppressWarnings = true;
            case WARNINGS_AS_ERRORS -> task.settings.warningsAsErrors = true;
            case WARNING -> applyWarning(argument.value(), task.settings);
            case MESSAGE_FILE -> task.messageFile = argument.value();
            case TIME_REPORT -> task.request.times = new PhaseTimes();
            default -> {}
        }
    }

    /**
     * Applies what follows {@code -W}: {@code error}, {@code NAME}, {@code no-NAME}, {@code error=NAME} or
     * {@code no-error=NAME}.
     *
     * @return the name of the warning, or empty for all of them
     */
    static String applyWarning(String option, Settings settings) {
        boolean on = !option.startsWith("no-");
        String name = on ? option : option.substring("no-".length());
        if (name.equals("error")) {
            settings.warningsAsErrors = on;
            return "";
        }
        if (name.startsWith("error=")) {
            name = name.substring("error=".length());
            (on ? settings.warningsMadeErrors : settings.warningsKeptWarnings).add(name);
            (on ? settings.warningsKeptWarnings : settings.warningsMadeErrors).remove(name);
        } else if (!on) {
            settings.disabledWarnings.add(name);
        }
        if (on) {
            settings.disabledWarnings.remove(name);
        }
        return name;
    }
}
