package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.Failures;
import dev.hlslj.cli.modes.Modes;
import dev.hlslj.cli.plan.Output;
import dev.hlslj.cli.plan.Plan;
import dev.hlslj.cli.plan.PlanRunner;
import dev.hlslj.cli.plan.Task;
import dev.hlslj.diag.DiagnosticText;
import dev.hlslj.pipeline.Pipeline;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One command line of a build. */
final class BuildJob {
    /** What a job printed, how it ended, and what that depended on. */
    record Result(int status, String out, String err, Footprint footprint) {}

    /** The list's name and the line in it. */
    final String place;

    final List<String> words;
    final List<String> mainFiles = new ArrayList<>(1);
    final List<String> outputs = new ArrayList<>(1);

    /** The bytes in the job's main files, which stands for how long it takes. */
    long size;

    /** What the latest run depended on. */
    volatile Footprint footprint = new Footprint();

    private final Console console;

    BuildJob(String place, List<String> words, Console console) {
        this.place = place;
        this.words = words;
        this.console = console;
        try {
            survey(Modes.plan(words, capturing(new ByteArrayOutputStream(), new ByteArrayOutputStream())));
        } catch (CommandFailure e) {
            // The job says so when it runs, and the others go on.
        }
    }

    private void survey(Plan plan) {
        for (Task task : plan.tasks()) {
            mainFiles.add(task.request.input.name());
            if (task.messageFile != null) {
                outputs.add(task.messageFile);
            }
            size += console.resolve(task.request.input.name()).toFile().length();
            for (Output output : task.outputs) {
                if (!output.isPrinted()) {
                    outputs.add(output.file());
                }
            }
        }
    }

    private Console capturing(ByteArrayOutputStream out, ByteArrayOutputStream err) {
        return Console.capturing(console.folder, out, err, console.colour);
    }

    /** Without digests, the result's footprint is empty. */
    Result run(Pipeline pipeline, @Nullable Digests digests) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console own = capturing(out, err);
        PlanRunner runner = new PlanRunner(pipeline, own);
        int status;
        try {
            Plan plan = Modes.plan(words, own);
            for (Task task : plan.tasks()) {
                task.printsName = false;
            }
            status = runner.run(plan);
        } catch (RuntimeException | Error e) {
            own.printError(DiagnosticText.printable(place) + ": ");
            status = Failures.explain(e, words, own);
        }
        Footprint touched = digests == null ? new Footprint() : Footprint.of(runner, own, digests);
        return new Result(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8), touched);
    }
}
