package dev.hlslj.diag;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds {@code docs/diagnostics.md} to the catalogue. */
class CatalogueTest {
    private static final Path PAGE = Path.of("../docs/diagnostics.md");
    private static final Path CATALOGUE = Path.of("src/main/java/dev/hlslj/diag/Problem.java");
    private static final String GENERATED = "<!-- CatalogueTest writes the rest of this page from the catalogue. -->\n";

    @Test
    void theManualListsEveryEntry() throws IOException {
        String page = Files.readString(PAGE).replace("\r\n", "\n");
        String current = page.substring(0, page.indexOf(GENERATED)) + GENERATED + tables();
        if (System.getProperty("update") != null) {
            Files.writeString(PAGE, current);
        } else {
            assertThat(page)
                    .as("run this test with -Dupdate to write the page again")
                    .isEqualTo(current);
        }
    }

    private static String tables() throws IOException {
        StringBuilder text = new StringBuilder();
        Matcher line = Pattern.compile("(?m)^ {4}(?:// (.+)|([A-Z_0-9]+)\\()").matcher(Files.readString(CATALOGUE));
        while (line.find()) {
            text.append(
                    line.group(1) != null
                            ? "\n## " + line.group(1) + "\n\n| Name | Kind | Message |\n|---|---|---|\n"
                            : row(Problem.valueOf(line.group(2))));
        }
        return text.toString();
    }

    private static String row(Problem problem) {
        String message = problem.template().replaceAll("\\{\\d}", "\u2026").replaceAll("[|*_<\\[\\\\]", "\\\\$0");
        String kind = problem.severity().name().toLowerCase(Locale.ROOT);
        return "| `" + problem.stableName() + "` | " + kind + " | " + message + " |\n";
    }
}
