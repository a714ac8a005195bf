package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.plan.PlanRunner;
import dev.hlslj.pipeline.Outcome;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The files that a job read, looked for and wrote, each with the digest that it had then. */
final class Footprint {
    final Map<Path, String> sources = new LinkedHashMap<>();
    final Map<Path, String> outputs = new LinkedHashMap<>();

    static Footprint of(PlanRunner runner, Console console, Digests digests) {
        Footprint footprint = new Footprint();
        console.textsRead.forEach(
                (file, text) -> footprint.sources.put(file, text == null ? Digests.ABSENT : Digests.of(text)));
        for (Outcome outcome : runner.outcomes) {
            outcome.filesAbsent.forEach(file -> footprint.sources.put(file, Digests.ABSENT));
            outcome.filesRead.forEach(
                    file -> footprint.sources.put(Objects.requireNonNull(file.path()), digests.of(file.text())));
        }
        runner.written.forEach((file, content) -> footprint.outputs.put(file, Digests.of(content)));
        return footprint;
    }
}
