package dev.hlslj.cli;

import dev.hlslj.DebugInfo;
import dev.hlslj.dialect.Settings;
import dev.hlslj.pipeline.PhaseTimes;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hlslj compile}. */
@Command(
        name = "hlslj compile",
        description = "Compiles a shader, or the stages of a pipeline, to SPIR-V.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class CompileCommand {
    @Mixin
    ShaderOptions shaders = new ShaderOptions();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where the module goes (default: the source's name with .spv); - is standard output.")
    @Nullable
    String output;

    @Option(
            names = "--out-dir",
            paramLabel = "FOLDER",
            description = "Write each module into a folder, as SOURCE.spv, or with --entry as SOURCE.ENTRY.spv.")
    @Nullable
    String outputFolder;

    @Option(
            names = {"-E", "--preprocess"},
            description = "Print the preprocessed source instead.")
    boolean preprocess;

    @Option(
            names = {"-S", "--assembly"},
            description = "Print SPIR-V assembly instead.")
    boolean assembly;

    @Option(
            names = "--depfile",
            paramLabel = "FILE",
            description = "Write the files that were read as a rule for make or Ninja.")
    @Nullable
    String depfile;

    @Option(names = "--reflect", paramLabel = "FILE", description = "Write the reflection of all the stages as JSON.")
    @Nullable
    String reflection;

    @Option(
            names = "--java-class",
            paramLabel = "NAME",
            description = "Write a Java class with the bindings, and writers for the buffers.")
    @Nullable
    String javaClass;

    @Option(
            names = "--java-dir",
            paramLabel = "FOLDER",
            description = "The root of that class's source tree (default: .).")
    String javaFolder = ".";

    @Option(
            names = {"-O0", "--no-optimize"},
            description = "Do only what makes the module legal.")
    boolean unoptimized;

    @Option(
            names = "--debug-info",
            paramLabel = "LEVEL",
            description = "stripped, names (default), lines, rich or rich-with-source.")
    @Nullable
    String debugInfo;

    @Option(names = "-g", description = "The same as --debug-info lines.")
    boolean lines;

    @Option(names = "--time-report", description = "Print the time of each phase.")
    boolean timeReport;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this.")
    boolean help;

    static Plan plan(List<String> words, Console console) {
        CompileCommand command = new CompileCommand();
        String help = OwnCommandLine.parse(command, words);
        return help.isEmpty() ? command.plan(console) : Plan.printing(help);
    }

    private Plan plan(Console console) {
        List<Task> tasks = shaders.tasks(console);
        if (output != null && (tasks.size() > 1 || outputFolder != null)) {
            throw CommandFailure.usage("'--output' names one module; for several, use only '--out-dir'");
        }
        if (preprocess && assembly) {
            throw CommandFailure.usage("'--preprocess' and '--assembly' exclude each other");
        }
        for (Task task : tasks) {
            task.settings.optimization = unoptimized ? Settings.Optimization.NONE : Settings.Optimization.FULL;
            task.settings.debugInfo = debugLevel();
            task.request.times = timeReport ? new PhaseTimes() : null;
            if (preprocess) {
                task.preprocessTo(destination(task, ".i"));
            } else {
                task.add(
                        assembly ? Output.Format.DISASSEMBLY : Output.Format.MODULE,
                        destination(task, assembly ? ".spvasm" : ".spv"));
            }
        }
        Task first = tasks.get(0);
        if (depfile != null) {
            first.outputs.add(Output.depfile(depfile, first.outputs.get(0).file()));
        }
        if (outputFolder != null) {
            first.outputFolders.add(outputFolder);
        }
        if ((reflection != null || javaClass != null) && preprocess) {
            throw CommandFailure.usage("'--reflect' and '--java-class' need a module, and '--preprocess' makes none");
        }
        if (reflection != null) {
            first.add(Output.Format.REFLECTION, reflection);
        }
        if (javaClass != null) {
            addJavaClass(javaClass, first);
        }
        return new Plan(tasks, true, "");
    }

    private void addJavaClass(String name, Task task) {
        if (!SourceVersion.isName(name) || assembly) {
            throw CommandFailure.usage("'--java-class' takes a name such as com.example.Sky, and needs binary modules");
        }
        String file = javaFolder + "/" + name.replace('.', '/') + ".java";
        task.outputFolders.add(file.substring(0, file.lastIndexOf('/')));
        task.outputs.add(new Output(Output.Format.JAVA_CLASS, file, name));
    }

    private DebugInfo debugLevel() {
        if (debugInfo == null) {
            return lines ? DebugInfo.LINES : DebugInfo.NAMES;
        }
        Argument level = new Argument(Meaning.DEBUG_CHOICE, "--debug-info", List.of(debugInfo));
        return DebugInfo.values()[level.choice("stripped", "names", "lines", "rich", "rich-with-source")];
    }

    private String destination(Task task, String suffix) {
        if (output != null) {
            return output;
        }
        if (outputFolder == null && (preprocess || assembly)) {
            return Output.STANDARD_OUTPUT;
        }
        String source = FilenameUtils.getName(task.request.input.name());
        String stem = StageNames.find(FilenameUtils.getExtension(source)) != null
                ? source
                : FilenameUtils.removeExtension(source);
        boolean byEntry = shaders.entries.size() > 1 || (outputFolder != null && !shaders.entries.isEmpty());
        String name = stem + (byEntry ? "." + task.settings.entryPoint.replace("::", ".") : "") + suffix;
        return outputFolder == null || outputFolder.isEmpty()
                ? name
                : outputFolder + (outputFolder.endsWith("/") ? "" : "/") + name;
    }
}
