package dev.hlslj.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.Diagnostic;
import dev.hlslj.ShaderCompiler;
import dev.hlslj.ShaderSource;
import dev.hlslj.diag.Limits;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the checker's diagnostics say. The file tests cover which diagnostic a line gets. */
class CheckerMessagesTest {
    private static List<Diagnostic> diagnostics(String declarations, String body) {
        String source = declarations + "\n[numthreads(1, 1, 1)] void main() {\n" + body + "\n}";
        return ShaderCompiler.create()
                .compile(ShaderSource.ofString("test.hlsl", source))
                .diagnostics();
    }

    private static Diagnostic only(String declarations, String body) {
        List<Diagnostic> all = diagnostics(declarations, body);
        assertThat(all).hasSize(1);
        return all.get(0);
    }

    private static List<String> notes(Diagnostic diagnostic) {
        return diagnostic.notes().stream().map(Diagnostic.Note::message).toList();
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    @Test
    void suggestsTheNearestName() {
        assertThat(only("static float albedo;", "albeod = 1;").label()).isEqualTo("did you mean 'albedo'?");
        assertThat(only("", "normalise(float2(1, 2));").label()).isEqualTo("did you mean 'normalize'?");
        assertThat(only("", "flaot3 v;").label()).isEqualTo("did you mean 'float3'?");
        assertThat(only("namespace fog { static float density; }", "fog::densty;")
                        .label())
                .isEqualTo("did you mean 'density'?");
    }

    @Test
    void suggestsTheNearestMember() {
        String structs = "struct Base { float normal; }; struct Derived : Base { };";
        assertThat(only(structs, "((Derived)0).normals;").label()).isEqualTo("did you mean 'normal'?");
        assertThat(only("Texture2D t;", "t.Laod(0);").label()).isEqualTo("did you mean 'Load'?");
    }

    @Test
    void translatesGlsl() {
        assertThat(only("", "mix(1, 2, 3);").label()).isEqualTo("that is GLSL; HLSL has lerp");
        assertThat(only("", "vec3 v;").label()).isEqualTo("that is GLSL; HLSL has float3");
    }

    @Test
    void saysWhatASwizzleMayName() {
        assertThat(only("", "float2(1, 2).z;").label()).isEqualTo("use up to four of 'xy', or of 'rg'");
    }

    @Test
    void saysWhyEachOverloadFails() {
        String overloads = """
                struct S { float x; };
                void f(float a, float b) { }
                void f(S s) { }
                void f(S s, out float3 result) { result = 0; }
                template <typename T> void f(T a, T b) { }
                """;
        assertThat(notes(only(overloads, "float4 v; f((S)0, v);")))
                .containsExactly(
                        "'f(float, float)' cannot take argument 1: 'S' does not convert to 'float'",
                        "'f(S)' takes 1 argument, not 2",
                        "'f(S, out float3)' cannot take argument 2: 'float4' cannot receive 'float3'",
                        "this template does not fit: it would need 'T' to be both 'S' and 'float4'");
    }

    @Test
    void showsTheChainOfInstantiations() {
        String templates = """
                template <typename T> float inner(T v) { return v.w; }
                template <typename T, int N> float outer(T v) { return inner(v); }
                """;
        assertThat(notes(only(templates, "outer<float2, 3>(0);")))
                .containsExactly(
                        "in 'inner<float2>', which is instantiated here",
                        "in 'outer<float2, 3>', which is instantiated here");
    }

    @Test
    void reportsAWrongTypeOnlyWhereItIsWritten() {
        String declarations = "struct S { Missing m; }; float f(S s, int n) { return s.m.x * n; }";
        assertThat(only(declarations, "S s = { 1, 2 }; f(s, s.m[0]);").name()).isEqualTo("unknown-type");
        assertThat(only("void g(Missing m) { }", "g(1); g(1, 2);").name()).isEqualTo("unknown-type");
    }

    @Test
    void reportsAWrongConstantOnlyWhereItIsDefined() {
        assertThat(only("static const int taps = missing;", "float weights[taps];")
                        .name())
                .isEqualTo("unknown-name");
    }

    @Test
    void saysWhatKeepsAValueFromBeingAConstant() {
        String specialized = "[[vk::constant_id(0)]] const int taps = 4;";
        Diagnostic sized = only(specialized, "float weights[2 * taps + 1];");
        assertThat(sized.label()).startsWith("a specialization constant is not");
        assertThat(notes(sized)).containsExactly("'taps' only gets its value when the pipeline is created");
        assertThat(notes(only("const int taps;", "float weights[taps + 1];")))
                .containsExactly("'taps' is set by the host, as every global is unless it is 'static'");
        assertThat(notes(only("", "int taps = 2; float weights[taps];"))).containsExactly("'taps' is not const");
        assertThat(notes(only("int taps() { return 2; }", "float weights[taps()];")))
                .containsExactly("'taps' is your function, and is not run at compile time");
    }

    @Test
    void namesLongVectors() {
        assertThat(only("", "vector<float, 8> v;").label()).contains("long vectors");
        assertThat(only("", "matrix<float, 8, 2> m;").label()).isEmpty();
    }

    @Test
    void aTemplateThatDoesNotFitNeverEndsTheJob() {
        String parameters = lines(2 * Limits.ERRORS, i -> ", typename T::type p" + i + " = 0");
        String overloads = "template <typename T> void f(T a" + parameters + ") { } void f(int a) { }";
        assertThat(only(overloads, "f(1); missing;").name()).isEqualTo("unknown-name");
    }

    @Test
    void laysOutAnArrayOfManyDimensions() {
        String deep = "typedef float Deep" + "[1]".repeat(200) + ";";
        assertThat(diagnostics(deep, "static_assert(sizeof(Deep) == 4);")).isEmpty();
    }

    @Test
    void boundsTypesThatDouble() {
        for (String first : List.of("struct S0 { float a; };", "struct S0 { };")) {
            String structs = first + lines(60, i -> "struct S" + i + " { S" + (i - 1) + " a, b; };");
            assertThat(only(structs, "S60 s = (S60)1;").name()).isEqualTo("type-too-large");
        }
    }

    @Test
    void boundsManyLargeCasts() {
        assertThat(diagnostics("struct Big { float cells[1000000]; };", lines(1000, i -> "(Big)" + i + ";")))
                .extracting(Diagnostic::name)
                .contains("type-too-large");
    }

    @Test
    void boundsDefaultArgumentsThatDouble() {
        String functions = "int f0(int a = 1) { return a; }"
                + lines(40, i -> "int f" + i + "(int a = f" + (i - 1) + "() + f" + (i - 1) + "()) { return a; }");
        assertThat(only(functions, "").name()).isEqualTo("source-too-large");
    }

    @Test
    void boundsInstancesThatMultiply() {
        String template = "template <int N, int D> void f() { f<N * 2, D + 1>(); f<N * 2 + 1, D + 1>(); }";
        assertThat(only(template, "f<1, 0>();").name()).isEqualTo("too-many-instantiations");
    }

    @Test
    void searchesNamespacesThatImportEachOtherOnce() {
        String namespaces =
                lines(60, i -> "namespace n" + i + " { " + lines(i - 1, j -> "using namespace n" + j + ";") + " }");
        assertThat(only(namespaces, "n60::missing;").name()).isEqualTo("unknown-name");
    }
}
