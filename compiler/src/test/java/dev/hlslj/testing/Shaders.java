package dev.hlslj.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.Verifier;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.Outcome;
import dev.hlslj.pipeline.Phase;
import dev.hlslj.pipeline.Pipeline;
import dev.hlslj.pipeline.Request;
import java.util.function.BiConsumer;

/** Compiles for tests: the IR is verified between phases, and every module is validated. */
public final class Shaders {
    private static final Pipeline PIPELINE = new Pipeline();

    private Shaders() {}

    /** The module of a text that must compile, with options as {@link Options} reads them. */
    public static int[] compile(String source, String options) {
        Outcome outcome = run(source, options);
        assertThat(outcome.succeeded)
                .as("compiles, but for %s", outcome.diagnostics)
                .isTrue();
        return outcome.words;
    }

    public static Outcome run(String source, String options) {
        return run(new Request(Input.ofText("test.hlsl", source), Options.parse(options)));
    }

    public static Outcome run(Request request) {
        BiConsumer<Phase, IrModule> verify = (phase, module) -> Verifier.verify(module, false);
        request.inspector = request.inspector == null ? verify : request.inspector.andThen(verify);
        Outcome outcome = PIPELINE.run(request);
        if (outcome.succeeded && request.settings.universal) {
            Validator.assertValidUniversally(outcome.words);
        } else if (outcome.succeeded && !request.preprocessOnly) {
            Validator.assertValid(outcome.words, request.settings.target);
        }
        return outcome;
    }
}
