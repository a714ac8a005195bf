package dev.hlslj.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hlslj.Stage;
import dev.hlslj.TargetEnvironment;
import dev.hlslj.spirv.grammar.Capability;
import dev.hlslj.spirv.grammar.Decoded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows, on modules that another compiler made, that the harness measures what it says and can fail. */
class HarnessTest {
    private static final String COMPUTE = """
            Texture2D<float4> source;
            RWTexture2D<uint> image;
            RWBuffer<int> texels;
            RWStructuredBuffer<float> results;
            [[vk::push_constant]] cbuffer Push { float scale; };
            [numthreads(1, 1, 1)] void main(uint3 id : SV_DispatchThreadID) {
                results[id.x] = source.Load(id).y * scale;
                image[id.xy] = id.x + 5;
                texels[id.x] = texels[id.x] - 3;
            }
            """;

    @Test
    void theValidatorRefusesABrokenModule() {
        int[] module = Peer.compile(COMPUTE, Stage.COMPUTE);
        assertThat(Validator.complaint(module, TargetEnvironment.VULKAN_1_0, false))
                .isEmpty();
        module[Decoded.HEADER_WORDS + 1] = Capability.Matrix;
        module[Decoded.HEADER_WORDS + 3] = Capability.Matrix;
        assertThat(Validator.complaint(module, TargetEnvironment.VULKAN_1_0, false))
                .contains("capabilit");
    }

    @Test
    void aMisspeltDirectiveIsRefused(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("test.hlsl"), "// expects results: int 1\n");
        assertThatThrownBy(() -> new ShaderFile(file)).hasMessageContaining("test.hlsl:1: there is no such directive");
    }

    @Test
    void aDispatchReadsAndWritesResources() {
        Map<String, Data> data = Map.of(
                "source", new Data(new Values().add("float 0 2 0 0 0 3 0 0").bytes(), 2, 1, 1),
                "image", new Data(new byte[8], 2, 1, 1),
                "texels", Data.of(1, 10),
                "results", Data.of(0, 0),
                "Push", Data.of(Float.floatToIntBits(1.5f)));
        Gpu.dispatch(Peer.compile(COMPUTE, Stage.COMPUTE), data, 2, 1, 1);
        assertThat(data.get("image").words()).containsExactly(5, 6);
        assertThat(data.get("texels").words()).containsExactly(-2, 7);
        new Values().add("float 3 4.5").assertHeldBy("results", data.get("results"));
        assertThatThrownBy(() -> new Values().add("float _ 4.51").assertHeldBy("results", data.get("results")))
                .hasMessageContaining("wrong at [1]");
    }

    @Test
    void aDrawFillsItsTarget() {
        int[] vertex = Peer.compile(
                "float4 main(uint i : SV_VertexID) : SV_Position { return float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1); }",
                Stage.VERTEX);
        int[] pixel = Peer.compile("float4 main(float4 at : SV_Position) : SV_Target { return at; }", Stage.PIXEL);
        Data target = Data.target(2, 1);
        Gpu.draw(List.of(vertex, pixel), Map.of(), Gpu.Topology.TRIANGLES, 3, target);
        new Values().add("float 0.5 0.5 0 1 1.5 0.5 0 1").assertHeldBy("target", target);
    }
}
