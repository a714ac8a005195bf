package dev.hlslj.cli.modes;

import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;

/** The flags of glslang's command line. */
public final class GlslangFlags {
    public static final FlagTable TABLE = new FlagTable("glslang", "FILE...", FlagTable.Syntax.EXACT);

    static {
        source();
        bindings();
        code();
        outputs();
        withoutEffect();
        refused();
    }

    private GlslangFlags() {}

    private static void source() {
        TABLE.row("-D", Meaning.LANGUAGE, "the input is HLSL, as it is when its name ends in .hlsl")
                .row("-S <stage>", Meaning.STAGE, "the stage, where the file's suffix does not give it")
                .row("-e <name> | --entry-point <name>", Meaning.ENTRY_POINT, "the entry point; main by default")
                .row(
                        "--sep <name> | --source-entrypoint <name>",
                        Meaning.SOURCE_ENTRY_POINT,
                        "the function that takes the name given by -e")
                .row(
                        "-D<name[=value]> | --D <name[=value]> | --define-macro <name[=value]>",
                        Meaning.DEFINE,
                        "defines a macro")
                .row("-U<name> | --U <name> | --undef-macro <name>", Meaning.UNDEFINE, "undefines a macro")
                .row("-I<folder>", Meaning.INCLUDE_FOLDER, "searches a folder for includes")
                .row("-P<text> | --P <text> | --preamble-text <text>", Meaning.PREAMBLE, "reads text before the source")
                .row("--stdin", Meaning.STANDARD_INPUT, "reads the source from standard input")
                .row("--hlsl-enable-16bit-types", Meaning.ENABLE_16_BIT_TYPES, "allows 16-bit types")
                .row("--hlsl-dx9-compatible", Meaning.DIRECT3D_9, "takes Direct3D 9's samplers and semantics");
    }

    private static void bindings() {
        shift(
                "--sub ... | --scb ... | --shift-UBO-binding ... | " + forms("cbuffer") + " | ",
                "ubo",
                Meaning.SHIFT_CONSTANT_BUFFER);
        shift("--stb ... | ", "texture", Meaning.SHIFT_TEXTURE);
        shift("--ssb ... | ", "sampler", Meaning.SHIFT_SAMPLER);
        shift("--suavb ... | ", "uav", Meaning.SHIFT_UNORDERED_ACCESS);
        shift("--sib ... | ", "image", Meaning.SHIFT_IMAGE);
        shift("--sbb ... | ", "ssbo", Meaning.SHIFT_STORAGE_BUFFER);
        shift("--scsb ... | ", "combined-sampler", Meaning.SHIFT_COMBINED_SAMPLER);
        shift("--sab ... | ", "as", Meaning.SHIFT_ACCELERATION_STRUCTURE);
        TABLE.row(
                        "--rsb ... | --resource-set-binding ... | --resource-set-bindings ...",
                        Meaning.BIND_REGISTER,
                        "[STAGE] SET, or [STAGE] (REGISTER SET BINDING)...")
                .row(
                        "--amb | --auto-map-binding | --auto-map-bindings",
                        Meaning.AUTO_MAP_BINDINGS,
                        "numbers the resources that have no register")
                .row(
                        "--aml | --auto-map-locations",
                        Meaning.AUTO_MAP_LOCATIONS,
                        "numbers locations, as HLSL always does")
                .row(
                        "--hlsl-iomap | --hlsl-iomapper | --hlsl-iomapping",
                        Meaning.GROUP_BY_REGISTER_CLASS,
                        "shifts by class of register")
                .row(
                        "--bindings-per-resource-type",
                        Meaning.COUNT_PER_GROUP,
                        "numbers each kind of resource on its own")
                .row("--auto-sampled-textures", Meaning.AUTO_SAMPLED_TEXTURES, "makes textures combined samplers")
                .row(
                        "--fua | --flatten-uniform-array | --flatten-uniform-arrays",
                        Meaning.FLATTEN_ARRAYS,
                        "splits arrays of textures and samplers")
                .row(
                        "--sdub <name> <set> <binding> | --set-default-uniform-block <name> <set> <binding>",
                        Meaning.NAME_GLOBALS,
                        "names and places the block of loose uniforms");
    }

    private static void shift(String synonyms, String kind, Meaning meaning) {
        TABLE.row(synonyms + forms(kind), meaning, "[STAGE] AMOUNT, or [STAGE] (AMOUNT SET)...");
    }

    private static String forms(String kind) {
        return "--shift-" + kind + "-binding ... | --shift-" + kind + "-bindings ...";
    }

    private static void code() {
        TABLE.row("-V | -V100", Meaning.SPIRV, "writes SPIR-V for Vulkan, by default to STAGE.spv")
                .row(
                        "--target-env <env> | --client <env>",
                        Meaning.TARGET,
                        "vulkan1.0 to vulkan1.4, spirv1.0 to spirv1.6, or vulkan100")
                .row("-O | -Os", Meaning.OPTIMIZE, "optimizes, which is the default")
                .row("-Od", Meaning.OPTIMIZE_NOTHING, "does only what makes the module legal")
                .row("-g", Meaning.DEBUG_LINES, "records the source and its lines")
                .row("-gV", Meaning.DEBUG_RICH, "records NonSemantic.Shader.DebugInfo.100")
                .row("-gVS", Meaning.DEBUG_RICH_WITH_SOURCE, "as -gV, with the source")
                .row("-g0", Meaning.STRIP, "leaves out even names")
                .row("--ku | --keep-uncalled", Meaning.KEEP_UNCALLED, "keeps functions that nothing calls")
                .row("--iy | --invert-y", Meaning.INVERT_Y, "negates the y of SV_Position")
                .row("--hlsl-dx-position-w", Meaning.RECIPROCAL_POSITION_W, "gives a pixel shader Direct3D's w")
                .row("--nsf | --no-storage-format", Meaning.UNKNOWN_IMAGE_FORMAT, "gives storage images no format")
                .row("-fhlsl_functionality1", Meaning.REFLECTION_DECORATIONS, "records semantics and counters")
                .row("--nan-clamp", Meaning.NAN_CLAMP, "min, max and clamp prefer the operand that is not a NaN")
                .row("--discard-is-terminate", Meaning.DISCARD_IS_TERMINATE, "discard ends the invocation");
    }

    private static void outputs() {
        TABLE.row("-o <file>", Meaning.OUTPUT, "where the module goes")
                .row("-x", Meaning.OUTPUT_FORMAT, "writes the module as hexadecimal numbers")
                .row("--vn <name> | --variable-name <name>", Meaning.VARIABLE_NAME, "writes the module as a C array")
                .row("--depfile <file>", Meaning.DEPFILE, "writes the files that were read as a rule for make")
                .row("-E", Meaning.PREPROCESS, "prints the preprocessed source")
                .row("-i", Meaning.TREE, "prints the tree")
                .row("-H", Meaning.LISTING, "prints a listing of the module; implies -V")
                .row("--spirv-dis", Meaning.DISASSEMBLY, "prints the module as SPIR-V assembly")
                .row("-q", Meaning.UNIFORM_REPORT, "prints the uniforms, blocks, inputs and outputs")
                .row(
                        "--reflect-all-block-variables | --reflect-basic-array-suffix | --reflect-intermediate-io | --reflect-separate-buffers | --reflect-strict-array-suffix",
                        Meaning.UNIFORM_REPORT_OPTION,
                        "adjust what -q prints")
                .row("--quiet", Meaning.QUIET, "does not print the file's name")
                .row("-s", Meaning.SILENT, "prints neither the file's name nor diagnostics")
                .row("-w | --suppress-warnings", Meaning.NO_WARNINGS, "prints no warnings")
                .row("-W<option>", Meaning.WARNING, "hlslj's own: error, no-NAME, error=NAME or no-error=NAME")
                .row("--absolute-path", Meaning.ABSOLUTE_PATHS, "names files by their absolute paths")
                .row("--time-report", Meaning.TIME_REPORT, "hlslj's own: prints the time of each phase")
                .row("-h | --help", Meaning.HELP, "prints this")
                .row("-v | --version | -dumpversion | -dumpfullversion", Meaning.VERSION, "prints hlslj's version");
    }

    private static void withoutEffect() {
        TABLE.row("-l", Meaning.NO_EFFECT, "each file is a whole stage")
                .row("-C", Meaning.NO_EFFECT, "hlslj always goes on after an error")
                .row("-t | -m", Meaning.NO_EFFECT, "they test glslang itself")
                .row("--spirv-val", Meaning.NO_EFFECT, "hlslj always checks Vulkan's rules")
                .row("--hlsl-offsets", Meaning.NO_EFFECT, "HLSL always has them")
                .row("--relax-set-binding-limits", Meaning.NO_EFFECT, "hlslj has no such limits")
                .row("--error-column", Meaning.NO_EFFECT, "messages in this mode give lines only")
                .row(
                        "-d | --reflect-unwrap-io-blocks | -r | --relaxed-errors | --enhanced-msgs | --glsl-version <version>",
                        Meaning.NO_EFFECT,
                        "they are for GLSL")
                .row(
                        "-R | -u<name:location> | --uniform-base <base> | --sacb <name> <set> | --set-atomic-counter-block <name> <set>",
                        Meaning.NO_EFFECT,
                        "they are for GLSL's loose uniforms");
    }

    private static void refused() {
        TABLE.row("-G<version>", Meaning.REFUSED, "it makes SPIR-V for Vulkan, not for OpenGL")
                .row("-c", Meaning.REFUSED, "it has no file of limits")
                .row("--no-link", Meaning.REFUSED, "it makes whole modules only")
                .row(
                        "--lto | --validate-io",
                        Meaning.REFUSED,
                        "to link stages, give 'hlslj compile' several entry points")
                .row("--dump-builtin-symbols", Meaning.REFUSED, "it has no table of built-in symbols")
                .row(
                        "--sbs | --set-block-backing",
                        Meaning.REFUSED,
                        "declare the block with [[vk::push_constant]], or as the buffer that you want");
    }
}
