package dev.hlslj.cli.modes;

import dev.hlslj.BufferPacking;
import dev.hlslj.Conventions;
import dev.hlslj.RegisterClass;
import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.MessageStyle;
import dev.hlslj.cli.flags.Argument;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.cli.flags.StageNames;
import dev.hlslj.cli.plan.Task;
import dev.hlslj.dialect.Settings;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.WarningNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a task for each entry point that one of hlslj's own commands names. */
final class OwnTasks {
    private OwnTasks() {}

    /** The tasks have no outputs yet. */
    static List<Task> of(Arguments arguments, Console console) {
        List<String> files = files(arguments);
        List<String> entries =
                arguments.has(Meaning.ENTRY_POINT) ? arguments.values(Meaning.ENTRY_POINT) : List.of("main");
        List<String> stages = arguments.values(Meaning.STAGE);
        int count = count(files, entries);
        if (!stages.isEmpty() && stages.size() != count) {
            throw CommandFailure.usage("give '--stage' once for each entry point, or not at all");
        }
        arguments.refuseRepeats(
                Meaning.CONVENTIONS, Meaning.LANGUAGE_VERSION, Meaning.PACKING, Meaning.TARGET, Meaning.MESSAGE_STYLE);
        Map<String, Input> inputs = new HashMap<>();
        for (String file : files) {
            if (!inputs.containsKey(file)) {
                inputs.put(file, console.input(file));
            }
        }
        List<String> unused = new ArrayList<>(files);
        List<Task> tasks = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            String entry = entries.get(Math.min(i, entries.size() - 1));
            String named = fileOf(entry, files);
            String file = named != null ? named : files.get(Math.min(i, files.size() - 1));
            Task task = task(Objects.requireNonNull(inputs.get(file)), arguments, console);
            task.settings.entryPoint = named != null ? entry.substring(named.length() + 1) : entry;
            task.settings.stage = stages.isEmpty() ? StageNames.ofFile(file) : StageNames.ofOwnWord(stages.get(i));
            tasks.add(task);
            unused.removeAll(List.of(file));
        }
        if (!unused.isEmpty()) {
            throw CommandFailure.usage("no entry point was named in '" + unused.get(0) + "'");
        }
        return tasks;
    }

    static List<String> files(Arguments arguments) {
        if (!arguments.has(Meaning.INPUT)) {
            throw CommandFailure.usage("no input FILE was named");
        }
        return arguments.values(Meaning.INPUT);
    }

    /** Entry points that do not name their files go with the files in order; one of either goes with all of the other. */
    private static int count(List<String> files, List<String> entries) {
        boolean qualified = true;
        for (String entry : entries) {
            qualified &= fileOf(entry, files) != null;
        }
        if (!qualified && files.size() > 1 && entries.size() > 1 && files.size() != entries.size()) {
            throw CommandFailure.usage(
                    "say which file holds each entry point, as in --entry " + files.get(0) + ":" + entries.get(0));
        }
        return qualified ? entries.size() : Math.max(files.size(), entries.size());
    }

    private static @Nullable String fileOf(String entry, List<String> files) {
        for (String file : files) {
            if (entry.startsWith(file + ":")) {
                return file;
            }
        }
        return null;
    }

    private static Task task(Input input, Arguments arguments, Console console) {
        Argument conventions = arguments.last(Meaning.CONVENTIONS);
        boolean glslang = conventions != null && conventions.inLowerCase().choice("dxc", "glslang") == 1;
        Task task = new Task(input, Settings.standard(glslang ? Conventions.GLSLANG : Conventions.DXC), console);
        task.request.reflects = true;
        for (Argument argument : arguments.all()) {
            configure(task, argument, console);
        }
        return task;
    }

    private static void configure(Task task, Argument argument, Console console) {
        Settings settings = task.settings;
        switch (argument.meaning()) {
            case LIBRARY -> settings.library = true;
            case DEFINE -> settings.macros.add(CommonFlags.macro(argument.value(), "1"));
            case INCLUDE_ROOT -> task.request.includeRoots.add(console.resolve(argument.value()));
            case LANGUAGE_VERSION -> settings.languageVersion = CommonFlags.languageVersion(argument, "");
            case PACKING -> settings.packing = packing(argument);
            case SHIFT_REGISTER_CLASS -> shift(argument, settings);
            case TARGET -> settings.target = CommonFlags.vulkan(argument.value(), argument, "vulkan1.0 to vulkan1.4");
            case WARNING -> warning(argument, settings);
            case MESSAGE_STYLE ->
                task.style = argument.choice("text", "json") == 0 ? MessageStyle.FULL : MessageStyle.JSON;
            default -> CommonFlags.apply(argument, task);
        }
    }

    private static BufferPacking packing(Argument argument) {
        return switch (argument.inLowerCase().choice("direct3d", "opengl", "scalar")) {
            case 0 -> BufferPacking.DIRECT3D;
            case 1 -> BufferPacking.OPENGL;
            default -> BufferPacking.SCALAR;
        };
    }

    private static void shift(Argument argument, Settings settings) {
        String[] parts = argument.value().toUpperCase(Locale.ROOT).split("=", 2);
        try {
            int amount = Integer.parseInt(parts.length == 2 ? parts[1] : "");
            if (amount >= 0) {
                settings.shift(RegisterClass.valueOf(parts[0]), amount);
                return;
            }
        } catch (IllegalArgumentException e) {
            // The message below covers a wrong class and a wrong amount alike.
        }
        throw argument.badValue("b, t, s or u, and an amount from 0 to " + Integer.MAX_VALUE + ", as in t=10");
    }

    /** Unlike a drop-in mode, which is also given other compilers' names, these commands refuse one that is unknown. */
    private static void warning(Argument argument, Settings settings) {
        String name = CommonFlags.applyWarning(argument.value(), settings);
        String objection = name.isEmpty() ? null : WarningNames.objection(name);
        if (objection != null) {
            throw CommandFailure.usage(objection);
        }
    }
}
