package dev.hlslj.diag;

import static dev.hlslj.Severity.WARNING;

import dev.hlslj.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The catalogue of diagnostics. An entry is an error unless it says otherwise.
 *
 * <p>Users see a constant's name in lower case with hyphens, {@code unknown-member}, and may depend on it. The comments
 * between the entries are the headings of {@code docs/diagnostics.md}.
 */
public enum Problem {
    // Preprocessor
    STRAY_CHARACTER("{0} cannot stand outside a comment or a string"),
    NUL_CHARACTER("the file holds NUL bytes; save it as UTF-8, or as UTF-16 with a byte-order mark"),
    UNICODE_SPACE(WARNING, "{0} is taken as a space, which other compilers may refuse"),
    UNCLOSED_COMMENT("this comment is never closed; end it with '*/'"),
    UNCLOSED_QUOTE("this quote is not closed on its line"),
    MERGE_CONFLICT("the file has an unresolved merge conflict"),
    GLSL_SOURCE("'#version' belongs to GLSL, and hlslj compiles only HLSL"),
    UNKNOWN_DIRECTIVE("'#{0}' is not a directive"),
    MALFORMED_DIRECTIVE("expected {0}"),
    EXTRA_TOKENS(WARNING, "'#{0}' ignores the rest of this line"),
    UNCLOSED_CONDITIONAL("this '#{0}' has no '#endif'"),
    UNMATCHED_CONDITIONAL("this '#{0}' has no '#if'"),
    BRANCH_AFTER_ELSE("'#{0}' cannot follow '#else'"),
    CONDITION_DIVIDES_BY_ZERO("this condition divides by zero"),
    ERROR_DIRECTIVE("#error {0}"),
    WARNING_DIRECTIVE(WARNING, "#warning {0}"),
    PRAGMA_MESSAGE(WARNING, "#pragma message: {0}"),
    MALFORMED_PRAGMA(WARNING, "this pragma is ignored; expected {0}"),
    MACRO_REDEFINED(WARNING, "macro '{0}' is defined again with another meaning; '#undef' it first"),
    REPEATED_MACRO_PARAMETER("the macro already has a parameter named '{0}'"),
    MISPLACED_MACRO_OPERATOR("'{0}' needs {1}"),
    MACRO_ARGUMENT_COUNT("macro '{0}' takes {1}, but is given {2}"),
    UNCLOSED_MACRO_CALL("the arguments of macro '{0}' have no closing ')'"),
    STAGE_MACRO_WITHOUT_STAGE("'__SHADER_TARGET_STAGE' has no value until the stage is known; name the stage"),
    INCLUDE_NOT_FOUND("cannot find the included file '{0}'"),
    INCLUDE_LETTER_CASE(WARNING, "'{0}' is spelled '{1}' on disk"),
    INCLUDE_UNREADABLE("cannot read the included file '{0}': {1}"),
    INCLUDE_NOT_ALLOWED("'{0}' lies outside the folders from which files may be included"),
    UNSUPPORTED_HEADER(
            "'{0}' is one of DXC's headers for inline SPIR-V and cooperative matrices, which hlslj does not support"),
    INCLUDES_TOO_DEEP("includes nest more than {0} deep; a file that includes itself needs '#pragma once'"),
    MACROS_TOO_DEEP("macro calls nest more than {0} deep"),
    SOURCE_TOO_LARGE("the source, with its includes and macros, comes to more than {0} {1}"),

    // Syntax
    UNEXPECTED_TOKEN("expected {0}, but found {1}"),
    MISSING_SEMICOLON("expected ';' after {0}"),
    UNCLOSED_BRACE("this '{' is never closed"),
    NESTED_FUNCTION("'{0}' is defined inside another function; is a '}' missing above it?"),
    KEYWORD_AS_NAME("'{0}' is a keyword, and cannot be a name"),
    NOT_IN_HLSL("HLSL has no {0}"),
    UNSUPPORTED_SYNTAX("hlslj does not support {0}"),
    MALFORMED_NUMBER("'{0}' is not a number: {1}"),
    INTEGER_TOO_LARGE("'{0}' does not fit in 64 bits"),
    MALFORMED_CHARACTER("a character literal holds exactly one character"),
    MALFORMED_REGISTER("expected {0}"),
    CONFLICTING_MAJORITY("a declaration cannot be both 'row_major' and 'column_major'"),
    REPEATED_SUFFIX("this declaration already has {0}"),
    SYNTAX_TOO_DEEP("this nests more than {0} levels deep; split it into several statements or functions"),
    TOO_MANY_IMPORTS("a name is looked up here through more than {0} 'using namespace' directives and base structs"),
    TOO_MANY_ERRORS("stopped after {0} errors"),
    EFFECT_SYNTAX(WARNING, "{0} belongs to effect files and is ignored; the host program sets this state"),
    IGNORED_REGISTER_OFFSET(WARNING, "this offset is ignored, as DXC ignores it; write '{0}{1}' if that is meant"),
    MISPLACED_STATEMENT_ATTRIBUTE(WARNING, "'{0}' is ignored: only 'if', 'switch' and loops take attributes"),

    // Names
    UNKNOWN_NAME("'{0}' is not declared"),
    UNKNOWN_TYPE("there is no type named '{0}'"),
    UNKNOWN_NAMESPACE("there is no namespace or struct named '{0}'"),
    NOT_A_NAMESPACE("'{0}' is not a namespace that the program declares"),
    UNKNOWN_MEMBER("'{0}' has no member '{1}'"),
    REDEFINITION("'{0}' is already defined"),
    AMBIGUOUS_NAME("'{0}' is declared in more than one namespace that is used here; put its namespace before it"),
    NOT_A_VALUE("'{0}' is {1}, not a value"),
    NOT_CALLABLE("a value of type '{0}' cannot be called"),
    NEEDS_OBJECT("'{0}' can only be used on an object, or in a method that is not static"),
    UNSUPPORTED_FEATURE("'{0}' belongs to {1}, which hlslj does not support"),
    NEEDS_LANGUAGE_VERSION("{0} need HLSL {1} or later; choose it with -HV {1}"),

    // Types
    INVALID_TYPE_ARGUMENT("{0} must be {1}, not '{2}'"),
    INVALID_DIMENSION("{0} must be from {1} to {2}, not {3}"),
    INCOMPLETE_TYPE("{0} cannot have the type '{1}', which has no size here"),
    TYPE_TOO_LARGE("'{0}' is too large: the limit is {1} {2}"),
    INVALID_BIT_FIELD("the bit field '{0}' must have an integer or enum type, not '{1}'"),

    // Declarations
    MISPLACED_MODIFIER("'{0}' cannot be used on {1}"),
    MISPLACED_DECLARATION("{0} cannot be declared {1}"),
    MISPLACED_INITIALIZER("the member '{0}' cannot have an initializer, unless it is static"),
    CONFLICTING_DECLARATION("'{0}' was declared before with the type '{1}'"),
    UNDECLARED_DEFINITION("this definition of '{0}' matches no declaration"),
    MISSING_DEFAULT_ARGUMENT("'{0}' needs a default value, because a parameter before it has one"),
    MISSING_INITIALIZER("{0} '{1}' needs an initializer"),
    INVALID_ATTRIBUTE("the attribute '{0}' takes {1}"),
    STATIC_ASSERTION("static assertion failed{0}"),
    RECURSION("'{0}' calls itself{1}; shaders cannot be recursive"),
    MISSING_BODY("'{0}' is called, but never defined"),
    IGNORED_INITIALIZER(WARNING, "the initializer of '{0}' is ignored, because {1}"),
    PADDED_INITIALIZER(WARNING, "{0} lacks some values; they are zero"),
    IGNORED_MODIFIER(WARNING, "'{0}' is ignored on {1}"),
    DUPLICATE_MEMBER(WARNING, "the member '{0}' is declared twice; its name means the first"),
    UNKNOWN_ATTRIBUTE(WARNING, "the attribute '{0}' is unknown, and is ignored"),

    // Expressions
    CANNOT_CONVERT("cannot convert from '{0}' to '{1}'"),
    CANNOT_CAST("cannot cast from '{0}' to '{1}'"),
    WRONG_COMPONENT_COUNT("'{0}' has {1} components, but {2} are given"),
    MISPLACED_INITIALIZER_LIST("a list in braces can only initialize a variable"),
    INVALID_OPERAND("'{0}' cannot be applied to '{1}'"),
    INVALID_OPERANDS("'{0}' cannot be applied to '{1}' and '{2}'"),
    VECTOR_LOGIC("in HLSL 2021 '{0}' takes scalars, not '{1}'; use {2}() to work on each component"),
    INVALID_CONDITION("a condition must be one number or bool, not '{0}'"),
    INVALID_SWIZZLE("'{1}' does not name components of '{0}'"),
    NOT_INDEXABLE("a value of type '{0}' cannot be indexed"),
    NOT_ASSIGNABLE("cannot write to {0}"),
    NOT_CONSTANT("{0} must be {1} that is known at compile time"),
    NO_MATCHING_FUNCTION("no function '{0}' takes ({1})"),
    AMBIGUOUS_CALL("more than one function '{0}' fits ({1}) equally well"),
    IMPLICIT_TRUNCATION(WARNING, "'{0}' is truncated to '{1}'; add a swizzle or a cast if that is meant"),
    INDEX_OUT_OF_RANGE(WARNING, "the index {0} is outside '{1}'; the nearest element is used"),
    USE_BEFORE_ASSIGNMENT(WARNING, "'{0}' is used before it is given a value"),
    BUILT_IN_PREFERRED(WARNING, "this calls the built-in '{0}', not yours, which fits no better; rename yours"),

    // Statements
    MISPLACED_STATEMENT("'{0}' can only stand {1}"),
    DUPLICATE_CASE("this switch already has {0}"),
    MISSING_RETURN_VALUE("'{0}' must return a value of type '{1}'"),
    UNEXPECTED_RETURN_VALUE("'{0}' is void, so it cannot return a value"),
    OUTPUT_NEVER_WRITTEN(WARNING, "the output parameter '{0}' is never written"),
    MISSING_RETURN(WARNING, "'{0}' can reach its end without returning a value"),

    // Templates
    NOT_A_TEMPLATE("'{0}' is not a template"),
    INVALID_INSTANTIATION("an explicit instantiation must name one instance of a template, and not define it"),
    WRONG_TEMPLATE_ARGUMENTS("'{0}' {1}"),
    AMBIGUOUS_SPECIALIZATION("more than one specialization fits '{0}' equally well"),
    SPECIALIZED_AFTER_USE("'{0}' has already been used without this specialization; move it above the first use"),
    TOO_MANY_INSTANTIATIONS("instantiating '{0}' passes the limit of {1} {2}; is the template recursive without end?"),

    // Built-in functions
    UNSUPPORTED_INTRINSIC("'{0}' is not supported when compiling for Vulkan"),
    INTRINSIC_ARGUMENT_COUNT("'{0}' takes {1}, not {2}"),
    INTRINSIC_ARGUMENT_TYPE("argument {1} of '{0}' must be {2}, not '{3}'"),
    INTRINSIC_IS_NO_TEMPLATE("'{0}' takes no template arguments here"),
    TEMPLATE_ARGUMENT_IS_NO_DATA("the template argument of '{0}' must be plain data, not '{1}'"),
    NO_SUCH_SUBSCRIPT("a '{0}' cannot be read with '{1}'"),
    LEGACY_SAMPLING("'{0}' needs a Direct3D 9 sampler; use a texture's Sample method, or pass --hlsl-dx9-compatible"),
    COMPARED_INTEGER_TEXTURE("'{0}' needs a texture of floats, not '{1}'"),
    UNRELATED_POINTER_CAST("'{1}' is not a base of '{0}'; use vk::reinterpret_pointer_cast"),
    ATOMIC_DESTINATION("the destination of '{0}' must be groupshared, or in a writable buffer or texture"),
    ATOMIC_TEXEL("'{0}' needs a texture whose element is one number, not '{1}'"),
    NOT_A_PIXEL_INPUT("the first argument of '{0}' must be an input of the pixel shader"),
    INTERPOLATED_HALF("Vulkan cannot do '{0}' on 16-bit numbers; declare the input as float"),
    CLOCK_SCOPE("a clock belongs to vk::DeviceScope or vk::SubgroupScope"),
    BAD_ALIGNMENT("an alignment must be a power of two, not {0}"),
    RAW_VALUE_TOO_LARGE("'{0}' is too large to read or write at once; the limit is {1} numbers"),

    // Entry points and resources
    ENTRY_POINT_MISSING("the entry point '{0}' is not defined"),
    ENTRY_POINT_OVERLOADED("the entry point '{0}' has several overloads; rename all but one"),
    STAGE_UNKNOWN("cannot tell which stage '{0}' is for; name the stage, or add [shader(\"...\")]"),
    ENTRY_ATTRIBUTE_MISSING("a {0} shader needs {1}"),
    ENTRY_ATTRIBUTE_VALUE("[{0}] cannot be '{1}'; it takes {2}"),
    PROMISES_CONFLICT("'{0}' makes two different promises about the depth or stencil value that it writes"),
    PATCH_FUNCTION_MISSING("the patch constant function '{0}' is not defined"),
    PATCH_MISMATCH("this patch must be '{0}', as the hull shader's entry point has it"),
    PRIMITIVE_MISMATCH("a geometry shader takes one kind of primitive, and makes one"),
    PRIMITIVE_SIZE("'{0}' must be an array of {1}, with one element for each vertex"),
    STREAM_AMBIGUOUS("cannot tell which of the entry point's streams this is; append to it there"),
    ENTRY_PARAMETER("this does not suit a {0} shader: {1}"),
    SEMANTIC_MISSING("'{0}' needs a semantic, such as ': TEXCOORD0'"),
    SEMANTIC_REPEATED("the {0} semantic '{1}' is used more than once"),
    SEMANTIC_MISPLACED("'{0}' cannot be an {1} of a {2} shader"),
    INPUT_UNFED(WARNING, "nothing feeds '{0}': a compute shader's inputs are system values"),
    LOCATION_REPEATED("'{0}' and '{1}' both ask for location {2}"),
    SEMANTIC_UNKNOWN("'{0}' is not a system value"),
    SEMANTIC_UNKNOWN_IGNORED(WARNING, "'{0}' is not a system value, so it is an ordinary {1}"),
    SEMANTIC_TYPE("'{0}' cannot be a '{1}'; declare it as '{2}'"),
    STAGE_VARIABLE_TYPE("a '{0}' cannot pass between stages"),
    STAGE_VARIABLES_TOO_MANY("'{0}' has more than {1} parts, which is too many to pass between stages"),
    DISTANCE_SHARED(WARNING, "'{0}' repeats a semantic index, so both declarations name the same distance"),
    INTEGER_INTERPOLATED("'{0}' is no floating-point value, so it can only be 'nointerpolation'"),
    INPUT_AMBIGUOUS("'{0}' is evaluated again here, so every call must pass the same input for it"),
    DUAL_SOURCE_LOCATION("an output with [[vk::index]] must be at location 0"),
    BINDING_ON_CONSTANT("'{0}' is a member of {1}, so it cannot have a binding of its own"),
    BINDING_WITHOUT_DESCRIPTOR("'{0}' is not bound through a descriptor, so it cannot have a binding"),
    BLOCK_NEEDS_STRUCT("[[{0}]] needs a struct, a cbuffer or a ConstantBuffer, and '{1}' is a '{2}'"),
    PUSH_CONSTANTS_REPEATED("a shader can have only one block of push constants"),
    PUSH_CONSTANT_IGNORED(
            WARNING, "as in glslang, '{0}' goes into {1}; only a cbuffer or a ConstantBuffer can be push constants"),
    NOT_A_RESOURCE("the host cannot supply a '{0}'; make '{1}' static"),
    UNBOUNDED_SPLIT("'{0}' is bound element by element, so it needs a length of at most {1}"),
    SUBPASS_INPUT_STAGE("only a pixel shader can read the subpass input '{0}'"),
    ATTACHMENT_INDEX_MISSING(
            WARNING,
            "'{0}' has no [[vk::input_attachment_index(N)]], so it can only be the depth or stencil attachment"),
    IMAGE_FORMAT_UNKNOWN("'{0}' is not an image format"),
    IMAGE_FORMAT_MISMATCH("an image of format '{0}' cannot be read as '{1}'"),
    REGISTER_UNMAPPED("'{0}' needs a register that -fvk-bind-register maps, or else {1}"),
    COMBINED_PARTNER_MISSING("'{0}' needs a {1} with [[vk::combinedImageSampler]] at the same binding"),
    BINDING_TOO_LARGE("the binding of '{0}' would be above {1}; use a lower register or a smaller shift"),
    BINDING_CLASH("'{0}' and '{1}' are different kinds of descriptor, both at binding {2} of set {3}"),
    BINDING_SHARED(WARNING, "'{0}' and '{1}' are both used, and both at binding {2} of set {3}"),
    BINDING_MOVED(WARNING, "'{0}' is at binding {1} of set {2}, because '{3}' has binding {4}"),

    // Legalization
    COPY_TOO_LARGE("copying whole arrays and structs to or from buffers takes more than {0} steps;"
            + " use their elements instead"),
    UNASSIGNED_RESOURCE("this uses a resource variable that is never assigned; assign a global resource to it first"),
    UNRESOLVED_RESOURCE("cannot tell which global resource this is; Vulkan needs each use to name one"),
    CARRIED_RAY_QUERY("a RayQuery that is assigned in a loop cannot be used in a later iteration;"
            + " declare it inside the loop, or call TraceRayInline on it again"),
    VARIABLE_TEXEL_OFFSET("a texel offset must be a constant, or become one when its loop is unrolled;"
            + " add a run-time offset to the coordinates instead"),
    INTERPOLATED_NON_INPUT(
            "only an input of the pixel shader can be evaluated at another position, not a value computed from one"),
    ATOMIC_ON_LOCAL(
            "an atomic operation needs groupshared memory or a writable resource, not a local or static variable"),
    INLINING_LIMIT("the shader grows past {0} instructions as its calls are inlined;"
            + " call large functions from fewer places, or mark them [noinline]"),
    CALL_DEPTH_LIMIT("calls and statements nest more than {0} levels deep"),

    // Vulkan's rules
    TARGET_TOO_OLD("{0} need SPIR-V {1}; set the target environment to {2} or later"),
    EXTENSION_NOT_ALLOWED("this needs the extension {0}, which is not among those allowed; allow it too"),
    WRONG_STAGE("{0} cannot be used in {1} shaders, only in {2} shaders"),
    DERIVATIVE_GROUP_SIZE("derivatives need groups of four threads;"
            + " make the first two numbers of [numthreads] even, or their product a multiple of 4"),
    BUILT_IN_STAGE("{0} is not an {1} of {2} shaders"),
    BUILT_IN_TYPE("Vulkan needs {0} to be {1}; declare it so"),
    BUILT_IN_SHARED("a library cannot read this value in both a vertex and a pixel shader; compile them apart"),
    HANDED_ON_TYPES("all calls of {0} in one shader must hand on a struct of the same type"),
    LOCATION_OVERLAP("'{0}' and '{1}' both take {2} location {3}; give one of them another"),
    UNKNOWN_RAY_FLAGS("these ray flags have bits that are no RAY_FLAG"),
    CONFLICTING_RAY_FLAGS(
            WARNING, "these ray flags conflict, so what the ray hits is undefined; keep only one of those that {0}"),
    MESH_OUTPUT_COUNT("this sets {0} {1}, but the entry point's arrays hold {2}; make them larger"),
    MESH_OUTPUT_READ("a mesh shader cannot read its outputs; keep the value in a local variable"),
    MESH_PAYLOAD_WRITTEN("a mesh shader cannot change its payload; copy it to a local variable"),
    NESTED_UNSIZED_ARRAY("'{0}' holds an array without a length inside a struct; give that array a length"),
    ATOMIC_IMAGE_FORMAT("an atomic operation needs an image of format r32f, r32i, r32ui, r64i or r64ui;"
            + " give it one with [[vk::image_format]]"),
    MEMBER_OVERLAP("'{0}' overlaps the member before it; give it a later offset"),
    MEMBER_MISALIGNED("the offset of '{0}' is not a multiple of the size of its components"),
    SCALAR_BLOCK_LAYOUT(WARNING, "the packing of '{0}' needs the device feature scalarBlockLayout"),
    EXPORT_FOR_VULKAN(
            "a Vulkan module cannot export functions; remove 'export', or set the target environment to universal1.5"),
    LIBRARY_WITHOUT_ENTRY_POINT("a Vulkan module needs an entry point; mark a function with [shader(\"...\")]"),
    MODULE_LIMIT("SPIR-V allows at most {0} {1}, and this needs {2}; split it into smaller parts"),

    // Files, options and linking
    SOURCE_UNREADABLE("cannot read '{0}': {1}"),
    UNKNOWN_PRAGMA_STAGE("'#pragma shader_stage' needs vertex, tesscontrol, tesseval, geometry, fragment or compute"),
    OUT_OF_MEMORY("this shader needs more than the {0} MiB that Java may use; raise its -Xmx"),
    INPUT_NOT_WRITTEN("'{0}' reads {1}, but the stage before it, '{2}', does not write that"),
    STAGE_TYPE_MISMATCH("'{0}' reads {1} as '{2}', but '{3}' writes it as '{4}'"),
    AMBIGUOUS_PIPELINE("'{0}' could follow either '{1}' or '{2}'; compile each pipeline on its own"),
    STAGE_BINDING_CLASH("'{0}' has binding {1}, which another stage gives to '{2}', a different kind of resource"),
    OPTIMIZER_PASSES_REPLACED(
            WARNING, "hlslj has no spirv-opt, so it runs its own passes in place of those of -Oconfig");

    private final Severity severity;
    private final String template;

    Problem(String template) {
        this(Severity.ERROR, template);
    }

    Problem(Severity severity, String template) {
        this.severity = severity;
        this.template = template;
    }

    /** The entry that users know by this name. */
    public static @Nullable Problem find(String stableName) {
        String constant = stableName.toUpperCase(Locale.ROOT).replace('-', '_');
        for (Problem problem : values()) {
            if (problem.name().equals(constant) && problem.stableName().equals(stableName)) {
                return problem;
            }
        }
        return null;
    }

    public static List<String> stableNames() {
        List<String> names = new ArrayList<>();
        for (Problem problem : values()) {
            names.add(problem.stableName());
        }
        return names;
    }

    /** The name that users see. */
    public String stableName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Severity severity() {
        return severity;
    }

    /** The message, in which {@code {0}}, {@code {1}} and so on stand for the arguments of a report. */
    String template() {
        return template;
    }
}
