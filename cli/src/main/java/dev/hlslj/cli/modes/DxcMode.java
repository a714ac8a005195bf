package dev.hlslj.cli.modes;

import dev.hlslj.Conventions;
import dev.hlslj.DebugInfo;
import dev.hlslj.Stage;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.cli.plan.Output;
import dev.hlslj.cli.plan.Plan;
import dev.hlslj.cli.plan.Task;
import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.dialect.Settings;
import dev.hlslj.pipeline.Input;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** {@code hlslj dxc}. */
final class DxcMode implements Mode {
    /** The first eight are in the order of {@link Stage}. */
    private static final List<String> PROFILES = List.of("vs", "hs", "ds", "gs", "ps", "cs", "as", "ms", "lib");

    @Override
    public FlagTable flags() {
        return DxcFlags.TABLE;
    }

    @Override
    public Plan plan(Arguments arguments, Console console) {
        List<Argument> inputs = arguments.inputs();
        String preprocessed = takeOutputOfOlderForm(arguments, inputs);
        if (inputs.size() > 1) {
            throw CommandFailure.usage("dxc takes one input file, not '"
                    + inputs.get(0).value() + "' and '" + inputs.get(1).value() + "'");
        }
        String file = inputs.get(0).value();
        Task task = new Task(Input.ofFile(file, console.resolve(file)), Conventions.DXC, console);
        for (Argument argument : arguments.all()) {
            configure(task, argument);
        }
        if (preprocessed != null) {
            task.preprocessTo(preprocessed);
        } else if (arguments.has(Meaning.PREPROCESS)) {
            task.preprocessTo(arguments.value(Meaning.PREPROCESSED_FILE, FilenameUtils.removeExtension(file) + ".i"));
        } else {
            chooseOutputs(task, file, arguments);
        }
        if (!task.request.preprocessOnly) {
            checkTogether(arguments, task.settings);
        }
        return Plan.separate(List.of(task));
    }

    /** In {@code dxc -P OUTPUT INPUT}, the file after the flag is no input. Null for every other form. */
    private static @Nullable String takeOutputOfOlderForm(Arguments arguments, List<Argument> inputs) {
        List<Argument> all = arguments.all();
        for (int i = 1; i < all.size() && inputs.size() == 2 && !arguments.has(Meaning.PREPROCESSED_FILE); i++) {
            if (all.get(i - 1).meaning() == Meaning.PREPROCESS && all.get(i).meaning() == Meaning.INPUT) {
                inputs.remove(inputs.get(0).value().equals(all.get(i).value()) ? 0 : 1);
                return all.get(i).value();
            }
        }
        return null;
    }

    private static void configure(Task task, Argument argument) {
        Settings settings = task.settings;
        BindingSettings.Group group = argument.meaning().shifted;
        if (group != null) {
            int space =
                    argument.values().get(1).equalsIgnoreCase("all") ? BindingSettings.ALL_SPACES : argument.number(1);
            settings.bindings.shifts.add(new BindingSettings.Shift(group, space, argument.number(0)));
        }
        switch (argument.meaning()) {
            case STAGE -> profile(argument, settings);
            case ENTRY_POINT -> settings.entryPoint = argument.value();
            case DEFINE -> settings.macros.add(CommonFlags.macro(argument.value(), "1"));
            case LANGUAGE_VERSION -> settings.languageVersion = languageVersion(argument);
            case BIND_REGISTER ->
                settings.bindings.mappings.add(new BindingSettings.Mapping(
                        argument.register(0), argument.number(1), CommonFlags.bindingAndSet(argument, 2)));
            case TARGET -> target(argument, settings);
            case EXTENSION -> settings.allowedExtensions.add(extension(argument));
            case DEBUG_CHOICE -> CommonFlags.raiseDebugInfo(settings, debugInfo(argument));
            case MAX_ID -> settings.maxIdBound = hexadecimal(argument);
            case OPTIMIZER_PASSES -> task.request.namedOptimizerPasses = true;
            default -> CommonFlags.apply(argument, task);
        }
    }

    private static void profile(Argument argument, Settings settings) {
        String[] parts = argument.value().split("_", -1);
        int kind = PROFILES.indexOf(parts[0]);
        if (kind < 0 || parts.length != 3 || !List.of("4", "5", "6").contains(parts[1]) || !isMinorVersion(parts[2])) {
            throw argument.badValue("one of " + String.join(", ", PROFILES) + " with a shader model, such as ps_6_0");
        }
        settings.library = parts[0].equals("lib");
        settings.stage = settings.library ? null : Stage.values()[kind];
        // As in DXC, models before 6.0 count as 6.0.
        settings.shaderModel = parts[1].equals("6") ? 60 + (parts[2].equals("x") ? 9 : Integer.parseInt(parts[2])) : 60;
    }

    private static boolean isMinorVersion(String word) {
        return word.equals("x") || (Argument.isNumber(word) && Integer.parseInt(word) <= 10);
    }

    private static int languageVersion(Argument argument) {
        return argument.value().equals("202x")
                ? Settings.NEXT_LANGUAGE_VERSION
                : CommonFlags.languageVersion(argument, ", or 202x");
    }

    private static void target(Argument argument, Settings settings) {
        String name = argument.value();
        boolean spirv14 = name.equals("vulkan1.1spirv1.4");
        settings.universal = name.equals("universal1.5");
        String vulkan = spirv14 ? "vulkan1.1" : settings.universal ? "vulkan1.2" : name;
        settings.target =
                CommonFlags.vulkan(vulkan, argument, "vulkan1.0 to vulkan1.4, vulkan1.1spirv1.4 or universal1.5");
        settings.spirvVersionOverride = spirv14 ? 0x10400 : 0;
    }

    private static String extension(Argument argument) {
        if (!argument.value().startsWith("SPV_") && !argument.value().equals("KHR")) {
            throw argument.badValue("KHR, or the name of an extension, such as SPV_KHR_multiview");
        }
        return argument.value();
    }

    private static DebugInfo debugInfo(Argument argument) {
        return switch (argument.value()) {
            case "file", "source", "line", "tool" -> DebugInfo.LINES;
            case "vulkan", "rich" -> DebugInfo.RICH;
            case "vulkan-with-source", "vulkan-with-source-test", "rich-with-source" -> DebugInfo.RICH_WITH_SOURCE;
            default ->
                throw argument.badValue(
                        "file, source, line, tool, vulkan, vulkan-with-source, rich or rich-with-source");
        };
    }

    private static int hexadecimal(Argument argument) {
        String digits = argument.value().startsWith("0x") ? argument.value().substring(2) : argument.value();
        try {
            return (int) Math.min(Integer.MAX_VALUE, Integer.toUnsignedLong(Integer.parseUnsignedInt(digits, 16)));
        } catch (NumberFormatException e) {
            throw argument.badValue("a hexadecimal number");
        }
    }

    private static void checkTogether(Arguments arguments, Settings settings) {
        if (!arguments.has(Meaning.SPIRV)) {
            throw CommandFailure.usage("hlslj does not make DXIL; pass -spirv for Vulkan's SPIR-V");
        }
        if (!arguments.has(Meaning.STAGE)) {
            throw CommandFailure.usage("no profile was given; pass -T and one such as ps_6_0");
        }
        if (settings.enable16BitTypes && (settings.shaderModel < 62 || settings.languageVersion < 2018)) {
            throw CommandFailure.usage("'-enable-16bit-types' needs shader model 6.2 and HLSL 2018, or later");
        }
        if (!settings.bindings.shifts.isEmpty() && !settings.bindings.mappings.isEmpty()) {
            throw CommandFailure.usage("'-fvk-bind-register' places every register, so it cannot go with a shift");
        }
        arguments.refuseTogether(Meaning.ROW_MAJOR, Meaning.COLUMN_MAJOR);
        arguments.refuseTogether(Meaning.DIRECT3D_PACKING, Meaning.OPENGL_PACKING, Meaning.SCALAR_PACKING);
        arguments.refuseRepeats(Meaning.OPTIMIZER_PASSES);
    }

    private static void chooseOutputs(Task task, String file, Arguments arguments) {
        if (arguments.has(Meaning.OUTPUT)) {
            task.add(Output.Format.MODULE, arguments.value(Meaning.OUTPUT, ""));
        }
        if (arguments.has(Meaning.DISASSEMBLY)) {
            task.add(Output.Format.DISASSEMBLY, arguments.value(Meaning.DISASSEMBLY, ""));
        }
        if (arguments.has(Meaning.HEADER)) {
            String variable = arguments.value(Meaning.VARIABLE_NAME, "g_" + task.settings.entryPoint);
            task.outputs.add(Output.array(Output.Format.BYTE_ARRAY, arguments.value(Meaning.HEADER, ""), variable));
        }
        boolean compiles = !task.outputs.isEmpty();
        String target = compiles ? task.outputs.get(0).file() : file;
        if (arguments.has(Meaning.DEPFILE) || arguments.has(Meaning.DEPENDENCIES_TOO)) {
            task.outputs.add(Output.depfile(
                    arguments.value(Meaning.DEPFILE, FilenameUtils.removeExtension(file) + ".d"), target));
        } else if (arguments.has(Meaning.DEPENDENCIES_ONLY)) {
            task.outputs.add(Output.depfile(Output.STANDARD_OUTPUT, target));
        }
        task.request.preprocessOnly = !compiles && !task.outputs.isEmpty();
        if (task.outputs.isEmpty()) {
            task.add(Output.Format.DISASSEMBLY, Output.STANDARD_OUTPUT);
        }
    }
}
