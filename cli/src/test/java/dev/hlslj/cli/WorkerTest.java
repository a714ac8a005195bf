package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkerTest extends InWorkspace {
    private List<String> serve(List<String> commonWords, String requests) {
        ByteArrayOutputStream replies = new ByteArrayOutputStream();
        new Worker(commonWords, Console.capturing(work.folder, replies, replies, false))
                .serve(new ByteArrayInputStream(requests.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
        work.validateModules();
        return replies.toString(StandardCharsets.UTF_8)
                .replace('"', '\'')
                .lines()
                .toList();
    }

    @Test
    void answersInOrderAndOutlivesBadRequests() {
        List<String> replies = serve(List.of(), """
                {'arguments':['glslang','-V','-S','frag','a.hlsl'],'inputs':[{'path':'a.hlsl','digest':'x'}]}
                {'arguments':[1]
                {'arguments':['compile','-']}
                {'arguments':['compile','a.hlsl','-o','-']}
                {'arguments':['compile','b.hlsl'],'requestId':0}
                """);
        assertThat(replies).hasSize(5);
        assertThat(replies.get(0)).isEqualTo("{'exitCode':0,'output':'a.hlsl\\n','requestId':0}");
        assertThat(replies.subList(1, 4)).allMatch(reply -> reply.startsWith("{'exitCode':2,"));
        assertThat(replies.get(4)).startsWith("{'exitCode':1,").contains("b.hlsl");
    }

    @Test
    void multiplexesRequestsEachInItsOwnSandbox() {
        StringBuilder requests = new StringBuilder();
        for (int id = 1; id <= 20; id++) {
            work.write(id + "/b.hlsl", "[numthreads(" + id + ", 1, 1)] void main() {}");
            requests.append("{'arguments':['b.hlsl'],'requestId':" + id + ",'sandboxDir':'" + id + "'}\n");
        }
        List<String> replies = serve(List.of("compile"), requests.toString());
        for (int id = 1; id <= 20; id++) {
            assertThat(replies).containsOnlyOnce("{'exitCode':0,'output':'','requestId':" + id + "}");
            assertThat(work.assembly(id + "/b.spv")).contains("LocalSize " + id + " 1 1");
        }
    }

    @Test
    void aCancelledRequestGetsOneAnswer() {
        work.write(
                "slow.hlsl",
                "float main(float x : X) : SV_Target {\n" + "x = sin(x) + 1;\n".repeat(100_000) + "return x; }");
        List<String> replies = serve(
                List.of(), "{'arguments':['compile','slow.hlsl'],'requestId':7}\n{'requestId':7,'cancel':true}\n");
        assertThat(replies).singleElement().asString().contains("'requestId':7", "'wasCancelled':true");
    }

    @Test
    void withoutAWorkerTheJobComesInAFile() {
        work.write("job.params", "compile\na.hlsl\n-o\nmy module.spv\n");
        work.run("@job.params").succeeds();
        assertThat(work.files()).contains("my module.spv");
    }
}
