package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.cli.batch.Build;
import dev.hlslj.cli.batch.BuildWatch;
import dev.hlslj.cli.console.Console;
import dev.hlslj.pipeline.Pipeline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTest extends InWorkspace {
    private static final String LIST = "compile a.hlsl\ndxc -spirv -T cs_6_0 -I first -I second b.hlsl -Fo b.spv\n";

    @BeforeEach
    void writeList() {
        work.write("list", LIST);
        work.write("b.hlsl", "#include <size.h>\n[numthreads(SIZE, 1, 1)] void main() {}\n");
        work.write("second/size.h", "#define SIZE 2\n");
    }

    private void assertBuilds(int compiled, int upToDate) {
        assertThat(work.run("build list").succeeds().err())
                .endsWith(compiled + " compiled, " + upToDate + " up to date, 0 failed\n");
    }

    @Test
    void skipsOnlyWhatIsUnchanged() throws IOException {
        assertBuilds(2, 0);
        assertBuilds(0, 2);
        FileTime time = Files.getLastModifiedTime(work.folder.resolve("second/size.h"));
        Files.setLastModifiedTime(work.write("second/size.h", "#define SIZE 3\n"), time);
        assertBuilds(1, 1);
        assertThat(work.assembly("b.spv")).contains("LocalSize 3 1 1");
        work.write("list", LIST.replace("a.hlsl", "a.hlsl -DX"));
        assertBuilds(1, 1);
    }

    @Test
    void noticesANewFileThatHidesAnInclude() {
        assertBuilds(2, 0);
        work.write("first/size.h", "#define SIZE 5\n");
        assertBuilds(1, 1);
        assertThat(work.assembly("b.spv")).contains("LocalSize 5 1 1");
    }

    @Test
    void noticesAChangedResponseFileOrOutput() {
        work.write("list", "dxc -spirv -T cs_6_0 @flags b.hlsl -Fo b.spv\ncompile a.hlsl\n");
        work.write("flags", "-I second");
        assertBuilds(2, 0);
        work.write("flags", "-I second -fspv-target-env=vulkan1.1");
        work.write("a.spv", "cut short");
        assertBuilds(2, 0);
    }

    @Test
    void aDamagedCacheOnlyCostsTime() {
        assertBuilds(2, 0);
        for (int kept = 0; kept < 100; kept += 11) {
            for (String file : work.files()) {
                if (file.startsWith(".hlslj-cache/")) {
                    work.write(file, Arrays.copyOf(work.bytes(file), work.bytes(file).length * kept / 100));
                }
            }
            assertBuilds(2, 0);
        }
    }

    @Test
    void anUnwritableCacheIsAWarning() {
        assertThat(work.run("build list --cache-dir a.hlsl").succeeds().err()).contains("warning", "2 compiled");
    }

    @Test
    void repeatsTheWarningsOfASkippedJob() {
        work.write("a.hlsl", "float2 main(float4 v : V) : SV_Target { return v; }\n");
        assertBuilds(2, 0);
        assertThat(work.run("build list").err()).contains("[implicit-truncation]", "2 up to date");
    }

    @Test
    void aFailedJobDoesNotStopTheOthers() {
        work.write("list", "compile missing.hlsl\nfxc a.hlsl\n" + LIST);
        Workspace.Run run = work.run("build list --no-cache");
        run.failsWith(1, "2 compiled, 0 up to date, 2 failed");
        assertThat(run.err()).contains("list:1: failed", "list:2: hlslj: error: unknown command 'fxc'");
        assertThat(work.files()).contains("a.spv", "b.spv").noneMatch(file -> file.startsWith(".hlslj"));
    }

    @Test
    void expandsPermutations() {
        work.write("b.hlsl", "static const int unused[] = LIST;\n[numthreads(X, Y, 1)] void main() {}\n");
        work.write("list", "compile b.hlsl -D X={1,2} \\\n  -DY={3,4} '-DLIST={5,6}' -o b{X}{Y}.spv # four\n");
        assertBuilds(4, 0);
        assertThat(work.assembly("b23.spv")).contains("LocalSize 2 3 1");
        assertThat(work.assembly("b14.spv")).contains("LocalSize 1 4 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            compile a.hlsl -DX={1,2} -o x.spv      | list:2: every permutation writes 'x.spv'
            compile b.hlsl -o a.spv                | list:2: 'a.spv' is also written by list:1
            dxc -spirv -T ps_6_0 b.hlsl -Fe a.spv  | list:2: 'a.spv' is also written by list:1
            compile b.hlsl -E -o a.hlsl            | list:1: 'a.hlsl' is written by list:2
            compile b.hlsl -o list                 | list:2: 'list' is the list
            compile a.hlsl -DX={1,2} -o {Y}.spv    | list:2: '{Y}' has no values
            compile a.hlsl -DX={1, 2} -o {X}.spv   | without spaces
            compile 'a.hlsl                        | list:2: a quotation mark
            """)
    void refusesAListThatWouldLoseWork(String line, String message) {
        work.write("list", "compile a.hlsl\n" + line);
        work.run("build list").failsWith(1, message);
        assertThat(work.files()).doesNotContain("a.spv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAListAsWindowsSavesIt(String encoding) {
        work.write("list", ("\ufeff" + LIST.replace("\n", " \r\n\r\n")).getBytes(Charset.forName(encoding)));
        assertBuilds(2, 0);
    }

    @Test
    void backslashesInPathsSurvive() {
        assertThat(Workspace.split("a\\b.hlsl c\\ d \"e\\\"f\\g\" 'h\\'"))
                .containsExactly("a\\b.hlsl", "c d", "e\"f\\g", "h\\");
    }

    @Test
    void watchingRebuildsWhatAnEditTouches() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        Console console = Console.capturing(work.folder, log, log, false);
        BuildWatch watch = new BuildWatch("list", new Build(new Pipeline(), console, 2, null, true), console);
        watch.poll();
        watch.poll();
        work.write("second/size.h", "#define SIZE wrong\n");
        watch.poll();
        work.write("first/size.h", "#define SIZE 16\n");
        watch.poll();
        watch.poll();
        assertThat(log.toString(StandardCharsets.UTF_8).lines().filter(line -> line.startsWith("hlslj: ")))
                .containsExactly(
                        "hlslj: 2 compiled, 0 up to date, 0 failed",
                        "hlslj: 0 compiled, 0 up to date, 1 failed",
                        "hlslj: 1 compiled, 0 up to date, 0 failed");
        assertThat(work.assembly("b.spv")).contains("LocalSize 16 1 1");
        work.validateModules();
    }

    @Test
    void watchingWaitsForAMissingResponseFile() {
        work.write("list", "dxc @flags\n");
        Console console =
                Console.capturing(work.folder, new ByteArrayOutputStream(), new ByteArrayOutputStream(), false);
        BuildWatch watch = new BuildWatch("list", new Build(new Pipeline(), console, 2, null, true), console);
        watch.poll();
        watch.poll();
        work.write("flags", "-spirv -T ps_6_0 a.hlsl -Fo late.spv");
        watch.poll();
        assertThat(work.bindings("late.spv")).hasSize(4);
    }

    @Test
    void aModuleIsInspectedAnew() {
        work.write("list", "inspect a.spv\n");
        work.run("compile a.hlsl").succeeds();
        assertThat(work.run("build list").succeeds().out()).containsPattern("0 +1 +albedo");
        work.run("compile a.hlsl --shift t=10").succeeds();
        assertThat(work.run("build list").succeeds().out()).containsPattern("0 +11 +albedo");
    }
}
