package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class LauncherIT extends InWorkspace {
    @BeforeEach
    void isolate() {
        Distribution.isolate(work);
    }

    @AfterEach
    void stopServer() {
        if (work.environment.get("HLSLJ_SERVER").equals("1")) {
            hlslj("server stop");
        }
        work.validateModules();
    }

    private Workspace.Run hlslj(String arguments) {
        return work.execute(Distribution.LAUNCHER, arguments);
    }

    private Workspace.Run bash(String script) {
        work.environment.put("HLSLJ", Distribution.LAUNCHER.toString());
        work.write("script.sh", "set -e\n" + script);
        return work.execute("bash", "script.sh");
    }

    @Test
    void theArchiveCompilesItsOwnExample() {
        assertThat(hlslj("compile '" + Distribution.HOME.resolve("examples/blur.hlsl") + "'"))
                .isEqualTo(new Workspace.Run(0, "", ""));
        assertThat(work.assembly("blur.spv")).contains("LocalSize 64 1 1");
    }

    @Test
    void theLibraryIsASmallModuleWithoutNativeCode() throws IOException {
        Path jar = Workspace.CHECKOUT.resolve("compiler/target/" + Distribution.NAME + ".jar");
        assertThat(Files.size(jar)).isLessThan(2_000_000);
        var module = java.lang.module.ModuleFinder.of(jar)
                .find("dev.hlslj")
                .orElseThrow()
                .descriptor();
        assertThat(module.exports().stream().map(export -> export.source()))
                .containsExactlyInAnyOrder("dev.hlslj", "dev.hlslj.reflect");
        try (ZipFile library = new ZipFile(jar.toFile());
                ZipFile archive = new ZipFile(Distribution.ARCHIVES
                        .resolve(Distribution.NAME + ".zip")
                        .toFile())) {
            assertThat(library.stream().map(ZipEntry::getName)).noneMatch(name -> name.matches(".*\\.(so|dll|dylib)"));
            assertThat(archive.stream().map(ZipEntry::getName))
                    .contains(Distribution.NAME + "/bin/hlslj.cmd", Distribution.NAME + "/lib/hlslj.jar");
        }
    }

    @Test
    void aLinkNamedAfterAPeerIsThatMode() throws IOException {
        Path link = Files.createSymbolicLink(work.folder.resolve("glslangValidator"), Distribution.LAUNCHER);
        assertThat(work.execute(link, "-V -S frag a.hlsl").succeeds().out()).isEqualTo("a.hlsl\n");
        assertThat(work.files()).contains("frag.spv");
    }

    @Test
    void opensAnyNameInAnyLocaleAndUsesItsStreams() {
        bash("""
                cp a.hlsl 霧.hlsl
                LC_ALL=C "$HLSLJ" compile 霧.hlsl -o named.spv
                rm 霧.hlsl
                "$HLSLJ" compile - -o - <a.hlsl >piped.spv
                """).succeeds();
        assertThat(work.bytes("piped.spv")).isEqualTo(work.bytes("named.spv"));
    }

    @Test
    void manyLaunchersCanMakeTheArchiveAtOnceAndABadOneIsHarmless() {
        Workspace.Run run = bash("""
                export XDG_CACHE_HOME=$PWD/cache
                for i in $(seq 16); do "$HLSLJ" glslc -O a.hlsl -o $i.spv & done; wait
                HLSLJ_JAVA_OPTS=-Xshare:on "$HLSLJ" glslc -O a.hlsl -o 17.spv
                archives=(cache/hlslj/*.jsa); test -s "${archives[0]}"
                rm -f "${archives[0]}"; echo damaged >"${archives[0]}"
                "$HLSLJ" glslc -O a.hlsl -o 18.spv
                XDG_CACHE_HOME=$PWD/a.hlsl "$HLSLJ" glslc -O a.hlsl -o 19.spv
                """);
        assertThat(run).isEqualTo(new Workspace.Run(0, "", ""));
        for (int i = 2; i <= 19; i++) {
            assertThat(work.bytes(i + ".spv")).isEqualTo(work.bytes("1.spv"));
        }
    }

    private long startServer() throws InterruptedException {
        work.environment.put("HLSLJ_SERVER", "1");
        hlslj("compile a.hlsl").succeeds();
        for (int tries = 0; tries < 100; tries++) {
            String status = hlslj("server status").out().strip();
            if (status.startsWith("running")) {
                return Long.parseLong(status.substring(status.lastIndexOf(' ') + 1));
            }
            Thread.sleep(100);
        }
        throw new AssertionError("the server did not start");
    }

    @Test
    void theServerRunsJobsInTheirCallersFoldersWithoutAnotherJava() throws Exception {
        startServer();
        work.write("parts/b.hlsl", "[numthreads(SIZE, 1, 1)] void main() {}");
        work.environment.put("JAVA_HOME", "/no/java/here");
        bash("cd parts; for i in $(seq 8); do \"$HLSLJ\" compile b.hlsl -D \"SIZE=$i + 0\" -o $i.spv & done; wait")
                .succeeds();
        Workspace.Run wrong = hlslj("glslang -V -S comp parts/b.hlsl");
        work.environment.remove("JAVA_HOME");
        assertThat(work.assembly("parts/7.spv")).contains("LocalSize 7 1 1");
        assertThat(wrong).isEqualTo(work.run("glslang -V -S comp parts/b.hlsl"));
        try (Stream<Path> folders = Files.list(work.folder)) {
            Path servers = folders.filter(path -> path.getFileName().toString().startsWith("hlslj-"))
                    .findFirst()
                    .orElseThrow();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(servers)))
                    .isEqualTo("rwx------");
        }
        assertThat(hlslj("server stop").out()).isEqualTo("stopped\n");
        assertThat(hlslj("server status").out()).isEqualTo("not running\n");
    }

    @Test
    void theServerLeavesTheCallersStreamsToTheCaller() throws Exception {
        startServer();
        work.write("flags", "-P a.hlsl -Fi /dev/stdout");
        bash("""
                "$HLSLJ" compile a.hlsl -o- >printed.spv
                "$HLSLJ" dxc @flags >printed.txt
                echo kept >log; ln -s /dev/stdout shown
                "$HLSLJ" compile a.hlsl -E -o shown >>log
                rm shown
                """).succeeds();
        assertThat(work.bytes("printed.spv")).isEqualTo(work.bytes("a.spv"));
        assertThat(work.text("printed.txt")).contains("albedo");
        assertThat(work.text("log")).startsWith("kept").contains("albedo");
    }

    @Test
    void aJobOutlivesItsServerWhichThenIdlesOut() throws Exception {
        ProcessHandle.of(startServer()).orElseThrow().destroyForcibly();
        work.environment.put("HLSLJ_JAVA_OPTS", "-Dhlslj.idleSeconds=3");
        hlslj("compile a.hlsl -o after.spv").succeeds();
        assertThat(work.bytes("after.spv")).isEqualTo(work.bytes("a.spv"));
        startServer();
        for (int tries = 0; tries < 100 && hlslj("server status").out().startsWith("running"); tries++) {
            Thread.sleep(500);
        }
        assertThat(hlslj("server status").out()).isEqualTo("not running\n");
    }

    @Test
    void completionOffersEachCommandsFlags() {
        Workspace.Run run = bash("source '" + Distribution.HOME + "/share/bash-completion/completions/hlslj'\n" + """
                COMP_CWORD=2
                COMP_WORDS=("$HLSLJ" compile --refl); _hlslj; echo "${COMPREPLY[@]}"
                COMP_WORDS=("$HLSLJ" dxc -fvk-inv); _hlslj; echo "${COMPREPLY[@]}"
                """);
        assertThat(run.succeeds().out()).isEqualTo("--reflect\n-fvk-invert-y\n");
    }
}
