package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.JobThreads;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.pipeline.Pipeline;
import java.util.List;

/** {@code hlslj build}. */
public final class BuildCommand {
    private static final String OPERANDS = """
            FILE
            FILE has one job a line, quoted as for a shell, whose first word is compile, glslang, glslc or dxc.
            -D NAME={A,B} makes a job for each value, and {NAME} on the same line stands for that value.""";

    private static final FlagTable FLAGS = new FlagTable("build", OPERANDS, FlagTable.Syntax.POSIX)
            .row("-j <count> | --jobs <count>", Meaning.THREADS, "how many jobs run at once; one a core by default")
            .row("--no-cache", Meaning.NO_CACHE, "runs every job, and remembers nothing")
            .row("--cache-dir <folder>", Meaning.CACHE_FOLDER, "where jobs are remembered; .hlslj-cache by default")
            .row("--watch", Meaning.WATCH, "keeps running, and rebuilds what an edit touches")
            .row("-h | --help", Meaning.HELP, "prints this");

    private BuildCommand() {}

    public static int run(List<String> words, Pipeline pipeline, Console console) {
        Arguments arguments = FLAGS.parse(words, console);
        if (arguments.has(Meaning.HELP)) {
            console.print(FLAGS.help());
            return ExitStatus.OK;
        }
        List<Argument> lists = arguments.inputs();
        if (lists.size() > 1) {
            throw CommandFailure.usage("'build' takes one list of jobs");
        }
        String list = lists.get(0).value();
        BuildCache cache = arguments.has(Meaning.NO_CACHE)
                ? null
                : new BuildCache(console.resolve(arguments.value(Meaning.CACHE_FOLDER, ".hlslj-cache")), console);
        boolean watch = arguments.has(Meaning.WATCH);
        Build build = new Build(pipeline, console, threads(arguments), cache, watch);
        String text = console.readText(list);
        if (!watch) {
            return build.run(BuildList.read(list, text, console));
        }
        if (!console.standalone) {
            throw CommandFailure.usage("'--watch' never ends, so it cannot be a job of the worker");
        }
        new BuildWatch(list, build, console).run();
        return ExitStatus.OK;
    }

    private static int threads(Arguments arguments) {
        Argument count = arguments.last(Meaning.THREADS);
        if (count != null && count.number(0) == 0) {
            throw count.badValue("a number from 1");
        }
        return count == null ? JobThreads.CORES : count.number(0);
    }
}
