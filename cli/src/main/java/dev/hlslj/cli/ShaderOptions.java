package dev.hlslj.cli;

import dev.hlslj.BufferPacking;
import dev.hlslj.Conventions;
import dev.hlslj.RegisterClass;
import dev.hlslj.Stage;
import dev.hlslj.TargetEnvironment;
import dev.hlslj.dialect.Settings;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.WarningNames;
import dev.hlslj.types.Majority;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of hlslj's own commands that say which shaders are meant, and how they are read and laid out. */
final class ShaderOptions {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "HLSL source; - is standard input.")
    List<String> files = new ArrayList<>();

    @Option(
            names = {"-e", "--entry"},
            paramLabel = "[FILE:]NAME",
            description = "The entry point (default: main). Several are linked as the stages of one pipeline.")
    List<String> entries = new ArrayList<>();

    @Option(
            names = {"-s", "--stage"},
            paramLabel = "STAGE",
            description =
                    "vertex, hull, domain, geometry, pixel, compute, amplification, mesh or a ray-tracing stage, once for each entry point (default: inferred).")
    List<String> stages = new ArrayList<>();

    @Option(names = "--library", description = "Make one module of every function marked [shader(\"...\")].")
    boolean library;

    @Option(
            names = {"-D", "--define"},
            paramLabel = "NAME[=VALUE]",
            description = "Define a macro, by default as 1.")
    List<String> defines = new ArrayList<>();

    @Option(
            names = {"-I", "--include-dir"},
            paramLabel = "FOLDER",
            description = "Search a folder for includes.")
    List<String> includeFolders = new ArrayList<>();

    @Option(
            names = "--include-root",
            paramLabel = "FOLDER",
            description = "Refuse includes outside the folders so named.")
    List<String> includeRoots = new ArrayList<>();

    @Option(
            names = "--conventions",
            paramLabel = "dxc|glslang",
            description = "Whose dialect, offsets, locations and names to follow (default: dxc).")
    Conventions conventions = Conventions.DXC;

    @Option(names = "--hlsl-version", paramLabel = "YEAR", description = "2016, 2017, 2018 or 2021 (default).")
    int languageVersion = 2021;

    @Option(names = "--enable-16bit-types", description = "Allow 16-bit types, and make half one.")
    boolean enable16BitTypes;

    @Option(names = "--row-major", description = "Pack matrices by rows unless they say otherwise.")
    boolean rowMajor;

    @Option(
            names = "--packing",
            paramLabel = "direct3d|opengl|scalar",
            description = "How buffers are packed (default: by the conventions).")
    BufferPacking packing = BufferPacking.DEFAULT;

    @Option(
            names = "--shift",
            paramLabel = "b|t|s|u=AMOUNT",
            description = "Add to the bindings of a class of registers.")
    Map<RegisterClass, Integer> shifts = new EnumMap<>(RegisterClass.class);

    @Option(names = "--invert-y", description = "Negate the y of SV_Position.")
    boolean invertY;

    @Option(names = "--target-env", paramLabel = "vulkan1.N", description = "vulkan1.0 (default) to vulkan1.4.")
    String target = "vulkan1.0";

    @Option(names = "-W", paramLabel = "OPTION", description = "error, no-NAME, error=NAME or no-error=NAME.")
    List<String> warnings = new ArrayList<>();

    @Option(
            names = {"-w", "--no-warnings"},
            description = "Print no warnings.")
    boolean noWarnings;

    @Option(names = "--diagnostics", paramLabel = "text|json", description = "The form of messages (default: text).")
    String diagnostics = "text";

    /** One task for each entry point, without outputs. */
    List<Task> tasks(Console console) {
        List<String> wanted = entries.isEmpty() ? List.of("main") : entries;
        boolean qualified = wanted.stream().allMatch(entry -> fileOf(entry) != null);
        int count = qualified ? wanted.size() : Math.max(files.size(), wanted.size());
        if (!qualified && files.size() > 1 && wanted.size() > 1 && files.size() != wanted.size()) {
            throw CommandFailure.usage(
                    "say which file holds each entry point, as in --entry " + files.get(0) + ":" + wanted.get(0));
        }
        if (!stages.isEmpty() && stages.size() != count) {
            throw CommandFailure.usage("give '--stage' once for each entry point, or not at all");
        }
        Map<String, Input> inputs = new HashMap<>();
        List<Task> tasks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String entry = wanted.get(Math.min(i, wanted.size() - 1));
            String named = fileOf(entry);
            String file = named != null ? named : files.get(Math.min(i, files.size() - 1));
            Settings settings = settings();
            settings.entryPoint = named != null ? entry.substring(named.length() + 1) : entry;
            settings.stage = stages.isEmpty() ? StageNames.ofFile(file) : stage(stages.get(i));
            tasks.add(task(inputs.computeIfAbsent(file, console::input), settings, console));
        }
        for (String file : files) {
            if (!inputs.containsKey(file)) {
                throw CommandFailure.usage("no entry point was named in '" + file + "'");
            }
        }
        return tasks;
    }

    private @Nullable String fileOf(String entry) {
        return files.stream()
                .filter(file -> entry.startsWith(file + ":"))
                .findFirst()
                .orElse(null);
    }

    private Task task(Input input, Settings settings, Console console) {
        Task task = new Task(input, settings, console);
        task.request.reflects = true;
        task.request.includeFolders.addAll(includeFolders);
        includeRoots.forEach(root -> task.request.includeRoots.add(console.resolve(root)));
        task.style = switch (diagnostics) {
            case "text" -> MessageStyle.FULL;
            case "json" -> MessageStyle.JSON;
            default -> throw CommandFailure.usage("'--diagnostics' takes text or json, not '" + diagnostics + "'");
        };
        return task;
    }

    private static Stage stage(String word) {
        Stage stage = StageNames.find(word);
        List<String> names = Arrays.stream(Stage.values()).map(StageNames::name).toList();
        if (stage == null && !names.contains(word)) {
            throw CommandFailure.usage("'" + word + "' is no stage; the stages are " + String.join(", ", names));
        }
        return stage != null ? stage : Stage.values()[names.indexOf(word)];
    }

    private Settings settings() {
        TargetEnvironment environment = CommonFlags.vulkan(target);
        if (environment == null) {
            throw CommandFailure.usage("'--target-env' takes vulkan1.0 to vulkan1.4, not '" + target + "'");
        }
        if (!Settings.LANGUAGE_VERSIONS.contains(languageVersion)) {
            throw CommandFailure.usage("'--hlsl-version' takes one of " + Settings.LANGUAGE_VERSIONS);
        }
        if (shifts.values().stream().anyMatch(amount -> amount < 0)) {
            throw CommandFailure.usage("'--shift' cannot be negative");
        }
        Settings settings = Settings.standard(conventions);
        settings.target = environment;
        settings.library = library;
        settings.languageVersion = languageVersion;
        settings.enable16BitTypes = enable16BitTypes;
        settings.majority = rowMajor ? Majority.ROW_MAJOR : Majority.COLUMN_MAJOR;
        settings.packing = packing;
        settings.invertY = invertY;
        settings.suppressWarnings = noWarnings;
        shifts.forEach(settings::shift);
        defines.forEach(definition -> settings.macros.add(CommonFlags.macro(definition, "1")));
        for (String option : warnings) {
            String name = CommonFlags.applyWarning(option, settings);
            String objection = name.isEmpty() ? null : WarningNames.objection(name);
            if (objection != null) {
                throw CommandFailure.usage(objection);
            }
        }
        return settings;
    }
}
