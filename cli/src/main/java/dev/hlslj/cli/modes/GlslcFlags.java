package dev.hlslj.cli.modes;

import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;

/** The flags of shaderc's command line. */
public final class GlslcFlags {
    public static final FlagTable TABLE = new FlagTable("glslc", "FILE...", FlagTable.Syntax.JOINABLE);

    static {
        source();
        bindings();
        code();
        outputs();
    }

    private GlslcFlags() {}

    private static void source() {
        TABLE.row(
                        "-x <language>",
                        Meaning.LANGUAGE,
                        "hlsl: the files that follow are HLSL, as those that end in .hlsl are")
                .row("-fshader-stage=<stage>", Meaning.STAGE, "the stage of the files that follow")
                .row(
                        "-fentry-point=<name>",
                        Meaning.ENTRY_POINT,
                        "the entry point of the files that follow; main by default")
                .row("-D<name[=value]>", Meaning.DEFINE, "defines a macro")
                .row("-I <folder>", Meaning.INCLUDE_FOLDER, "searches a folder for includes")
                .row("-fhlsl-16bit-types", Meaning.ENABLE_16_BIT_TYPES, "allows 16-bit types")
                .row(
                        "-std=<version> | -flimit=<settings> | -flimit-file <file>",
                        Meaning.NO_EFFECT,
                        "they are for GLSL")
                .row("--show-limits", Meaning.REFUSED, "it has no limits that can be set");
    }

    private static void bindings() {
        String shift = "[STAGE] AMOUNT";
        TABLE.row("-fubo-binding-base ... | -fcbuffer-binding-base ...", Meaning.SHIFT_CONSTANT_BUFFER, shift)
                .row("-ftexture-binding-base ...", Meaning.SHIFT_TEXTURE, shift)
                .row("-fsampler-binding-base ...", Meaning.SHIFT_SAMPLER, shift)
                .row("-fuav-binding-base ...", Meaning.SHIFT_UNORDERED_ACCESS, shift)
                .row("-fimage-binding-base ...", Meaning.SHIFT_IMAGE, shift)
                .row("-fssbo-binding-base ...", Meaning.SHIFT_STORAGE_BUFFER, shift)
                .row("-fresource-set-binding ...", Meaning.BIND_REGISTER, "[STAGE] (REGISTER SET BINDING)...")
                .row("-fauto-bind-uniforms", Meaning.AUTO_MAP_BINDINGS, "numbers the resources that have no register")
                .row("-fauto-map-locations", Meaning.AUTO_MAP_LOCATIONS, "numbers locations, as HLSL always does")
                .row("-fauto-combined-image-sampler", Meaning.AUTO_SAMPLED_TEXTURES, "makes textures combined samplers")
                .row("-fhlsl-iomap", Meaning.GROUP_BY_REGISTER_CLASS, "shifts by class of register")
                .row("-fpreserve-bindings", Meaning.KEEP_RESOURCES, "keeps resources that are not used")
                .row("-fhlsl-offsets", Meaning.NO_EFFECT, "HLSL always has them");
    }

    private static void code() {
        TABLE.row("--target-env=<env>", Meaning.TARGET, "vulkan, or vulkan1.0 to vulkan1.4")
                .row("--target-spv=<version>", Meaning.SPIRV_VERSION, "spv1.0 to spv1.6")
                .row("-O | -Os", Meaning.OPTIMIZE, "optimizes, which is the default, and leaves out names")
                .row("-O0", Meaning.OPTIMIZE_NOTHING, "does only what makes the module legal")
                .row("-g", Meaning.DEBUG_LINES, "records the source and its lines")
                .row("-finvert-y", Meaning.INVERT_Y, "negates the y of SV_Position")
                .row("-fnan-clamp", Meaning.NAN_CLAMP, "min, max and clamp prefer the operand that is not a NaN")
                .row(
                        "-fhlsl_functionality1 | -fhlsl-functionality1",
                        Meaning.REFLECTION_DECORATIONS,
                        "records semantics and counters");
    }

    private static void outputs() {
        TABLE.row("-o <file>", Meaning.OUTPUT, "where the output goes; - is standard output")
                .row("-c", Meaning.OUTPUT_EACH, "names each module after its source, and not a.spv")
                .row("-S", Meaning.DISASSEMBLY, "writes SPIR-V assembly")
                .row("-E", Meaning.PREPROCESS, "prints the preprocessed source")
                .row("-mfmt=<format>", Meaning.OUTPUT_FORMAT, "bin, c or num")
                .row("-M | -MM", Meaning.DEPENDENCIES_ONLY, "prints the files that are read as a rule for make")
                .row("-MD", Meaning.DEPENDENCIES_TOO, "compiles, and writes that rule to OUTPUT.d")
                .row("-MF <file>", Meaning.DEPFILE, "where the rule goes")
                .row("-MT <target>", Meaning.DEPFILE_TARGET, "the rule's target")
                .row("-w", Meaning.NO_WARNINGS, "prints no warnings")
                .row("-W<option>", Meaning.WARNING, "error; or hlslj's own no-NAME, error=NAME or no-error=NAME")
                .row("--time-report", Meaning.TIME_REPORT, "hlslj's own: prints the time of each phase")
                .row("-h | --help", Meaning.HELP, "prints this")
                .row("--version", Meaning.VERSION, "prints hlslj's version");
    }
}
