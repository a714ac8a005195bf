package dev.hlslj.cli.modes;

import dev.hlslj.DebugInfo;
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
import java.util.List;
import javax.lang.model.SourceVersion;

/** {@code hlslj compile}. */
final class CompileMode implements Mode {
    @Override
    public FlagTable flags() {
        return OwnFlags.COMPILE;
    }

    @Override
    public Plan plan(Arguments arguments, Console console) {
        arguments.refuseRepeats(
                Meaning.OUTPUT,
                Meaning.OUTPUT_FOLDER,
                Meaning.DEPFILE,
                Meaning.REFLECTION,
                Meaning.JAVA_CLASS,
                Meaning.JAVA_FOLDER,
                Meaning.DEBUG_CHOICE);
        arguments.refuseTogether(Meaning.PREPROCESS, Meaning.DISASSEMBLY, Meaning.JAVA_CLASS);
        arguments.refuseTogether(Meaning.PREPROCESS, Meaning.REFLECTION);
        List<Task> tasks = OwnTasks.of(arguments, console);
        if (arguments.has(Meaning.OUTPUT) && (tasks.size() > 1 || arguments.has(Meaning.OUTPUT_FOLDER))) {
            throw CommandFailure.usage("'--output' names one module; for several, use only '--out-dir'");
        }
        for (Task task : tasks) {
            chooseDebugInfo(task.settings, arguments);
            if (arguments.has(Meaning.PREPROCESS)) {
                task.preprocessTo(destination(task, ".i", arguments));
            } else if (arguments.has(Meaning.DISASSEMBLY)) {
                task.add(Output.Format.DISASSEMBLY, destination(task, ".spvasm", arguments));
            } else {
                task.add(Output.Format.MODULE, destination(task, ".spv", arguments));
            }
        }
        addSharedOutputs(tasks.get(0), arguments);
        return Plan.pipeline(tasks);
    }

    private static void chooseDebugInfo(Settings settings, Arguments arguments) {
        Argument level = arguments.last(Meaning.DEBUG_CHOICE);
        if (level != null) {
            settings.debugInfo =
                    DebugInfo.values()[level.choice("stripped", "names", "lines", "rich", "rich-with-source")];
        }
    }

    /** The first task writes what covers all the stages. */
    private static void addSharedOutputs(Task first, Arguments arguments) {
        for (Argument argument : arguments.all()) {
            switch (argument.meaning()) {
                case DEPFILE ->
                    first.outputs.add(Output.depfile(
                            argument.value(), first.outputs.get(0).file()));
                case OUTPUT_FOLDER -> first.outputFolders.add(argument.value());
                case REFLECTION -> first.add(Output.Format.REFLECTION, argument.value());
                case JAVA_CLASS -> addJavaClass(argument, arguments.value(Meaning.JAVA_FOLDER, "."), first);
                default -> {}
            }
        }
    }

    private static void addJavaClass(Argument name, String root, Task task) {
        if (!SourceVersion.isName(name.value())) {
            throw name.badValue("a name such as com.example.Sky");
        }
        String file = root + "/" + name.value().replace('.', '/') + ".java";
        task.outputFolders.add(file.substring(0, file.lastIndexOf('/')));
        task.outputs.add(new Output(Output.Format.JAVA_CLASS, file, name.value()));
    }

    private static String destination(Task task, String suffix, Arguments arguments) {
        boolean inFolder = arguments.has(Meaning.OUTPUT_FOLDER);
        if (arguments.has(Meaning.OUTPUT) || (!inFolder && !suffix.equals(".spv"))) {
            return arguments.value(Meaning.OUTPUT, Output.STANDARD_OUTPUT);
        }
        boolean byEntry = arguments.values(Meaning.ENTRY_POINT).size() > (inFolder ? 0 : 1);
        String name = StageNames.stem(task.request.input.name())
                + (byEntry ? "." + task.settings.entryPoint.replace("::", ".") : "")
                + suffix;
        String folder = arguments.value(Meaning.OUTPUT_FOLDER, "");
        return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
    }
}
