package dev.hlslj.cli.flags;

import dev.hlslj.dialect.BindingSettings;
import org.jspecify.annotations.Nullable;

/** What a flag asks for. The modes spell these differently, and each has some of its own. */
public enum Meaning {
    /** A word that is no flag. */
    INPUT,
    /** Changes nothing in what hlslj writes. */
    NO_EFFECT,
    /** Cannot be honoured; the flag's description says why. */
    REFUSED,
    HELP,
    VERSION,

    // The source.
    DEFINE,
    UNDEFINE,
    INCLUDE_FOLDER,
    PREAMBLE,
    INCLUDE_ROOT,
    FORCED_INCLUDE,
    STANDARD_INPUT,
    LANGUAGE,
    STAGE,
    ENTRY_POINT,
    SOURCE_ENTRY_POINT,
    MODULE_ENTRY_POINT,
    LIBRARY,

    // The language.
    CONVENTIONS,
    LANGUAGE_VERSION,
    ENABLE_16_BIT_TYPES,
    DIRECT3D_9,
    ROW_MAJOR,
    COLUMN_MAJOR,

    // Bindings.
    SHIFT_CONSTANT_BUFFER(BindingSettings.Group.CONSTANT_BUFFER),
    SHIFT_TEXTURE(BindingSettings.Group.TEXTURE),
    SHIFT_SAMPLER(BindingSettings.Group.SAMPLER),
    SHIFT_UNORDERED_ACCESS(BindingSettings.Group.UNORDERED_ACCESS),
    SHIFT_IMAGE(BindingSettings.Group.IMAGE),
    SHIFT_STORAGE_BUFFER(BindingSettings.Group.STORAGE_BUFFER),
    SHIFT_COMBINED_SAMPLER(BindingSettings.Group.COMBINED_SAMPLER),
    SHIFT_ACCELERATION_STRUCTURE(BindingSettings.Group.ACCELERATION_STRUCTURE),
    SHIFT_REGISTER_CLASS,
    SHIFT_UNREGISTERED,
    BIND_REGISTER,
    BIND_GLOBALS,
    BIND_RESOURCE_HEAP,
    BIND_SAMPLER_HEAP,
    BIND_COUNTER_HEAP,
    DEFAULT_SET,
    NAME_GLOBALS,
    AUTO_MAP_BINDINGS,
    AUTO_MAP_LOCATIONS,
    GROUP_BY_REGISTER_CLASS,
    COUNT_PER_GROUP,
    FLATTEN_ARRAYS,
    AUTO_SAMPLED_TEXTURES,
    KEEP_RESOURCES,

    // The rest of what a host sees.
    PACKING,
    DIRECT3D_PACKING,
    OPENGL_PACKING,
    SCALAR_PACKING,
    LOCATION_ORDER,
    INVERT_Y,
    RECIPROCAL_POSITION_W,
    SUBTRACT_BASE_VERTEX,
    SUBTRACT_BASE_INSTANCE,
    UNKNOWN_IMAGE_FORMAT,
    REFLECTION_DECORATIONS,
    KEEP_STAGE_VARIABLES,

    // The code.
    SPIRV,
    TARGET,
    SPIRV_VERSION,
    EXTENSION,
    OPTIMIZE,
    OPTIMIZE_NOTHING,
    OPTIMIZER_PASSES,
    DEBUG_LINES,
    DEBUG_RICH,
    DEBUG_RICH_WITH_SOURCE,
    DEBUG_CHOICE,
    STRIP,
    KEEP_UNCALLED,
    VULKAN_MEMORY_MODEL,
    MAXIMAL_RECONVERGENCE,
    MAX_ID,
    NAN_CLAMP,
    FINITE_MATH,
    FULL_MATH,
    STRICT_FLOATS,
    DENORMALS,
    DISCARD_IS_TERMINATE,
    LEGACY_RAW_MATRIX_ORDER,

    // What is written.
    OUTPUT,
    OUTPUT_EACH,
    OUTPUT_FOLDER,
    OUTPUT_FORMAT,
    HEADER,
    VARIABLE_NAME,
    PREPROCESS,
    PREPROCESSED_FILE,
    TREE,
    LISTING,
    DISASSEMBLY,
    UNIFORM_REPORT,
    UNIFORM_REPORT_OPTION,
    DEPENDENCIES_ONLY,
    DEPENDENCIES_TOO,
    DEPFILE,
    DEPFILE_TARGET,
    REFLECTION,
    JAVA_CLASS,
    JAVA_FOLDER,

    // Messages.
    QUIET,
    SILENT,
    ABSOLUTE_PATHS,
    MESSAGE_FILE,
    MESSAGE_STYLE,
    NO_WARNINGS,
    WARNINGS_AS_ERRORS,
    WARNING,
    TIME_REPORT,

    // Builds.
    THREADS,
    NO_CACHE,
    CACHE_FOLDER,
    WATCH;

    /** The resources whose bindings the flag shifts, if it is such a flag. */
    public final BindingSettings.@Nullable Group shifted;

    Meaning() {
        this.shifted = null;
    }

    Meaning(BindingSettings.Group shifted) {
        this.shifted = shifted;
    }
}
