package dev.hlslj.diag;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.source.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private static final Path PAGE = Path.of("../docs/diagnostics.md");
    private static final Path CATALOGUE = Path.of("src/main/java/dev/hlslj/diag/Problem.java");
    private static final String GENERATED = "<!-- CatalogueTest writes the rest of this page from the catalogue. -->\n";

    private final List<Problem> problems = List.of(Problem.values());

    /** Tests name what they expect, and fail without it, so an entry that a test names is one that it reaches. */
    @Test
    void everyEntryIsExpectedBySomeTest() throws IOException {
        Set<String> words = new HashSet<>();
        Pattern word = Pattern.compile("[\\w-]+");
        for (String module : List.of("../compiler", "../cli")) {
            try (Stream<Path> files = Files.walk(Path.of(module, "src/test"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    if (!file.startsWith(Path.of(module, "src/test/resources/fuzz"))) {
                        word.matcher(SourceText.decode(Files.readAllBytes(file)))
                                .results()
                                .forEach(found -> words.add(found.group()));
                    }
                }
            }
        }
        assertThat(problems.stream().filter(each -> !words.contains(each.stableName()) && !words.contains(each.name())))
                .isEmpty();
    }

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
