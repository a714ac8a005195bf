package dev.hlslj.cli.modes;

import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;

/** The flags of DXC's command line. */
public final class DxcFlags {
    public static final FlagTable TABLE = new FlagTable("dxc", "FILE", FlagTable.Syntax.WINDOWS);

    static {
        source();
        bindings();
        layout();
        code();
        outputs();
        withoutEffect();
        refused();
    }

    private DxcFlags() {}

    private static void source() {
        TABLE.row("-spirv", Meaning.SPIRV, "makes SPIR-V; required, since hlslj makes no DXIL")
                .row("-T <profile>", Meaning.STAGE, "the stage and shader model, such as ps_6_0 or lib_6_3")
                .row("-E <name>", Meaning.ENTRY_POINT, "the entry point; main by default")
                .row("-fspv-entrypoint-name=<name>", Meaning.MODULE_ENTRY_POINT, "the entry point's name in the module")
                .row("-D <name[=value]>", Meaning.DEFINE, "defines a macro")
                .row("-U <name>", Meaning.UNDEFINE, "undefines a macro")
                .row("-I <folder>", Meaning.INCLUDE_FOLDER, "searches a folder for includes")
                .row("-include <file>", Meaning.FORCED_INCLUDE, "includes a file before the source")
                .row("-HV <year>", Meaning.LANGUAGE_VERSION, "2016, 2017, 2018, 2021 (the default) or 202x")
                .row("-enable-16bit-types", Meaning.ENABLE_16_BIT_TYPES, "allows 16-bit types, and makes half one");
    }

    private static void bindings() {
        String shift = "adds to the bindings of these registers in a space, or in all";
        TABLE.row("-fvk-b-shift <amount> <space>", Meaning.SHIFT_CONSTANT_BUFFER, shift)
                .row("-fvk-t-shift <amount> <space>", Meaning.SHIFT_TEXTURE, shift)
                .row("-fvk-s-shift <amount> <space>", Meaning.SHIFT_SAMPLER, shift)
                .row("-fvk-u-shift <amount> <space>", Meaning.SHIFT_UNORDERED_ACCESS, shift)
                .row(
                        "-fvk-auto-shift-bindings",
                        Meaning.SHIFT_UNREGISTERED,
                        "also shifts resources that have no register")
                .row(
                        "-fvk-bind-register <register> <space> <binding> <set> | -vkbr <register> <space> <binding> <set>",
                        Meaning.BIND_REGISTER,
                        "places one register")
                .row("-fvk-bind-globals <binding> <set>", Meaning.BIND_GLOBALS, "places $Globals")
                .row(
                        "-fvk-bind-resource-heap <binding> <set>",
                        Meaning.BIND_RESOURCE_HEAP,
                        "places ResourceDescriptorHeap")
                .row(
                        "-fvk-bind-sampler-heap <binding> <set>",
                        Meaning.BIND_SAMPLER_HEAP,
                        "places SamplerDescriptorHeap")
                .row("-fvk-bind-counter-heap <binding> <set>", Meaning.BIND_COUNTER_HEAP, "places the heap's counters")
                .row("-auto-binding-space <set>", Meaning.DEFAULT_SET, "the set of resources that state none")
                .row(
                        "-fspv-flatten-resource-arrays",
                        Meaning.FLATTEN_ARRAYS,
                        "gives each element of an array a binding")
                .row("-fspv-preserve-bindings", Meaning.KEEP_RESOURCES, "keeps resources that are not used");
    }

    private static void layout() {
        TABLE.row("-Zpr", Meaning.ROW_MAJOR, "packs matrices by rows")
                .row("-Zpc", Meaning.COLUMN_MAJOR, "packs matrices by columns, which is the default")
                .row("-fvk-use-dx-layout", Meaning.DIRECT3D_PACKING, "packs buffers as Direct3D does")
                .row("-fvk-use-gl-layout", Meaning.OPENGL_PACKING, "packs buffers by std140 and std430")
                .row("-fvk-use-scalar-layout", Meaning.SCALAR_PACKING, "packs buffers by scalar alignment")
                .row(
                        "-fspv-use-legacy-buffer-matrix-order",
                        Meaning.LEGACY_RAW_MATRIX_ORDER,
                        "raw buffers hold matrices by rows")
                .row("-fvk-stage-io-order=<order>", Meaning.LOCATION_ORDER, "numbers locations by decl or by alpha")
                .row(
                        "-fspv-preserve-interface",
                        Meaning.KEEP_STAGE_VARIABLES,
                        "keeps inputs and outputs that are not used")
                .row("-fvk-invert-y", Meaning.INVERT_Y, "negates the y of SV_Position")
                .row("-fvk-use-dx-position-w", Meaning.RECIPROCAL_POSITION_W, "gives a pixel shader Direct3D's w")
                .row("-fvk-support-nonzero-base-vertex", Meaning.SUBTRACT_BASE_VERTEX, "SV_VertexID counts from 0")
                .row(
                        "-fvk-support-nonzero-base-instance",
                        Meaning.SUBTRACT_BASE_INSTANCE,
                        "SV_InstanceID counts from 0")
                .row("-fspv-use-unknown-image-format", Meaning.UNKNOWN_IMAGE_FORMAT, "gives storage images no format")
                .row("-fspv-reflect", Meaning.REFLECTION_DECORATIONS, "records semantics, counters and HLSL's types");
    }

    private static void code() {
        TABLE.row("-fspv-target-env=<env>", Meaning.TARGET, "vulkan1.0 to vulkan1.4, vulkan1.1spirv1.4 or universal1.5")
                .row(
                        "-fspv-extension=<name>",
                        Meaning.EXTENSION,
                        "allows only the extensions so named; KHR is all of Khronos's")
                .row("-O1 | -O2 | -O3", Meaning.OPTIMIZE, "optimizes, which is the default")
                .row("-O0 | -Od | -fcgl", Meaning.OPTIMIZE_NOTHING, "does only what makes the module legal")
                .row(
                        "-Oconfig=<passes>",
                        Meaning.OPTIMIZER_PASSES,
                        "warns, and runs hlslj's own passes in place of spirv-opt's")
                .row("-Zi", Meaning.DEBUG_LINES, "records the source and its lines")
                .row(
                        "-fspv-debug=<kind>",
                        Meaning.DEBUG_CHOICE,
                        "file, source, line and tool are -Zi; vulkan and vulkan-with-source are NonSemantic.Shader.DebugInfo.100")
                .row("-fspv-use-vulkan-memory-model", Meaning.VULKAN_MEMORY_MODEL, "uses Vulkan's memory model")
                .row(
                        "-fspv-enable-maximal-reconvergence",
                        Meaning.MAXIMAL_RECONVERGENCE,
                        "asks for maximal reconvergence")
                .row("-fspv-max-id <hex>", Meaning.MAX_ID, "the largest bound of ids that the module may have")
                .row("-Gis", Meaning.STRICT_FLOATS, "makes all arithmetic precise")
                .row("-ffinite-math-only", Meaning.FINITE_MATH, "assumes that no value is a NaN or infinite")
                .row("-fno-finite-math-only", Meaning.FULL_MATH, "undoes -ffinite-math-only")
                .row("-denorm <mode>", Meaning.DENORMALS, "any, preserve or ftz");
    }

    private static void outputs() {
        TABLE.row("-Fo <file>", Meaning.OUTPUT, "where the module goes; with no output named, its assembly is printed")
                .row("-Fc <file>", Meaning.DISASSEMBLY, "writes SPIR-V assembly")
                .row("-Fh <file>", Meaning.HEADER, "writes the module as a C array")
                .row("-Vn <name>", Meaning.VARIABLE_NAME, "the array's name; g_ENTRY by default")
                .row("-Fe <file>", Meaning.MESSAGE_FILE, "where diagnostics go")
                .row("-P", Meaning.PREPROCESS, "only preprocesses, by default to NAME.i")
                .row("-Fi <file>", Meaning.PREPROCESSED_FILE, "where -P writes")
                .row("-M", Meaning.DEPENDENCIES_ONLY, "prints the files that are read as a rule for make")
                .row("-MD", Meaning.DEPENDENCIES_TOO, "writes that rule to NAME.d")
                .row("-MF <file>", Meaning.DEPFILE, "writes that rule to a file")
                .row("-no-warnings | -w", Meaning.NO_WARNINGS, "prints no warnings")
                .row("-WX", Meaning.WARNINGS_AS_ERRORS, "makes warnings errors")
                .row("-W<option>", Meaning.WARNING, "no-NAME, error=NAME or no-error=NAME, with hlslj's names")
                .row("-ftime-report | --time-report", Meaning.TIME_REPORT, "prints the time of each phase")
                .row("-help | -?", Meaning.HELP, "prints this")
                .row("--version", Meaning.VERSION, "prints hlslj's version");
    }

    private static void withoutEffect() {
        TABLE.row(
                        "-nologo | -Qunused-arguments | -fdiagnostics-show-option | -fno-diagnostics-show-option | -Cc | -Ni | -No | -Lx",
                        Meaning.NO_EFFECT,
                        "they adjust DXC's own printing")
                .row("-Vd | -fspv-print-all", Meaning.NO_EFFECT, "hlslj runs no SPIRV-Tools")
                .row(
                        "-fspv-reduce-load-size | -fspv-fix-func-call-arguments",
                        Meaning.NO_EFFECT,
                        "hlslj's passes decide this")
                .row("-Ges", Meaning.NO_EFFECT, "hlslj has one set of checks")
                .row(
                        "-Gfa | -Gfp | -all-resources-bound | -all_resources_bound | -res-may-alias | -res_may_alias | -pack-prefix-stable | -enable-payload-qualifiers | -disable-payload-qualifiers | -enable-lifetime-markers | -disable-lifetime-markers | -validator-version <version>",
                        Meaning.NO_EFFECT,
                        "they are for DXIL")
                .row(
                        "-Qembed_debug | -Qstrip_debug | -Qstrip_priv | -Qstrip_reflect | -Qstrip_rootsignature | -Zsb | -Zss",
                        Meaning.NO_EFFECT,
                        "they are for DXIL's container");
    }

    private static void refused() {
        TABLE.row(
                        "-Fd <file> | -Fre <file> | -Frs <file> | -Fsh <file> | -Zs | -dumpbin | -link | -recompile | -rootsig-define <macro> | -extractrootsignature | -metal",
                        Meaning.REFUSED,
                        "it makes only SPIR-V")
                .row(
                        "-exports <names> | -export-shaders-only | -default-linkage <linkage>",
                        Meaning.REFUSED,
                        "a library holds its [shader] and export functions")
                .row(
                        "-Gec | -flegacy-macro-expansion | -flegacy-resource-reservation",
                        Meaning.REFUSED,
                        "for old shaders, use 'hlslj glslang'")
                .row("-pack-optimized", Meaning.REFUSED, "it does not pack several inputs or outputs into one location")
                .row("-H | -Vi", Meaning.REFUSED, "-M lists the files that are read")
                .row("-encoding <name>", Meaning.REFUSED, "it always writes UTF-8")
                .row("-ignore-line-directives", Meaning.REFUSED, "it always follows #line")
                .row("-fspv-use-descriptor-heap", Meaning.REFUSED, "descriptor heaps are arrays of descriptors");
    }
}
