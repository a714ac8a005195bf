package dev.hlslj.cli;

import static dev.hlslj.cli.DropIn.has;
import static dev.hlslj.cli.DropIn.value;

import dev.hlslj.Conventions;
import dev.hlslj.DebugInfo;
import dev.hlslj.TargetEnvironment;
import dev.hlslj.dialect.Settings;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FilenameUtils;

/** {@code hlslj glslc}. */
final class GlslcMode implements DropIn {
    @Override
    public FlagTable flags() {
        return GlslcFlags.TABLE;
    }

    @Override
    public List<Task> tasks(List<Argument> arguments, Console console) {
        if (DropIn.inputs(arguments).size() > 1) {
            requireOutputForEach(arguments);
        }
        List<Task> tasks = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i).meaning() == Meaning.INPUT) {
                String file = arguments.get(i).value();
                Task task = task(file, arguments.subList(0, i), console);
                configure(task, arguments);
                chooseOutputs(task, file, arguments);
                tasks.add(task);
            }
        }
        return tasks;
    }

    private static void requireOutputForEach(List<Argument> arguments) {
        if (has(arguments, Meaning.OUTPUT)
                || has(arguments, Meaning.DEPFILE)
                || has(arguments, Meaning.DEPFILE_TARGET)) {
            throw CommandFailure.usage("-o, -MF and -MT take one input file");
        }
        if (!has(arguments, Meaning.OUTPUT_EACH)
                && !has(arguments, Meaning.DISASSEMBLY)
                && !onlyPreprocesses(arguments)) {
            throw CommandFailure.usage("several files are not linked into one module; pass -c to compile each");
        }
    }

    private static boolean onlyPreprocesses(List<Argument> arguments) {
        return has(arguments, Meaning.PREPROCESS) || has(arguments, Meaning.DEPENDENCIES_ONLY);
    }

    /** The language, the stage and the entry point come from the flags before the file. */
    private static Task task(String file, List<Argument> before, Console console) {
        Argument language = DropIn.last(before, Meaning.LANGUAGE);
        if (language == null ? !file.endsWith(".hlsl") : language.choice("glsl", "hlsl") == 0) {
            throw CommandFailure.usage("'" + file
                    + "' is taken for GLSL, and hlslj compiles only HLSL; if it is HLSL, put -x hlsl before it");
        }
        Task task = new Task(console.input(file), Conventions.GLSLANG, console);
        Argument stage = DropIn.last(before, Meaning.STAGE);
        task.settings.stage = stage != null ? StageNames.of(stage) : StageNames.ofFile(file);
        task.request.pragmaStages = stage != null ? List.of() : StageNames.LONG_NAMES;
        task.settings.entryPoint = value(before, Meaning.ENTRY_POINT, "main");
        return task;
    }

    private static void configure(Task task, List<Argument> arguments) {
        Settings settings = task.settings;
        for (Argument argument : arguments) {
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
        boolean optimized = has(arguments, Meaning.OPTIMIZE) && settings.optimization == Settings.Optimization.FULL;
        if (optimized && !has(arguments, Meaning.DEBUG_LINES)) {
            settings.debugInfo = DebugInfo.STRIPPED;
        }
        GlslangProcesses.record(arguments, settings);
    }

    private static TargetEnvironment target(Argument argument) {
        TargetEnvironment target =
                CommonFlags.vulkan(argument.value().equals("vulkan") ? "vulkan1.0" : argument.value());
        if (target == null) {
            throw argument.badValue("vulkan, or vulkan1.0 to vulkan1.4");
        }
        return target;
    }

    private static void chooseOutputs(Task task, String file, List<Argument> arguments) {
        boolean assembly = has(arguments, Meaning.DISASSEMBLY);
        String own = ownName(file, assembly ? ".spvasm" : ".spv");
        String printed = value(arguments, Meaning.OUTPUT, Output.STANDARD_OUTPUT);
        if (has(arguments, Meaning.DEPENDENCIES_ONLY)) {
            task.request.preprocessOnly = true;
            task.settings.suppressWarnings = true;
            task.outputs.add(Output.depfile(
                    value(arguments, Meaning.DEPFILE, printed), value(arguments, Meaning.DEPFILE_TARGET, own)));
            return;
        }
        if (has(arguments, Meaning.PREPROCESS)) {
            task.preprocessTo(printed);
        } else {
            String unnamed = assembly || has(arguments, Meaning.OUTPUT_EACH) ? own : "a.spv";
            task.add(format(arguments, assembly), value(arguments, Meaning.OUTPUT, unnamed));
        }
        String target = value(arguments, Meaning.OUTPUT, own);
        if (has(arguments, Meaning.DEPENDENCIES_TOO)) {
            task.outputs.add(Output.depfile(
                    value(arguments, Meaning.DEPFILE, target + ".d"),
                    value(arguments, Meaning.DEPFILE_TARGET, target)));
        } else if (has(arguments, Meaning.DEPFILE) || has(arguments, Meaning.DEPFILE_TARGET)) {
            throw CommandFailure.usage("-MF and -MT need -M or -MD");
        }
    }

    /** {@code sky.frag} gives {@code sky.frag.spv}, and {@code sky.hlsl} gives {@code sky.spv}. */
    private static String ownName(String file, String suffix) {
        String name = FilenameUtils.getName(file);
        boolean endsInStage = StageNames.find(FilenameUtils.getExtension(name)) != null;
        return (endsInStage ? name : FilenameUtils.removeExtension(name)) + suffix;
    }

    private static Output.Format format(List<Argument> arguments, boolean assembly) {
        Argument format = DropIn.last(arguments, Meaning.OUTPUT_FORMAT);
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
