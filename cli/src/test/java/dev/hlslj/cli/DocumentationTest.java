package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.modes.DxcFlags;
import dev.hlslj.cli.modes.GlslangFlags;
import dev.hlslj.cli.modes.GlslcFlags;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocumentationTest extends InWorkspace {
    private static final String MARK = "run it with -Dupdate. -->\n";

    @Test
    void theTablesOfFlagsAreCurrent() throws IOException {
        Path page = Workspace.CHECKOUT.resolve("docs/compatibility.md");
        String text = Files.readString(page);
        String wanted = text.substring(0, text.indexOf(MARK) + MARK.length())
                + table("glslang", GlslangFlags.TABLE)
                + table("glslc", GlslcFlags.TABLE)
                + table("dxc", DxcFlags.TABLE);
        if (System.getProperty("update") != null) {
            Files.writeString(page, wanted);
        }
        assertThat(Files.readString(page)).isEqualTo(wanted);
    }

    private static String table(String mode, FlagTable flags) {
        StringBuilder table = new StringBuilder("\n### " + mode + "\n\n| Flag | Effect |\n|---|---|\n");
        for (FlagTable.Row row : flags.rows()) {
            table.append("| `" + row.usage().replace(" | ", "`, `") + "` | " + row.effect() + " |\n");
        }
        return table.toString();
    }

    @Test
    void theJavaSnippetsCompileAndRun() throws IOException {
        String pages = Files.readString(Workspace.CHECKOUT.resolve("docs/api.md"));
        Path readme = Workspace.CHECKOUT.resolve("README.md");
        pages += Files.exists(readme) ? Files.readString(readme) : "";
        List<String> snippets = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(pages)
                .results()
                .map(block -> "{\n" + block.group(1) + "}\n")
                .toList();
        assertThat(snippets).hasSizeGreaterThan(3);
        Path program = work.write(
                "Snippets.java",
                "import dev.hlslj.*; import dev.hlslj.reflect.*; import java.nio.*; import java.nio.file.*; import java.util.*;\n"
                        + "class Snippets { public static void main(String[] arguments) throws Exception {\n"
                        + String.join("", snippets) + "} }");
        org.apache.commons.io.FileUtils.copyDirectory(
                Workspace.CHECKOUT.resolve("examples").toFile(),
                work.folder.resolve("examples").toFile());
        work.environment.put(
                "CLASSPATH",
                String.join(
                        java.io.File.pathSeparator,
                        Stream.of(System.getProperty("java.class.path").split(java.io.File.pathSeparator))
                                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                                .toList()));
        assertThat(work.execute(Path.of(System.getProperty("java.home"), "bin", "java"), "-ea " + program.getFileName())
                        .succeeds()
                        .err())
                .isEmpty();
    }
}
