package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.hlslj.InternalCompilerException;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.Failures;
import dev.hlslj.cli.console.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompileCommandTest extends InWorkspace {
    /** Each scalar of a JSON text, by its pointer. */
    static Map<String, String> flatten(String text) throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        try (JsonParser json = Json.parser(text)) {
            for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                if (token.isScalarValue()) {
                    values.put(json.getParsingContext().pathAsPointer().toString(), json.getText());
                }
            }
        }
        return values;
    }

    @Test
    void theExamplesBuildWithoutWarnings() throws IOException {
        try (Stream<Path> examples = Files.list(Workspace.CHECKOUT.resolve("examples"))) {
            for (Path example : examples.filter(Files::isRegularFile).toList()) {
                work.write(example.getFileName().toString(), Files.readAllBytes(example));
            }
        }
        assertThat(work.run("build shaders.txt").succeeds().err())
                .isEqualTo("hlslj: 5 compiled, 0 up to date, 0 failed\n");
        assertThat(work.files()).contains("lit.vsMain.spv", "lit.psMain.spv", "tonemap.spv", "blur-8.spv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.hlsl --reflct x                  | did you mean '--reflect'?
            a.hlsl -Wno-implicit-trunction     | did you mean 'implicit-truncation'?
            a.hlsl --stage pixl                | is no stage
            a.hlsl -e a -e b -o x.spv          | '--out-dir'
            a.hlsl b.hlsl -e x -e y -e z       | which file holds each
            a.hlsl --hlsl-version 2020         | 2021
            a.hlsl --java-class com.class.A    | takes a name
            --stage pixel                      | FILE
            a.hlsl --entry-point main          | unknown flag '--entry-point'
            a.hlsl -o --reflect r.json         | '-o' lacks a value
            a.hlsl -o x.spv --output y.spv     | only once
            a.hlsl -E -S                       | exclude each other
            a.hlsl -gx                         | unknown flag '-gx'
            a.hlsl -T ps_6_0                   | unknown flag '-T'; 'hlslj compile --help' lists them
            a.hlsl -d N                        | did you mean '-D'?
            a.hlsl --shift t                   | as in t=10
            a.hlsl --shift x=1                 | as in t=10
            a.hlsl --shift t=2147483648        | as in t=10
            a.hlsl --shift t=-1                | as in t=10
            a.hlsl --packing tight             | direct3d, opengl, scalar
            """)
    void explainsAWrongCommandLine(String arguments, String message) {
        work.run("compile " + arguments).failsWith(2, message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-o b.spv -D N=4",
                "-ob.spv -DN=4",
                "-wgo b.spv -wDN=4 --include-dir=",
                "--output=b.spv --define=N=4",
                "--output b.spv --define N=4 --conventions DXC"
            })
    void aValueMayBeJoinedToItsFlag(String flags) {
        work.write("-b.hlsl", "[numthreads(N, 1, 1)] void main() {}\n");
        work.run("compile " + flags + " -- -b.hlsl").succeeds();
        assertThat(work.assembly("b.spv")).contains("LocalSize 4 1 1");
    }

    @Test
    void eachFlagOfAGroupCounts() {
        assertThat(work.run("compile a.hlsl -gS").succeeds().out()).contains("OpLine");
    }

    @Test
    void aShiftMayBeAsLargeAsTheApiAllows() {
        work.run("compile a.hlsl --shift t=2000000000").succeeds();
        assertThat(work.bindings("a.spv")).contains("SAMPLED_IMAGE 0.2000000001");
    }

    @Test
    void aMissingFileIsWrongInput() {
        work.run("compile b.hlsl").failsWith(1, "cannot read 'b.hlsl': no such file");
    }

    @Test
    void optionsReachTheModule() {
        work.run("compile a.hlsl --shift t=10 --shift u=20 --target-env vulkan1.2 --debug-info stripped")
                .succeeds();
        assertThat(work.bindings("a.spv")).contains("SAMPLED_IMAGE 0.11", "STORAGE_IMAGE 0.23");
        assertThat(work.words("a.spv")[1]).isEqualTo(0x10500);
        assertThat(work.assembly("a.spv")).doesNotContain("OpName");
    }

    @Test
    void includesCanBeConfined() {
        work.run("compile a.hlsl --include-root parts").succeeds();
        work.run("compile a.hlsl --include-root elsewhere").failsWith(1, "[include-not-allowed]");
    }

    @Test
    void diagnosticsAsJsonKeepTextAsText() throws IOException {
        work.write("a.hlsl", "\n#error \"\\u001b\" \u001b霧\n");
        Map<String, String> json =
                flatten(work.run("compile a.hlsl --diagnostics json").err());
        assertThat(json)
                .containsEntry("/diagnostics/0/severity", "error")
                .containsEntry("/diagnostics/0/line", "2")
                .containsEntry("/diagnostics/0/file", "a.hlsl");
        assertThat(json.get("/diagnostics/0/message")).contains("\"\\u001b\"", "霧");
        assertThat(flatten(work.run("compile --diagnostics json").err()))
                .containsEntry("/diagnostics/0/name", "command");
    }

    @Test
    void reflectionCoversAllStages() throws IOException {
        work.write("b.hlsl", """
                cbuffer Scene : register(b2, space1) { float time; row_major float2x3 turn[2]; };
                float4 vs() : SV_Position { return time; }
                float4 ps() : SV_Target { return turn[1][0].xyzz; }
                """);
        work.run("compile b.hlsl -e vs -e ps --out-dir out --reflect b.json --debug-info stripped")
                .succeeds();
        assertThat(work.files()).contains("out/b.vs.spv", "out/b.ps.spv");
        assertThat(flatten(work.text("b.json")))
                .containsEntry("/version", "1")
                .containsEntry("/resources/0/name", "Scene")
                .containsEntry("/entryPoints/1/stage", "pixel")
                .containsEntry("/resources/0/register", "b2, space1")
                .containsEntry("/resources/0/stages/0", "vertex")
                .containsEntry("/resources/0/stages/1", "pixel")
                .containsEntry("/resources/0/layout/members/1/offset", "16")
                .containsEntry("/resources/0/layout/members/1/stride", "32")
                .containsEntry("/resources/0/layout/members/1/element/rowMajor", "true")
                .doesNotContainKey("/resources/1/name");
    }

    @Test
    void inspectShowsPadding() {
        work.write(
                "b.hlsl",
                "cbuffer Scene { float time; float4 tint; float weights[2]; };\nfloat4 main() : SV_Target { return tint; }\n");
        assertThat(work.run("inspect b.hlsl").succeeds().out().replaceAll(" +", " "))
                .contains(
                        "main: pixel shader",
                        "Scene: 52 bytes",
                        " 4 12 (padding)",
                        " 32 20 float[2] weights 16 bytes for each element, 12 of them padding");
    }

    @Test
    void inspectReadsAModuleButNotAPartOfOne() {
        work.run("compile a.hlsl").succeeds();
        assertThat(work.run("inspect a.spv").succeeds().out()).containsPattern("0 +1 +albedo +sampled image");
        work.write("a.spv", Arrays.copyOfRange(work.bytes("a.spv"), 4, 200));
        work.run("inspect a.spv").failsWith(1, "is no SPIR-V module");
    }

    @Test
    void theTimeReportNamesEachPhase() {
        assertThat(work.run("compile a.hlsl --time-report")
                        .succeeds()
                        .err()
                        .lines()
                        .map(line -> line.split(" ", 2)[0]))
                .containsExactly("preprocess", "parse", "check", "lower", "generate", "passes", "write", "total");
    }

    @Test
    void aBugIsStatus70WithWhatToReport() {
        java.io.ByteArrayOutputStream err = new java.io.ByteArrayOutputStream();
        int status = Failures.explain(
                new InternalCompilerException("a.hlsl", new ClassCastException("x")),
                List.of(),
                Console.capturing(work.folder, err, err, false));
        assertThat(status).isEqualTo(70);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .contains("please report it", "ClassCastException")
                .hasLineCount(1);
    }
}
