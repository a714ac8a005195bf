package dev.hlslj.cli;

import dev.hlslj.cli.batch.BuildCommand;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.Failures;
import dev.hlslj.cli.console.Version;
import dev.hlslj.cli.modes.Modes;
import dev.hlslj.cli.plan.PlanRunner;
import dev.hlslj.pipeline.Pipeline;
import java.util.ArrayList;
import java.util.List;

/** Runs one command line, whichever way it came in. */
final class Commands {
    private static final List<String> NAMES =
            List.of("compile", "build", "inspect", "glslang", "glslc", "dxc", "server");

    private static final String HELP = """
            hlslj compiles HLSL shaders to SPIR-V for Vulkan.

            Usage: hlslj COMMAND [ARGUMENT]...

              compile FILE...      compiles a shader, or the stages of a pipeline
              inspect FILE...      shows a shader's inputs, outputs, resources and buffer layouts
              build LIST           compiles a list of jobs on all cores, skipping those that are up to date
              glslang ARGS         takes the place of glslang or glslangValidator
              glslc ARGS           takes the place of glslc
              dxc ARGS             takes the place of dxc -spirv
              server status|stop   looks after the resident compiler that HLSLJ_SERVER=1 starts
              --persistent_worker  serves Bazel's JSON worker protocol
              --version            prints the version

            'hlslj COMMAND --help' describes a command.
            """;

    private final Pipeline pipeline = new Pipeline();

    int run(List<String> words, Console console) {
        try {
            return dispatch(words, console);
        } catch (RuntimeException | Error e) {
            return Failures.explain(e, words, console);
        }
    }

    private int dispatch(List<String> words, Console console) {
        if (words.isEmpty()) {
            console.printError(HELP);
            return ExitStatus.BAD_USAGE;
        }
        String command = words.get(0);
        if (Modes.NAMES.contains(command)) {
            return new PlanRunner(pipeline, console).run(Modes.plan(words, console));
        }
        List<String> rest = words.subList(1, words.size());
        switch (command) {
            case "-h", "--help", "help" -> console.print(HELP);
            case "--version", "-V" -> console.print(Version.line());
            default -> {
                return command.startsWith("@")
                        ? runFlagFile(command.substring(1), rest, console)
                        : runOwn(command, rest, console);
            }
        }
        return ExitStatus.OK;
    }

    private int runOwn(String command, List<String> words, Console console) {
        return switch (command) {
            case "build" -> BuildCommand.run(words, pipeline, console);
            case "server" -> ServerControl.run(words, console);
            default -> throw CommandFailure.unknownCommand(command, NAMES);
        };
    }

    /** Without a worker, Bazel passes the job in a file, one word a line. */
    private int runFlagFile(String file, List<String> rest, Console console) {
        List<String> words = new ArrayList<>(console.readText(file).lines().toList());
        words.addAll(rest);
        if (!words.isEmpty() && words.get(0).startsWith("@")) {
            throw CommandFailure.usage("'" + file + "' must begin with a command, not with another file");
        }
        return run(words, console);
    }
}
