package dev.hlslj.testing;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.hlslj.Diagnostic;
import dev.hlslj.ShaderCompiler;
import dev.hlslj.ShaderSource;
import dev.hlslj.ShaderStage;
import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Shows that a user can get every entry of the catalogue.
 *
 * <p>An entry is either marked in a file test, which fails without it, or has an input here that is compiled.
 */
class EveryProblemTest {
    private static final String VERTEX = "float4 vs(out float4 c : COLOR) : SV_Position { c = 1; return 1; }";
    private static final String PIXEL = "float4 ps() : SV_Target { return 0; }";

    private static final Map<Problem, String> TEXTS = Map.ofEntries(
            entry(Problem.STRAY_CHARACTER, "@"),
            entry(Problem.NUL_CHARACTER, "i\0n\0t\0 \0a\0;\0"),
            entry(Problem.UNICODE_SPACE, "int\u00a0a;"),
            entry(Problem.UNCLOSED_COMMENT, "/*"),
            entry(Problem.UNCLOSED_QUOTE, "\"a"),
            entry(Problem.MERGE_CONFLICT, "<<<<<<< ours\n=======\n>>>>>>> theirs"),
            entry(Problem.GLSL_SOURCE, "#version 450"),
            entry(Problem.UNKNOWN_DIRECTIVE, "#defin A"),
            entry(Problem.MALFORMED_DIRECTIVE, "#define 1"),
            entry(Problem.EXTRA_TOKENS, "#undef A B"),
            entry(Problem.UNCLOSED_CONDITIONAL, "#if 1"),
            entry(Problem.UNMATCHED_CONDITIONAL, "#endif"),
            entry(Problem.BRANCH_AFTER_ELSE, "#if 1\n#else\n#else\n#endif"),
            entry(Problem.CONDITION_DIVIDES_BY_ZERO, "#if 1 / 0\n#endif"),
            entry(Problem.WARNING_DIRECTIVE, "#warning old"),
            entry(Problem.PRAGMA_MESSAGE, "#pragma message(\"old\")"),
            entry(Problem.MALFORMED_PRAGMA, "#pragma pack_matrix(diagonal)"),
            entry(Problem.MACRO_REDEFINED, "#define A 1\n#define A 2"),
            entry(Problem.REPEATED_MACRO_PARAMETER, "#define F(a, a)"),
            entry(Problem.MISPLACED_MACRO_OPERATOR, "#define F(a) #b\nF(1)"),
            entry(Problem.MACRO_ARGUMENT_COUNT, "#define F(a)\nF(1, 2)"),
            entry(Problem.UNCLOSED_MACRO_CALL, "#define F(a)\nF(1"),
            entry(Problem.STAGE_MACRO_WITHOUT_STAGE, "#if __SHADER_TARGET_STAGE\n#endif"),
            entry(Problem.INCLUDE_NOT_FOUND, "#include \"absent.h\""),
            entry(Problem.UNSUPPORTED_HEADER, "#include <vk/spirv.h>"),
            entry(Problem.INCLUDES_TOO_DEEP, "#include \"Endless.h\""),
            entry(Problem.MACROS_TOO_DEEP, "#define F(a) a\n" + nested("F(", ")", Limits.MACRO_DEPTH + 2)),
            entry(
                    Problem.SOURCE_TOO_LARGE,
                    "#define D(a) a a a a a a a a\nstring s = D(D(D(D(\"" + "a".repeat(10_000) + "\"))));"),
            entry(Problem.UNEXPECTED_TOKEN, "int a = ;"),
            entry(Problem.MISSING_SEMICOLON, "int a\nint b;"),
            entry(Problem.UNCLOSED_BRACE, "void f() {"),
            entry(Problem.NESTED_FUNCTION, "void f() { void g() { } }"),
            entry(Problem.KEYWORD_AS_NAME, "int return;"),
            entry(Problem.NOT_IN_HLSL, "float[2] a;"),
            entry(Problem.UNSUPPORTED_SYNTAX, "template <template <class> class T> void f();"),
            entry(Problem.MALFORMED_NUMBER, "int a = 1q;"),
            entry(Problem.INTEGER_TOO_LARGE, "int a = 0x10000000000000000;"),
            entry(Problem.MALFORMED_CHARACTER, "int a = 'ab';"),
            entry(Problem.MALFORMED_REGISTER, "Texture2D a : register(t0, place1);"),
            entry(Problem.CONFLICTING_MAJORITY, "row_major column_major float2x2 a;"),
            entry(Problem.REPEATED_SUFFIX, "cbuffer c { float a : packoffset(c0) : packoffset(c1); }"),
            entry(Problem.SYNTAX_TOO_DEEP, "int a = " + nested("(", ")", Limits.SYNTAX_DEPTH + 1) + ";"),
            entry(
                    Problem.TOO_MANY_IMPORTS,
                    "struct S {};" + each(Limits.IMPORTS + 1, i -> "namespace n" + i + " {}") + "void f() {"
                            + each(Limits.IMPORTS + 1, i -> "using namespace n" + i + ";") + "S s; }"),
            entry(Problem.TOO_MANY_ERRORS, "int = 1;\n".repeat(Limits.ERRORS + 1)),
            entry(Problem.EFFECT_SYNTAX, "technique T { }"),
            entry(Problem.IGNORED_REGISTER_OFFSET, "Texture2D a : register(t[2]);"),
            entry(Problem.MISPLACED_STATEMENT_ATTRIBUTE, "void f() { [unroll] return; }"),
            entry(
                    Problem.CALL_DEPTH_LIMIT,
                    "void f0() { }" + each(Limits.CALL_DEPTH, i -> "void f" + i + "() { f" + (i - 1) + "(); }")
                            + "[numthreads(1, 1, 1)] void main() { f" + Limits.CALL_DEPTH + "(); }"));

    private static final Set<String> MARKED = new HashSet<>();

    @TempDir
    static Path folder;

    @BeforeAll
    static void prepare() throws IOException {
        Files.writeString(folder.resolve("Endless.h"), "#include \"Endless.h\"");
        Files.writeString(folder.resolve("Empty.h"), "");
        try (Stream<Path> paths = Files.walk(Path.of("src/test/resources/shaders"))) {
            for (Path path :
                    paths.filter(each -> each.toString().endsWith(".hlsl")).toList()) {
                ShaderFile file = new ShaderFile(path);
                for (String level : List.of("unoptimized", "optimized")) {
                    file.diagnostics(level).forEach(mark -> MARKED.add(mark.substring(mark.lastIndexOf(' ') + 1)));
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void isGiven(Problem problem) {
        if (!MARKED.contains(problem.stableName())) {
            assertThat(provoke(problem))
                    .as("mark this entry in a file test, or give it an input here")
                    .extracting(Diagnostic::name)
                    .contains(problem.stableName());
        }
    }

    private static List<Diagnostic> provoke(Problem problem) {
        String include = "#include \"empty.h\"";
        return switch (problem) {
            case INCLUDE_LETTER_CASE -> {
                assumeFalse(Files.exists(folder.resolve("empty.h")), "this file system ignores case");
                yield compile(include, request -> {});
            }
            case INCLUDE_NOT_ALLOWED -> compile(include, request -> request.includeRoots.add(folder.resolve("only")));
            case INCLUDE_UNREADABLE ->
                compile(
                        include,
                        request -> request.includeResolver = (name, includer) -> {
                            throw new IOException("the archive is closed");
                        });
            case OUT_OF_MEMORY ->
                compile(
                        include,
                        request -> request.includeResolver = (name, includer) -> {
                            throw new OutOfMemoryError();
                        });
            case UNKNOWN_PRAGMA_STAGE ->
                compile("#pragma shader_stage(paint)", request -> request.pragmaStages = List.of("vertex"));
            case OPTIMIZER_PASSES_REPLACED -> compile("", request -> request.namedOptimizerPasses = true);
            case SOURCE_UNREADABLE ->
                Shaders.run(new Request(Input.ofFile("a.hlsl", folder.resolve("a.hlsl")), Options.parse("")))
                        .diagnostics;
            case INPUT_NOT_WRITTEN ->
                link(VERTEX + "float4 ps(float4 n : NORMAL) : SV_Target { return n; }", "vs", "ps");
            case STAGE_TYPE_MISMATCH ->
                link(VERTEX + "float4 ps(int4 c : COLOR) : SV_Target { return c; }", "vs", "ps");
            case AMBIGUOUS_PIPELINE -> link(VERTEX + VERTEX.replace("vs", "other") + PIXEL, "vs", "other", "ps");
            case STAGE_BINDING_CLASH ->
                link(List.of(
                        stage("[[vk::binding(0)]] Buffer<float4> a; float4 vs() : SV_Position { return a[0]; }", "vs"),
                        stage("[[vk::binding(0)]] Texture1D b; float4 ps() : SV_Target { return b[0]; }", "ps")));
            default -> compile(TEXTS.getOrDefault(problem, "[numthreads(1, 1, 1)] void main() { }"), request -> {});
        };
    }

    private static List<Diagnostic> compile(String text, Consumer<Request> change) {
        Request request = new Request(Input.ofText("test.hlsl", text), Options.parse(""));
        request.workingFolder = folder;
        change.accept(request);
        return Shaders.run(request).diagnostics;
    }

    private static ShaderStage stage(String text, String entryPoint) {
        return ShaderStage.of(ShaderSource.ofString(entryPoint + ".hlsl", text), entryPoint);
    }

    private static List<Diagnostic> link(String text, String... entryPoints) {
        return link(Stream.of(entryPoints).map(name -> stage(text, name)).toList());
    }

    private static List<Diagnostic> link(List<ShaderStage> stages) {
        return ShaderCompiler.create().link(stages.toArray(ShaderStage[]::new)).stream()
                .flatMap(result -> result.diagnostics().stream())
                .toList();
    }

    private static String nested(String opening, String closing, int depth) {
        return opening.repeat(depth) + "1" + closing.repeat(depth);
    }

    private static String each(int count, IntFunction<String> text) {
        return IntStream.rangeClosed(1, count).mapToObj(text).collect(Collectors.joining("\n"));
    }
}
