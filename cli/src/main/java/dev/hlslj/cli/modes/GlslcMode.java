package dev.hlslj.cli.modes;

import dev.hlslj.Conventions;
import dev.hlslj.DebugInfo;
import dev.hlslj.TargetEnvironment;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.cli.flags.StageNames;
import dev.hlslj.cli.plan.Output;
import dev.hlslj.cli.plan.Plan;
import dev.hlslj.cli.plan.Task;
import dev.hlslj.dialect.Settings;
import java.util.ArrayList;
import java.util.List;

/** {@code hlslj glslc}. */
final class GlslcMode implements Mode {
    @Override
    public FlagTable flags() {
        return GlslcFlags.TABLE;
    }

    @Override
    public Plan plan(Arguments arguments, Console console) {
        if (arguments.inputs().size() > 1) {
            requireOutputForEach(arguments);
        }
        List<Task> tasks = new ArrayList<>();
        for (int i = 0; i < arguments.all().size(); i++) {
            if (arguments.all().get(i).meaning() == Meaning.INPUT) {
                String file = arguments.all().get(i).value();
                Task task = task(file, new Arguments(arguments.all().subList(0, i)), console);
                configure(task, arguments);
                chooseOutputs(task, file, arguments);
                tasks.add(task);
            }
        }
        return Plan.separate(tasks);
    }

    private static void requireOutputForEach(Arguments arguments) {
        if (arguments.has(Meaning.OUTPUT) || arguments.has(Meaning.DEPFILE) || arguments.has(Meaning.DEPFILE_TARGET)) {
            throw CommandFailure.usage("-o, -MF and -MT take one input file");
        }
        if (!arguments.has(Meaning.OUTPUT_EACH)
                && !arguments.has(Meaning.DISASSEMBLY)
                && !onlyPreprocesses(arguments)) {
            throw CommandFailure.usage("several files are not linked into one module; pass -c to compile each");
        }
    }

    private static boolean onlyPreprocesses(Arguments arguments) {
        return arguments.has(Meaning.PREPROCESS) || arguments.has(Meaning.DEPENDENCIES_ONLY);
    }

    /** The language, the stage and the entry point come from the flags before the file. */
    private static Task task(String file, Arguments before, Console console) {
        Argument language = before.last(Meaning.LANGUAGE);
        if (language == null ? !file.endsWith(".hlsl") : language.choice("glsl", "hlsl") == 0) {
            throw CommandFailure.usage("'" + file
                    + "' is taken for GLSL, and hlslj compiles only HLSL; if it is HLSL, put -x hlsl before it");
        }
        Task task = new Task(console.input(file), Conventions.GLSLANG, console);
        Argument stage = before.last(Meaning.STAGE);
        task.settings.stage = stage != null ? StageNames.of(stage) : StageNames.ofFile(file);
        task.request.pragmaStages = stage != null ? List.of() : StageNames.LONG_NAMES;
        task.settings.entryPoint = before.value(Meaning.ENTRY_POINT, "main");
        return task;
    }

    private static void configure(Task task, Arguments arguments) {
        Settings settings = task.settings;
        for (Argument argument : arguments.all()) {
            switch (argument.meaning()) {
                case DEFINE -> settings.macros.add(CommonFlags.macro(argument.value(), ""));
                case TARGET -> settings.target = target(argument);
                case SPIRV_VERSION -> {
                    settings.spirvVersionOverride = CommonFlags.spirvVersion(argument.value(), "spv");
                    if (settings.spirvVersionOverride == 0) {
                        throw argument.badValue("spv1.0 to spv1.6");
                    }
                }
                default -> {
                    StageBindings.apply(argument, settings);
                    CommonFlags.apply(argument, task);
                }
            }
        }
        boolean optimized = arguments.has(Meaning.OPTIMIZE) && settings.optimization == Settings.Optimization.FULL;
        if (optimized && !arguments.has(Meaning.DEBUG_LINES)) {
            settings.debugInfo = DebugInfo.STRIPPED;
        }
        GlslangProcesses.record(arguments, settings);
    }

    private static TargetEnvironment target(Argument argument) {
        String name = argument.value().equals("vulkan") ? "vulkan1.0" : argument.value();
        return CommonFlags.vulkan(name, argument, "vulkan, or vulkan1.0 to vulkan1.4");
    }

    private static void chooseOutputs(Task task, String file, Arguments arguments) {
        boolean assembly = arguments.has(Meaning.DISASSEMBLY);
        String own = StageNames.stem(file) + (assembly ? ".spvasm" : ".spv");
        String printed = arguments.value(Meaning.OUTPUT, Output.STANDARD_OUTPUT);
        if (arguments.has(Meaning.DEPENDENCIES_ONLY)) {
            task.request.preprocessOnly = true;
            task.settings.suppressWarnings = true;
            task.outputs.add(Output.depfile(
                    arguments.value(Meaning.DEPFILE, printed), arguments.value(Meaning.DEPFILE_TARGET, own)));
            return;
        }
        if (arguments.has(Meaning.PREPROCESS)) {
            task.preprocessTo(printed);
        } else {
            String unnamed = assembly || arguments.has(Meaning.OUTPUT_EACH) ? own : "a.spv";
            task.add(format(arguments, assembly), arguments.value(Meaning.OUTPUT, unnamed));
        }
        String target = arguments.value(Meaning.OUTPUT, own);
        if (arguments.has(Meaning.DEPENDENCIES_TOO)) {
            task.outputs.add(Output.depfile(
                    arguments.value(Meaning.DEPFILE, target + ".d"), arguments.value(Meaning.DEPFILE_TARGET, target)));
        } else if (arguments.has(Meaning.DEPFILE) || arguments.has(Meaning.DEPFILE_TARGET)) {
            throw CommandFailure.usage("-MF and -MT need -M or -MD");
        }
    }

    private static Output.Format format(Arguments arguments, boolean assembly) {
        Argument format = arguments.last(Meaning.OUTPUT_FORMAT);
        if (format == null) {
            return assembly ? Output.Format.DISASSEMBLY : Output.Format.MODULE;
        }
        if (assembly) {
            throw CommandFailure.usage("-S writes assembly, which -mfmt does not apply to");
        }
        return switch (format.choice("bin", "c", "num")) {
            case 0 -> Output.Format.MODULE;
            case 1 -> Output.Format.BRACED_WORDS;
            default -> Output.Format.WORDS;
        };
    }
}
