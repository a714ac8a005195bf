package dev.hlslj.cli.plan;

import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.OutputFiles;
import dev.hlslj.diag.DiagnosticText;
import dev.hlslj.dump.Listing;
import dev.hlslj.pipeline.Outcome;
import dev.hlslj.pipeline.PhaseTimes;
import dev.hlslj.pipeline.Pipeline;
import dev.hlslj.pipeline.Request;
import dev.hlslj.source.SourceFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Compiles the tasks of one plan, prints what they say and writes their files. */
public final class PlanRunner {
    private final Pipeline pipeline;
    private final Console console;

    /** What the compiles gave, in the order of the tasks. */
    public final List<Outcome> outcomes = new ArrayList<>(1);

    /** The content of each file that was written. */
    public final Map<Path, byte[]> written = new LinkedHashMap<>(4);

    public PlanRunner(Pipeline pipeline, Console console) {
        this.pipeline = pipeline;
        this.console = console;
    }

    public int run(Plan plan) {
        if (plan.tasks().isEmpty()) {
            console.print(plan.text());
        }
        if (plan.linked()) {
            return run(plan.tasks());
        }
        int status = ExitStatus.OK;
        for (Task task : plan.tasks()) {
            status = Math.max(status, run(List.of(task)));
        }
        return status;
    }

    private int run(List<Task> tasks) {
        List<Request> requests = new ArrayList<>(tasks.size());
        for (Task task : tasks) {
            requests.add(task.request);
        }
        Compiled compiled = new Compiled(tasks, pipeline.link(requests));
        outcomes.addAll(compiled.outcomes());
        try (OutputFiles files = new OutputFiles(filesRead(compiled))) {
            report(tasks, compiled.outcomes(), files);
            for (int i = 0; i < tasks.size() && compiled.succeeded(); i++) {
                write(tasks.get(i), compiled.outcomes().get(i), compiled, files);
            }
            files.commit();
        }
        return compiled.succeeded() ? ExitStatus.OK : ExitStatus.BAD_INPUT;
    }

    private List<Path> filesRead(Compiled compiled) {
        List<Path> files = new ArrayList<>(console.textsRead.keySet());
        for (SourceFile source : compiled.sources()) {
            files.add(Objects.requireNonNull(source.path()));
        }
        return files;
    }

    private void report(List<Task> tasks, List<Outcome> compiled, OutputFiles files) {
        Task first = tasks.get(0);
        if (first.printsName) {
            console.print(DiagnosticText.printable(first.request.input.name()) + "\n");
        }
        String messages =
                first.style.render(Outcome.diagnosticsOf(compiled), console.colour && first.messageFile == null);
        if (first.messageFile != null) {
            stage(first.messageFile, messages.getBytes(StandardCharsets.UTF_8), files);
        } else if (!messages.isEmpty()) {
            console.printError(messages);
        }
        for (int i = 0; i < tasks.size(); i++) {
            printDumps(tasks.get(i), compiled.get(i));
        }
    }

    private void printDumps(Task task, Outcome outcome) {
        if (!outcome.dumps.isEmpty()) {
            console.print(outcome.dumps);
        }
        if (task.printsListing && outcome.words.length > 0) {
            console.print((outcome.brokeVulkanRule ? "Validation failed\n" : "") + Listing.print(outcome.words));
        }
        PhaseTimes times = task.request.times;
        if (times != null) {
            console.printError(times.report());
        }
    }

    private void write(Task task, Outcome outcome, Compiled all, OutputFiles files) {
        for (String folder : task.outputFolders) {
            OutputFiles.makeFolder(console.resolve(folder));
        }
        for (Output output : task.outputs) {
            if (!output.isPrinted()) {
                stage(output.file(), output.content(outcome, all), files);
            } else if (output.format() == Output.Format.MODULE && !console.standalone) {
                throw console.lacksStreams("cannot print a binary module");
            } else {
                console.print(output.content(outcome, all));
            }
        }
    }

    private void stage(String name, byte[] content, OutputFiles files) {
        files.stage(name, content, console);
        written.put(console.resolve(name), content);
    }
}
