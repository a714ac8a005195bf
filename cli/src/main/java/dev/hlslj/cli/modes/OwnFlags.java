package dev.hlslj.cli.modes;

import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;

/** The flags of {@code hlslj compile} and {@code hlslj inspect}. */
final class OwnFlags {
    static final FlagTable COMPILE = shaderFlags(
                    "compile", "Compiles a shader, or the stages of a pipeline, to SPIR-V.")
            .row(
                    "-o <file> | --output <file>",
                    Meaning.OUTPUT,
                    "where the module goes; SOURCE.spv by default, and - is standard output")
            .row(
                    "--out-dir <folder>",
                    Meaning.OUTPUT_FOLDER,
                    "writes each module there, as SOURCE.spv, or with --entry as SOURCE.ENTRY.spv")
            .row("-E | --preprocess", Meaning.PREPROCESS, "prints the preprocessed source instead")
            .row("-S | --assembly", Meaning.DISASSEMBLY, "prints SPIR-V assembly instead")
            .row("--depfile <file>", Meaning.DEPFILE, "writes the files that were read as a rule for make or Ninja")
            .row("--reflect <file>", Meaning.REFLECTION, "writes the reflection of all the stages as JSON")
            .row(
                    "--java-class <name>",
                    Meaning.JAVA_CLASS,
                    "writes a Java class with the bindings, and writers for the buffers")
            .row("--java-dir <folder>", Meaning.JAVA_FOLDER, "the root of that class's source tree; . by default")
            .row("-O0 | --no-optimize", Meaning.OPTIMIZE_NOTHING, "does only what makes the module legal")
            .row(
                    "--debug-info <level>",
                    Meaning.DEBUG_CHOICE,
                    "stripped, names (the default), lines, rich or rich-with-source")
            .row("-g", Meaning.DEBUG_LINES, "the same as --debug-info lines")
            .row("--time-report", Meaning.TIME_REPORT, "prints the time of each phase")
            .row("-h | --help", Meaning.HELP, "prints this");

    static final FlagTable INSPECT = shaderFlags(
                    "inspect", "Shows what a host program sees of a shader, a pipeline or a .spv file.")
            .row("--json", Meaning.REFLECTION, "prints JSON, as 'compile --reflect' writes it")
            .row("-h | --help", Meaning.HELP, "prints this");

    private OwnFlags() {}

    /** The flags that say which shaders are meant, and how they are read and laid out. */
    private static FlagTable shaderFlags(String command, String summary) {
        return new FlagTable(command, "FILE...\n" + summary + " The file - is standard input.", FlagTable.Syntax.POSIX)
                .row(
                        "-e <[file:]name> | --entry <[file:]name>",
                        Meaning.ENTRY_POINT,
                        "the entry point; main by default. Several are linked as one pipeline")
                .row(
                        "-s <stage> | --stage <stage>",
                        Meaning.STAGE,
                        "vertex, hull, domain, geometry, pixel, compute, amplification, mesh or a ray-tracing stage, once for each entry point; inferred by default")
                .row("--library", Meaning.LIBRARY, "makes one module of every function marked [shader(\"...\")]")
                .row("-D <name[=value]> | --define <name[=value]>", Meaning.DEFINE, "defines a macro, by default as 1")
                .row("-I <folder> | --include-dir <folder>", Meaning.INCLUDE_FOLDER, "searches a folder for includes")
                .row("--include-root <folder>", Meaning.INCLUDE_ROOT, "refuses includes outside the folders so named")
                .row(
                        "--conventions <tool>",
                        Meaning.CONVENTIONS,
                        "whose dialect, offsets, locations and names to follow: dxc (the default) or glslang")
                .row("--hlsl-version <year>", Meaning.LANGUAGE_VERSION, "2016, 2017, 2018 or 2021 (the default)")
                .row("--enable-16bit-types", Meaning.ENABLE_16_BIT_TYPES, "allows 16-bit types, and makes half one")
                .row("--row-major", Meaning.ROW_MAJOR, "packs matrices by rows unless they say otherwise")
                .row(
                        "--packing <rules>",
                        Meaning.PACKING,
                        "direct3d, opengl or scalar; by default that of the conventions")
                .row(
                        "--shift <class=amount>",
                        Meaning.SHIFT_REGISTER_CLASS,
                        "adds to the bindings of the b, t, s or u registers")
                .row("--invert-y", Meaning.INVERT_Y, "negates the y of SV_Position")
                .row("--target-env <env>", Meaning.TARGET, "vulkan1.0 (the default) to vulkan1.4")
                .row("-W <option>", Meaning.WARNING, "error, no-NAME, error=NAME or no-error=NAME")
                .row("-w | --no-warnings", Meaning.NO_WARNINGS, "prints no warnings")
                .row("--diagnostics <form>", Meaning.MESSAGE_STYLE, "text (the default) or json");
    }
}
