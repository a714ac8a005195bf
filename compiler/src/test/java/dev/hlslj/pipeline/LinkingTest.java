package dev.hlslj.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.CompileOptions;
import dev.hlslj.CompileResult;
import dev.hlslj.Diagnostic;
import dev.hlslj.ShaderCompiler;
import dev.hlslj.ShaderSource;
import dev.hlslj.ShaderStage;
import dev.hlslj.TargetEnvironment;
import dev.hlslj.dump.Disassembly;
import dev.hlslj.reflect.DataType;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.reflect.ResourceBinding;
import dev.hlslj.reflect.StageVariable;
import dev.hlslj.testing.Data;
import dev.hlslj.testing.Gpu;
import dev.hlslj.testing.Validator;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkingTest {
    private static final String VERTEX = """
            struct Out { float4 position : SV_Position; float2 uv : TEXCOORD0; float3x3 basis : BASIS; float4 colour : COLOR; };
            Out vs() { return (Out)1; }
            """;

    /** Each source holds the entry point that is named after it. */
    private static List<CompileResult> link(String... namesAndSources) {
        ShaderStage[] stages = new ShaderStage[namesAndSources.length / 2];
        Arrays.setAll(
                stages,
                i -> new ShaderStage(
                        ShaderSource.ofString(namesAndSources[2 * i] + ".hlsl", namesAndSources[2 * i + 1]),
                        CompileOptions.builder()
                                .entryPoint(namesAndSources[2 * i])
                                .target(TargetEnvironment.VULKAN_1_2)
                                .build()));
        List<CompileResult> results = ShaderCompiler.create().link(stages);
        results.stream()
                .filter(CompileResult::succeeded)
                .forEach(result -> Validator.assertValid(result.words(), TargetEnvironment.VULKAN_1_2));
        return results;
    }

    private static List<String> inputs(CompileResult result) {
        return result.reflection().entryPoints().get(0).inputs().stream()
                .filter(input -> input.builtIn().isEmpty())
                .map(input -> input.semantic() + "@" + input.location())
                .toList();
    }

    private static List<String> bindings(CompileResult result) {
        return result.reflection().resources().stream()
                .map(resource -> resource.name() + "@" + resource.binding())
                .toList();
    }

    private static Diagnostic onlyError(List<CompileResult> results) {
        assertThat(results).noneMatch(CompileResult::succeeded);
        assertThat(results.get(0).diagnostics()).hasSize(1);
        return results.get(0).diagnostics().get(0);
    }

    @Test
    void inputsFindTheirOutputsInAnyOrderAndSpelling() {
        List<CompileResult> results = link(
                "ps",
                "float4 ps(float4 c : color0, float2 t : TexCoord) : SV_Target { return c * t.x; }",
                "vs",
                VERTEX);
        assertThat(inputs(results.get(0))).containsExactly("TexCoord@0", "color0@4");
    }

    @Test
    void tessellationKeepsPatchesApartFromControlPoints() {
        String common = """
                struct Point { float4 colour : COLOR; float2 uv : TEXCOORD0; };
                struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float amount : AMOUNT; float zoom : ZOOM; };
                Patch constants() { return (Patch)1; }
                [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")] [outputcontrolpoints(3)] [patchconstantfunc("constants")]
                Point hs(InputPatch<Point, 3> points, uint i : SV_OutputControlPointID) { return points[i]; }
                struct Uv { float2 uv : TEXCOORD0; };
                [domain("tri")] float4 ds(float zoom : ZOOM, OutputPatch<Uv, 3> points) : SV_Position { return points[0].uv.xyxy * zoom; }
                """;
        List<CompileResult> results = link("vs", VERTEX, "hs", common, "ds", common);
        assertThat(inputs(results.get(1))).containsExactly("TEXCOORD0@0", "COLOR@4");
        assertThat(results.get(1).reflection().entryPoints().get(0).outputs().stream()
                        .map(output -> output.semantic() + "@" + output.location()))
                .containsAll(inputs(results.get(2)));
        assertThat(inputs(results.get(2))).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "float2 a[2] : TEXCOORD0 | float2 a : TEXCOORD1, float2 b : TEXCOORD0 | a, b | 3 4 1 2",
                "float2 a[2] : TEXCOORD3 | nointerpolation float2 a : TEXCOORD4 | a, 0, 0 | 3 4 0 0",
                "float2 a : UV1; float2 b : UV0 | float2 a[2] : UV | a[0], a[1] | 3 4 1 2",
                "float a[2][2] : UV0 | float a[3] : UV1 | a[0], a[1], a[2], 0 | 2 3 4 0",
                "float4 a : COLOR | float2 a : COLOR | a, EvaluateAttributeCentroid(a) | 1 2 1 2",
                "uint4 a : INDEX | uint a : INDEX | a.xxxx | 1 1 1 1",
                "float2 a[2] : UV0 | float a[2] : UV0 | a[0], a[1], 0, 0 | 1 3 0 0"
            })
    void arraysLinkByElementAndInputsMayBeNarrower(String written, String read, String colour, String expected) {
        String source = """
        struct Out { %s; };
        Out vs(uint i : SV_VertexID, out float4 at : SV_Position) {
            at = float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
            Out numbered = {1, 2, 3, 4};
            return numbered;
        }
        float4 ps(%s) : SV_Target { return float4(%s); }
        """.formatted(written, read, colour);
        List<CompileResult> results = link("vs", source, "ps", source);
        assertThat(results.get(0).diagnostics()).isEmpty();
        assertMatched(results.get(0), results.get(1), 0, 0);
        Data target = Data.target(1, 1);
        Gpu.draw(results.stream().map(CompileResult::words).toList(), Map.of(), Gpu.Topology.TRIANGLES, 3, target);
        assertThat(Arrays.stream(target.words()).mapToObj(bits -> "" + Math.round(Float.intBitsToFloat(bits))))
                .containsExactly(expected.split(" ", -1));
    }

    /** Vulkan's rule: each input has an output of its type at its location, but for the arrays of vertices on each side. */
    private static void assertMatched(CompileResult producer, CompileResult consumer, int outputRank, int inputRank) {
        assertThat(located(producer.reflection().entryPoints().get(0).outputs(), outputRank))
                .containsAll(located(consumer.reflection().entryPoints().get(0).inputs(), inputRank));
    }

    private static List<String> located(List<StageVariable> variables, int rank) {
        List<String> located = variables.stream()
                .filter(variable -> variable.builtIn().isEmpty())
                .map(variable -> variable.location() + " "
                        + (rank == 0 ? variable.type() : ((DataType.Array) variable.type()).element()).spelling())
                .toList();
        assertThat(located).isNotEmpty();
        return located;
    }

    @Test
    void splittingForOneStageReachesTheOthersThatShareItsProducer() {
        String source = """
        void vs(float2 given[2] : UV, out float2 uv[2] : UV, out float4 at : SV_Position) { uv = given; at = 1; }
        float2 ps(float2 second : UV1) : SV_Target { return second; }
        float2 both(float2 uv[2] : UV) : SV_Target { return uv[0] + uv[1]; }
        """;
        List<CompileResult> results = link("vs", source, "ps", source, "both", source);
        assertThat(inputs(results.get(0))).containsExactly("UV@0");
        assertMatched(results.get(0), results.get(1), 0, 0);
        assertMatched(results.get(0), results.get(2), 0, 0);
    }

    @Test
    void geometryAndMeshShadersLinkByElementToo() {
        String source = """
        struct Wide { float4 at : SV_Position; float4 uv[2] : UV; };
        struct Narrow { float2 uv : UV1; };
        struct Face { uint material : MATERIAL; };
        Wide vs() { return (Wide)1; }
        [maxvertexcount(1)] void gs(point Narrow given[1], inout PointStream<Wide> stream) { stream.Append((Wide)given[0].uv.y); }
        [shader("mesh")] [outputtopology("triangle")] [numthreads(3, 1, 1)]
        void ms(uint i : SV_GroupIndex, out vertices Wide corners[3], out primitives Face faces[1], out indices uint3 order[1]) {
            SetMeshOutputCounts(3, 1);
            corners[i] = (Wide)i;
            corners[i].uv[1].y = 2;
            faces[0].material = 1;
            order[0] = uint3(0, 1, 2);
        }
        float2 ps(Face face, Narrow given) : SV_Target { return given.uv * face.material; }
        """;
        List<CompileResult> classic = link("vs", source, "gs", source);
        assertMatched(classic.get(0), classic.get(1), 0, 1);
        List<CompileResult> meshed = link("ms", source, "ps", source);
        assertMatched(meshed.get(0), meshed.get(1), 1, 0);
        assertThat(Disassembly.print(meshed.get(1).words())).contains("MATERIAL PerPrimitiveEXT");
    }

    @Test
    void anInputWiderThanItsOutputIsAnError() {
        assertThat(onlyError(link("vs", VERTEX, "ps", "float3 ps(float3 t : TEXCOORD0) : SV_Target { return t; }"))
                        .name())
                .isEqualTo("stage-type-mismatch");
    }

    @Test
    void anInputThatNothingWritesShowsBothStages() {
        Diagnostic error =
                onlyError(link("vs", VERTEX, "ps", "float4 ps(float4 c : COLOUR) : SV_Target { return c; }"));
        assertThat(error.name()).isEqualTo("input-not-written");
        assertThat(error.toString())
                .contains("ps.hlsl:1:", "did you mean 'COLOR'?", "vs.hlsl:2:", "writes TEXCOORD0, BASIS, COLOR");
    }

    @Test
    void anInputOfAnotherTypeShowsBothDeclarations() {
        Diagnostic error = onlyError(link("vs", VERTEX, "ps", "float4 ps(int4 c : COLOR) : SV_Target { return c; }"));
        assertThat(error.name()).isEqualTo("stage-type-mismatch");
        assertThat(error.toString()).contains("ps.hlsl:1:", "'int4'", "vs.hlsl:1:", "'float4'");
    }

    @Test
    void twoVertexShadersAreNoPipeline() {
        String other = VERTEX.replace("vs", "other");
        assertThat(onlyError(link("vs", VERTEX, "other", other, "ps", "float4 ps() : SV_Target { return 0; }"))
                        .name())
                .isEqualTo("ambiguous-pipeline");
    }

    @Test
    void filesAgreeOnSharedResourcesAndKeepTheirOwnApart() {
        String shared = "cbuffer Camera : register(b1) { float4 eye; };\nTexture2D heights : register(t0);\n";
        List<CompileResult> results = link(
                "vs",
                        shared
                                + "cbuffer Bones : register(b0) { float4 bone; };\nfloat4 vs() : SV_Position { return eye + bone + heights[uint2(0, 0)]; }",
                "ps",
                        shared
                                + "cbuffer Paint : register(b2) { float4 paint; };\nfloat4 ps() : SV_Target { return eye + paint + heights[uint2(0, 0)]; }");
        Set<String> all = new TreeSet<>(bindings(results.get(0)));
        all.addAll(bindings(results.get(1)));
        assertThat(all).hasSize(4).contains("Camera@1");
        assertThat(all.stream().map(binding -> binding.substring(binding.indexOf('@'))))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AppendStructuredBuffer<float> r; | r.Append(1) | AppendStructuredBuffer<int> r; | r.Append(1) | 4",
                "AppendStructuredBuffer<float> r; | r.Append(1) | AppendStructuredBuffer<float> r; | r.Append(2) | 2",
                "RWBuffer<int> myDescriptorHeap; | myDescriptorHeap[0] = 1 | RWTexture1D<int> myDescriptorHeap; | myDescriptorHeap[0] = 1 | 2",
                "[[vk::binding(3)]] StructuredBuffer<int> r; | at = r[0] | [[vk::binding(3)]] RWStructuredBuffer<int> r; | r[0] = 1 | 1",
                "[[vk::combinedImageSampler]] Texture1D r : register(t0); [[vk::combinedImageSampler]] SamplerState s : register(s0); | at = r.SampleLevel(s, 0, 0) | Texture1D r : register(t0); | at = r[0] | 2"
            })
    void stagesShareABindingOnlyForOneDescriptor(
            String first, String firstUse, String second, String secondUse, int descriptors) {
        List<CompileResult> results = link(
                "vs",
                first + "void vs(out float4 at : SV_Position) { at = 0; " + firstUse + "; }",
                "ps",
                second + "void ps(out float4 at : SV_Target) { at = 0; " + secondUse + "; }");
        assertThat(results).allMatch(CompileResult::succeeded);
        assertThat(results.get(0).pipelineReflection().resources().stream()
                        .map(ResourceBinding::binding)
                        .distinct())
                .hasSize(descriptors);
    }

    @Test
    void aStatedCounterBindingNeverMoves() {
        List<CompileResult> results = link(
                "vs",
                "Buffer<float4> heights : register(t5);\nfloat4 vs() : SV_Position { return heights[0]; }",
                "ps",
                "[[vk::binding(1), vk::counter_binding(5)]] AppendStructuredBuffer<int> log;\nfloat ps() : SV_Target { log.Append(1); return 0; }");
        assertThat(bindings(results.get(1))).containsExactly("log@1", "counter.var.log@5");
        assertThat(bindings(results.get(0))).containsExactly("heights@0");
    }

    @Test
    void rayTracingLibrariesShareTheirSceneAndHeapAndKeepTheirOwnRecords() {
        String common = "RaytracingAccelerationStructure scene : register(t0);\nstruct Payload { float4 colour; };\n";
        String rays = common + """
        [shader("raygeneration")] void start() {
            Payload payload = (Payload)0;
            TraceRay(scene, 0, 255, 0, 1, 0, (RayDesc)1, payload);
            RWBuffer<float4> image = ResourceDescriptorHeap[0];
            image[0] = payload.colour;
        }
        """;
        String hits = common + """
        Buffer<float4> colours : register(t1);
        [[vk::shader_record_ext]] cbuffer Record { uint index; };
        [shader("miss")] void sky(inout Payload payload) {
            Buffer<float4> stars = ResourceDescriptorHeap[index];
            payload.colour = stars[0] + colours[0];
            TraceRay(scene, 0, 255, 0, 1, 0, (RayDesc)1, payload);
        }
        """;
        Reflection all = link("start", rays, "sky", hits).get(0).pipelineReflection();
        assertThat(all.resources())
                .extracting(resource -> resource.name() + "@" + resource.binding() + " " + resource.stages())
                .containsExactly(
                        "scene@0 [RAY_GENERATION, MISS]",
                        "ResourceDescriptorHeap@1 [RAY_GENERATION]",
                        "ResourceDescriptorHeap@1 [MISS]",
                        "colours@2 [MISS]");
        assertThat(all.blocks())
                .extracting(block -> block.kind() + " " + block.stages())
                .containsExactly("SHADER_RECORD [MISS]");
    }

    @Test
    void statedBindingsThatClashAreAnError() {
        Diagnostic error = onlyError(link(
                "vs", "[[vk::binding(0)]] StructuredBuffer<float4> a;\nfloat4 vs() : SV_Position { return a[0]; }",
                "ps", "[[vk::binding(0)]] Texture2D b;\nfloat4 ps() : SV_Target { return b[uint2(0, 0)]; }"));
        assertThat(error.name()).isEqualTo("stage-binding-clash");
    }
}
