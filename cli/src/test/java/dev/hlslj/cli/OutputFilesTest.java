package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class OutputFilesTest extends InWorkspace {
    @Test
    void aFailedCompileLeavesTheEarlierModule() {
        work.run("compile a.hlsl").succeeds();
        byte[] earlier = work.bytes("a.spv");
        work.write("a.hlsl", "wrong");
        work.run("compile a.hlsl").failsWith(1, "a.hlsl:1:");
        assertThat(work.bytes("a.spv")).isEqualTo(earlier);
    }

    @Test
    void oneUnwritableOutputKeepsAllFromBeingWritten() {
        work.write("a.spv", "earlier");
        List<String> before = work.files();
        work.run("compile a.hlsl --reflect nowhere/a.json")
                .failsWith(1, "cannot write 'nowhere/a.json': its folder does not exist");
        assertThat(work.files()).isEqualTo(before);
        assertThat(work.text("a.spv")).isEqualTo("earlier");
    }

    @Test
    void aFullDiskIsAnError() {
        assumeTrue(Files.exists(Path.of("/dev/full")));
        work.run("compile a.hlsl -o /dev/full").failsWith(1, "cannot write '/dev/full': ");
    }

    @Test
    void sourcesAreNeverOverwritten() {
        work.run("compile a.hlsl -o ./a.hlsl").failsWith(2, "is a source");
        work.run("dxc -P a.hlsl -Fi parts/tint.hlsli").failsWith(2, "is a source");
        assertThat(work.text("a.hlsl")).isEqualTo(Workspace.PIXEL);
        assertThat(work.text("parts/tint.hlsli")).startsWith("cbuffer");
    }

    @Test
    void twoOutputsCannotShareAName() {
        work.run("compile a.hlsl -o x --depfile ./x").failsWith(2, "both named");
        assertThat(work.files()).doesNotContain("x");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(work.folder.resolve("link.spv"), Path.of("parts/real.spv"));
        work.run("compile a.hlsl -o link.spv").succeeds();
        assertThat(link).isSymbolicLink();
        assertThat(work.bindings("parts/real.spv")).hasSize(4);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void namesStayNamesInADepfile() {
        work.write("my $(x) #1.hlsl", Workspace.PIXEL);
        work.run("compile 'my $(x) #1.hlsl' -o 'a:b.spv' --depfile a.d").succeeds();
        assertThat(work.text("a.d")).isEqualTo("a\\:b.spv: my\\ $$(x)\\ \\#1.hlsl ./parts/tint.hlsli\n");
        work.write("a;b.hlsl", Workspace.PIXEL);
        work.run("compile 'a;b.hlsl' --depfile b.d").failsWith(1, "a depfile cannot name");
    }

    @Test
    void namesCannotSteerATerminal() {
        assertThat(work.run("dxc '-\u001b[2J'").err()).contains("<U+001B>").doesNotContain("\u001b");
    }

    @Test
    void aResponseFileIsASource() {
        work.write("flags", "-spirv -T ps_6_0 a.hlsl");
        work.run("dxc @flags -Fo flags").failsWith(2, "is a source");
        assertThat(work.text("flags")).startsWith("-spirv");
    }

    @Test
    void aFoldersNameMakesNoFile() {
        work.run("compile a.hlsl -o out/").failsWith(2, "lacks the name of a file");
        assertThat(work.files()).doesNotContain("out");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPrivateFileStaysPrivate() throws IOException {
        Path module =
                Files.setPosixFilePermissions(work.write("a.spv", ""), PosixFilePermissions.fromString("rw-------"));
        work.run("compile a.hlsl").succeeds();
        assertThat(work.bindings("a.spv")).hasSize(4);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(module)))
                .isEqualTo("rw-------");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCircleOfLinksIsAnError() throws IOException {
        Path link = Files.createSymbolicLink(work.folder.resolve("circle"), Path.of("circle"));
        work.run("compile a.hlsl -o circle").failsWith(1, "its links lead in a circle");
        assertThat(link).isSymbolicLink();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkedFolderHidesNoSharedName() throws IOException {
        Files.createSymbolicLink(work.folder.resolve("alias"), Path.of("parts"));
        work.run("compile a.hlsl -o parts/x --depfile alias/x").failsWith(2, "both named");
        work.write("list", "compile a.hlsl -o parts/x\ncompile a.hlsl -g -o alias/x\n");
        work.run("build list").failsWith(1, "list:2: 'alias/x' is also written by list:1");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aJobCannotReachTheStreamsOfTheProcessThatServesIt() throws IOException {
        Files.createSymbolicLink(work.folder.resolve("shown"), Path.of("/dev/stdout"));
        work.run("compile a.hlsl -E -o /dev/stdout").failsWith(2, "cannot use '/dev/stdout'");
        work.run("compile a.hlsl -E -o shown").failsWith(2, "cannot use 'shown'");
        work.run("compile /dev/stdin").failsWith(2, "cannot use '/dev/stdin'");
    }
}
