package dev.hlslj.cli.modes;

import dev.hlslj.Conventions;
import dev.hlslj.Stage;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.MessageStyle;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.cli.flags.StageNames;
import dev.hlslj.cli.plan.Output;
import dev.hlslj.cli.plan.Plan;
import dev.hlslj.cli.plan.Task;
import dev.hlslj.dialect.Settings;
import dev.hlslj.dump.UniformReport;
import dev.hlslj.pipeline.Input;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** {@code hlslj glslang}. */
final class GlslangMode implements Mode {
    @Override
    public FlagTable flags() {
        return GlslangFlags.TABLE;
    }

    @Override
    public Plan plan(Arguments arguments, Console console) {
        List<Argument> inputs = arguments.inputs();
        if (inputs.size() > 1) {
            refuseLinking(arguments);
        }
        List<Task> tasks = new ArrayList<>(inputs.size());
        int stages = 0;
        for (Argument input : inputs) {
            String file = input.meaning() == Meaning.INPUT ? input.value() : "stdin";
            Stage stage = stage(arguments, file);
            if ((stages & 1 << stage.ordinal()) != 0 && writesModule(arguments)) {
                throw CommandFailure.usage(
                        "two files are for one stage, and hlslj does not link them; #include one in the other");
            }
            stages |= 1 << stage.ordinal();
            Task task = new Task(source(input, file, arguments, console), Conventions.GLSLANG, console);
            task.style = arguments.has(Meaning.SILENT) ? MessageStyle.SILENT : MessageStyle.GLSLANG;
            configure(task, stage, arguments);
            chooseOutputs(task, stage, arguments);
            tasks.add(task);
        }
        return Plan.separate(tasks);
    }

    private static void refuseLinking(Arguments arguments) {
        for (Argument argument : arguments.all()) {
            switch (argument.meaning()) {
                case OUTPUT, DEPFILE, UNIFORM_REPORT, AUTO_MAP_BINDINGS ->
                    throw CommandFailure.usage("'" + argument.flag()
                            + "' takes one input file; compile each on its own, or link stages with 'hlslj compile'");
                default -> {}
            }
        }
    }

    private static Input source(Argument input, String file, Arguments arguments, Console console) {
        if (file.endsWith(".conf")) {
            throw CommandFailure.usage("hlslj cannot honour '" + file + "': it has no file of limits");
        }
        if (!file.endsWith(".hlsl") && !arguments.has(Meaning.LANGUAGE)) {
            throw CommandFailure.usage(
                    "'" + file + "' is taken for GLSL, and hlslj compiles only HLSL; if it is HLSL, pass -D");
        }
        if (input.meaning() == Meaning.STANDARD_INPUT) {
            return Input.ofBytes(file, console.readStandardInput());
        }
        boolean absolute = arguments.has(Meaning.ABSOLUTE_PATHS);
        return Input.ofFile(absolute ? console.resolve(file).toAbsolutePath().toString() : file, console.resolve(file));
    }

    private static Stage stage(Arguments arguments, String file) {
        Argument stated = arguments.last(Meaning.STAGE);
        Stage stage = stated != null ? StageNames.of(stated) : StageNames.ofFile(file);
        if (stage == null) {
            throw CommandFailure.usage(
                    "the name '" + file + "' gives no stage; pass -S and one of " + StageNames.CHOICES);
        }
        return stage;
    }

    private static void configure(Task task, Stage stage, Arguments arguments) {
        Settings settings = task.settings;
        settings.stage = stage;
        String entryPoint = arguments.value(Meaning.ENTRY_POINT, "main");
        settings.entryPoint = arguments.value(Meaning.SOURCE_ENTRY_POINT, entryPoint);
        settings.renamedEntryPoint = settings.entryPoint.equals(entryPoint) ? null : entryPoint;
        for (Argument argument : arguments.all()) {
            switch (argument.meaning()) {
                case DEFINE -> settings.macros.add(CommonFlags.macro(argument.value(), ""));
                case TARGET -> target(argument, settings);
                default -> {
                    StageBindings.apply(argument, settings);
                    CommonFlags.apply(argument, task);
                }
            }
        }
        GlslangProcesses.record(arguments, settings);
    }

    private static void target(Argument argument, Settings settings) {
        int spirv = CommonFlags.spirvVersion(argument.value(), "spirv");
        if (spirv != 0) {
            settings.spirvVersionOverride = spirv;
        } else if (!argument.value().equals("vulkan100")) {
            settings.target =
                    CommonFlags.vulkan(argument.value(), argument, "vulkan1.0 to vulkan1.4, or spirv1.0 to spirv1.6");
        }
    }

    private static Set<UniformReport.Option> reportOptions(Arguments arguments) {
        Set<UniformReport.Option> options = new HashSet<>();
        for (Argument argument : arguments.all()) {
            if (argument.meaning() == Meaning.UNIFORM_REPORT_OPTION) {
                String name = argument.flag().substring("--reflect-".length());
                options.add(UniformReport.Option.valueOf(
                        name.toUpperCase(Locale.ROOT).replace('-', '_')));
            }
        }
        return options;
    }

    private static boolean writesModule(Arguments arguments) {
        return arguments.has(Meaning.SPIRV) || arguments.has(Meaning.LISTING) || arguments.has(Meaning.TARGET);
    }

    private static void chooseOutputs(Task task, Stage stage, Arguments arguments) {
        boolean writesModule = writesModule(arguments);
        if (!writesModule && arguments.has(Meaning.OUTPUT)) {
            throw CommandFailure.usage("'-o' needs -V, without which no module is written");
        }
        if (arguments.has(Meaning.PREPROCESS)) {
            if (writesModule) {
                throw CommandFailure.usage("'-E' prints text and makes no module; leave out -V");
            }
            task.preprocessTo(Output.STANDARD_OUTPUT);
            return;
        }
        task.printsName = !arguments.has(Meaning.QUIET) && !arguments.has(Meaning.SILENT);
        task.request.printTree = arguments.has(Meaning.TREE);
        task.request.printUniforms = arguments.has(Meaning.UNIFORM_REPORT) ? reportOptions(arguments) : null;
        task.printsListing = arguments.has(Meaning.LISTING);
        if (!writesModule) {
            return;
        }
        String module = arguments.value(Meaning.OUTPUT, StageNames.suffix(stage) + ".spv");
        task.printsName &= !module.equals(Output.STANDARD_OUTPUT);
        Argument variable = arguments.last(Meaning.VARIABLE_NAME);
        if (variable != null) {
            task.outputs.add(Output.array(Output.Format.WORD_ARRAY, module, variable.value()));
        } else {
            task.add(
                    arguments.has(Meaning.OUTPUT_FORMAT) ? Output.Format.INDENTED_WORDS : Output.Format.MODULE, module);
        }
        if (arguments.has(Meaning.DISASSEMBLY)) {
            task.add(Output.Format.DISASSEMBLY, Output.STANDARD_OUTPUT);
        }
        if (arguments.has(Meaning.DEPFILE)) {
            task.outputs.add(Output.depfile(arguments.value(Meaning.DEPFILE, ""), module));
        }
    }
}
