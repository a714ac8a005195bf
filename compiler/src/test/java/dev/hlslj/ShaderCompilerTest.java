package dev.hlslj;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.hlslj.reflect.ResourceBinding;
import dev.hlslj.testing.Validator;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderCompilerTest {
    private static final String KERNEL = "#include \"size.hlsli\"\n[numthreads(SIZE, 1, 1)] void main() {}\n";

    private final ShaderCompiler compiler = ShaderCompiler.create();

    @TempDir
    Path folder;

    private static int groupSize(CompileResult result) {
        Validator.assertValid(result.words(), TargetEnvironment.VULKAN_1_0);
        return result.reflection().entryPoints().get(0).groupSize().get(0);
    }

    private static List<String> names(CompileResult result) {
        return result.diagnostics().stream().map(Diagnostic::name).toList();
    }

    @Test
    void seesEachEditOfAHeader() throws IOException {
        Path file = Files.writeString(folder.resolve("a.hlsl"), KERNEL);
        for (int size = 1; size < 4; size++) {
            Path header = Files.writeString(folder.resolve("size.hlsli"), "#define SIZE " + size);
            CompileResult result = compiler.compile(ShaderSource.ofFile(file));
            assertThat(groupSize(result)).isEqualTo(size);
            assertThat(result.files()).containsExactly(file, header);
        }
    }

    @Test
    void readsResourcesAndTheirIncludes() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("shaders/fx")).resolve("a.hlsl"),
                KERNEL.replace("size", "../size"));
        Files.writeString(folder.resolve("shaders/size.hlsli"), "#define SIZE 7");
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            ShaderSource source = ShaderSource.ofResource(loader, "/shaders/fx/a.hlsl");
            assertThat(groupSize(compiler.compile(source))).isEqualTo(7);
            CompileOptions confined = CompileOptions.builder()
                    .confineIncludesTo(Path.of("shaders/fx"))
                    .build();
            assertThat(names(compiler.compile(source, confined))).containsExactly("include-not-found");
            assertThat(names(compiler.compile(ShaderSource.ofResource(loader, "b.hlsl"))))
                    .containsExactly("source-unreadable");
        }
    }

    @Test
    void namesTheMissingFilesWhoseArrivalWouldChangeTheResult() throws IOException {
        Path file = folder.resolve("a.hlsl");
        assertThat(compiler.compile(ShaderSource.ofFile(file)).missingFiles()).containsExactly(file);
        Files.writeString(file, KERNEL);
        assertThat(compiler.compile(ShaderSource.ofFile(file)).missingFiles())
                .containsExactly(folder.resolve("size.hlsli"));
    }

    @Test
    void aFileInAZipIncludesFromThatZip() throws IOException {
        Files.writeString(folder.resolve("size.hlsli"), "#define SIZE 1");
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", "true"))) {
            Path twin = Files.createDirectories(zip.getPath(folder.toUri().getPath()));
            Files.writeString(twin.resolve("size.hlsli"), "#define SIZE 5");
            ShaderSource source = ShaderSource.ofFile(Files.writeString(twin.resolve("a.hlsl"), KERNEL));
            assertThat(groupSize(compiler.compile(source))).isEqualTo(5);

            CompileOptions inZip = CompileOptions.builder()
                    .includeFolder(twin)
                    .confineIncludesTo(twin)
                    .build();
            assertThat(groupSize(compiler.compile(ShaderSource.ofString("b.hlsl", KERNEL), inZip)))
                    .isEqualTo(5);

            CompileOptions onDisk =
                    CompileOptions.builder().includeFolder(folder).build();
            assertThatThrownBy(() -> compiler.compile(source, onDisk))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("different file systems");
        }
    }

    @Test
    void aLaterDefinitionReplacesAnEarlierOne() {
        CompileOptions base = CompileOptions.builder()
                .define("N", "2")
                .define("TWICE(x)", "2 * x")
                .build();
        CompileResult result = compiler.compile(
                ShaderSource.ofString("a.hlsl", "[numthreads(TWICE(N), 1, 1)] void main() {}"),
                base.toBuilder().define("N", "3").build());
        assertThat(result.diagnostics()).isEmpty();
        assertThat(groupSize(result)).isEqualTo(6);
    }

    private static final ShaderSource TWO_STAGES = ShaderSource.ofString("a.hlsl", """
            cbuffer Frame { float4 tint; };
            Texture2D albedo;
            float4 vs() : SV_Position { return tint; }
            float4 ps() : SV_Target { return tint * albedo.Load(0); }
            """);

    @Test
    void eachLinkedStageReflectsItselfAndTheWholePipeline() {
        CompileResult vertex = compiler.link(ShaderStage.of(TWO_STAGES, "vs"), ShaderStage.of(TWO_STAGES, "ps"))
                .get(0);
        assertThat(vertex.reflection().resources())
                .extracting(ResourceBinding::name)
                .containsExactly("Frame");
        assertThat(vertex.pipelineReflection().resources())
                .extracting(ResourceBinding::name, ResourceBinding::stages)
                .containsExactly(
                        tuple("Frame", List.of(Stage.VERTEX, Stage.PIXEL)), tuple("albedo", List.of(Stage.PIXEL)));
    }

    @Test
    void anErrorInOneStageFailsThemAll() {
        CompileResult vertex = compiler.link(ShaderStage.of(TWO_STAGES, "vs"), ShaderStage.of(TWO_STAGES, "fs"))
                .get(0);
        assertThat(names(vertex)).containsExactly("entry-point-missing");
        assertThatThrownBy(vertex::words).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(vertex::pipelineReflection).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void anErrorIsAResultThatCannotBeMistakenForAModule() {
        CompileResult result =
                compiler.compile(ShaderSource.ofString("a.hlsl", "float main() : SV_Target { return x; }"));
        assertThat(result.succeeded()).isFalse();
        assertThatThrownBy(result::bytes)
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("a.hlsl:1:35: error");
    }

    @Test
    void optionsAndResultsCannotBeChangedAfterwards() {
        CompileOptions.Builder builder = CompileOptions.builder()
                .includeResolver((name, includer) -> new IncludeResolver.Include(name, ""))
                .define("SIZE", "2");
        CompileOptions options = builder.build();
        builder.define("SIZE", "3");
        CompileResult result =
                compiler.compile(ShaderSource.ofString("a.hlsl", KERNEL), options.withEntryPoint("main"));
        Arrays.fill(result.words(), 0);
        assertThat(groupSize(result)).isEqualTo(2);
        assertThat(result.directBuffer().getInt(0)).isEqualTo(0x07230203);
    }

    @Test
    void refusesOptionsThatMeanNothing() {
        assertThatThrownBy(() -> CompileOptions.builder().hlslVersion(2020))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> CompileOptions.builder().define("A", "1\n#include <x>"))
                .isInstanceOf(IllegalArgumentException.class);
        for (String name : List.of("", "A B", "A=1", "1A")) {
            assertThatThrownBy(() -> CompileOptions.builder().define(name))
                    .isInstanceOf(IllegalArgumentException.class);
        }
        assertThatThrownBy(() -> CompileOptions.builder().warning("implicit-trunction", WarningLevel.OFF))
                .hasMessageContaining("did you mean 'implicit-truncation'");
    }

    @Test
    void aWarningsOwnLevelBeatsTheGeneralOne() {
        ShaderSource source = ShaderSource.ofString("a.hlsl", "float2 main(float4 v : V) : SV_Target { return v; }");
        CompileOptions.Builder strict = CompileOptions.builder().warningsAsErrors(true);
        assertThat(compiler.compile(source, strict.build()).succeeded()).isFalse();
        assertThat(compiler.compile(
                                source,
                                strict.warning("implicit-truncation", WarningLevel.WARNING)
                                        .build())
                        .succeeded())
                .isTrue();
        assertThat(compiler.compile(
                                source,
                                strict.warning("implicit-truncation", WarningLevel.OFF)
                                        .build())
                        .diagnostics())
                .isEmpty();
    }

    @Test
    void oneCompilerServesManyThreads() throws IOException {
        ShaderSource source = ShaderSource.ofFile(Files.writeString(folder.resolve("a.hlsl"), KERNEL));
        Files.writeString(folder.resolve("size.hlsli"), "#define SIZE (N + 1)");
        assertThat(IntStream.range(0, 100)
                        .parallel()
                        .map(n -> groupSize(compiler.compile(
                                source,
                                CompileOptions.builder().define("N", "" + n).build()))))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 100).boxed().toList());
    }

    @Test
    void deepNestingCompilesOnASmallStack() throws Exception {
        ShaderSource source = ShaderSource.ofString(
                "a.hlsl",
                "float main(float x : X) : SV_Target { return " + "sin(".repeat(900) + "x" + ")".repeat(900) + "; }");
        FutureTask<CompileResult> task = new FutureTask<>(() -> compiler.compile(source));
        new Thread(null, task, "small", 256 << 10).start();
        Validator.assertValid(task.get().words(), TargetEnvironment.VULKAN_1_0);
    }

    private CompileResult withResolver(IncludeResolver resolver) {
        return compiler.compile(
                ShaderSource.ofString("a.hlsl", KERNEL),
                CompileOptions.builder().includeResolver(resolver).build());
    }

    @Test
    void anInterruptCancels() {
        assertThatThrownBy(() -> withResolver((name, includer) -> {
                    Thread.currentThread().interrupt();
                    return new IncludeResolver.Include(name, "#define SIZE 1");
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void runningOutOfMemoryIsAnErrorAndTheCompilerGoesOn() {
        assertThat(names(withResolver((name, includer) -> {
                    throw new OutOfMemoryError();
                })))
                .containsExactly("out-of-memory");
        assertThat(groupSize(withResolver((name, includer) -> new IncludeResolver.Include(name, "#define SIZE 4"))))
                .isEqualTo(4);
    }

    @Test
    void aResolversOwnExceptionIsNotCalledABugInHlslj() {
        RuntimeException thrown = new IllegalStateException("the archive is closed");
        assertThatThrownBy(() -> withResolver((name, includer) -> {
                    throw thrown;
                }))
                .isSameAs(thrown);
    }
}
