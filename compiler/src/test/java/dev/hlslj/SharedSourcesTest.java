package dev.hlslj;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A compiler shares lexed files, and what the parser made of their words and numbers, between its jobs. */
class SharedSourcesTest {
    /** Each of these words and numbers means something else under some of the options. */
    private static final ShaderSource SOURCE = ShaderSource.ofString("a.hlsl", """
            #ifdef SHADOW
            static const int min16float = 2;
            #define SCALE min16float
            #else
            #define SCALE (min16float)-3
            #endif
            RWStructuredBuffer<half> halves;
            cbuffer Turn { matrix turn; };
            [numthreads(1, 1, 1)] void main() {
                halves[0] = 0.1h * SCALE + turn[0][1] + (1 << 31) + sizeof(half);
            #ifdef WRONG
                halves[1] = 08 + 0x10000000000000000;
            #endif
            #ifdef NARROW
                float16_t narrow = 1;
                float2 two = turn[0];
            #endif
            }
            """);

    private static final List<CompileOptions> VARIANTS = List.of(
            options().build(),
            options().define("SHADOW").build(),
            options().define("WRONG").build(),
            options().define("NARROW").build(),
            options().define("NARROW").enable16BitTypes(true).build(),
            options()
                    .define("NARROW")
                    .enable16BitTypes(true)
                    .warningsAsErrors(true)
                    .build(),
            options().rowMajor(true).hlslVersion(2016).build(),
            options().conventions(Conventions.GLSLANG).build());

    private static CompileOptions.Builder options() {
        return CompileOptions.builder().target(TargetEnvironment.VULKAN_1_2);
    }

    private static String compile(ShaderCompiler compiler, CompileOptions options) {
        CompileResult result = compiler.compile(SOURCE, options);
        return result.diagnostics() + (result.succeeded() ? Arrays.toString(result.words()) : "");
    }

    private final List<String> alone = VARIANTS.stream()
            .map(options -> compile(ShaderCompiler.create(), options))
            .toList();

    @Test
    void noJobShowsWhichCameBeforeIt() {
        assertThat(alone).doesNotHaveDuplicates();
        for (CompileOptions first : VARIANTS) {
            ShaderCompiler shared = ShaderCompiler.create();
            compile(shared, first);
            assertThat(VARIANTS.stream().map(options -> compile(shared, options)))
                    .isEqualTo(alone);
        }
    }

    @Test
    void noJobShowsWhichRanBesideIt() {
        ShaderCompiler shared = ShaderCompiler.create();
        IntStream.range(0, 20 * VARIANTS.size())
                .map(job -> job % VARIANTS.size())
                .parallel()
                .forEach(i -> assertThat(compile(shared, VARIANTS.get(i))).isEqualTo(alone.get(i)));
    }
}
