package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hlslj.TargetEnvironment;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.WordSplitter;
import dev.hlslj.dump.Disassembly;
import dev.hlslj.introspect.Origins;
import dev.hlslj.introspect.Reflector;
import dev.hlslj.testing.Validator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A folder in which tests run command lines, in this process or as programs. Every module written there is validated. */
final class Workspace {
    record Run(int status, String out, String err) {
        Run succeeds() {
            assertThat(status).as(out + err).isZero();
            return this;
        }

        void failsWith(int expected, String message) {
            assertThat(out + err).contains(message);
            assertThat(status).as(out + err).isEqualTo(expected);
        }
    }

    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();

    static final String PIXEL = """
            #include "parts/tint.hlsli"
            Texture2D albedo : register(t1);
            SamplerState smooth : register(s2);
            RWTexture2D<float4> marks : register(u3);
            float4 main(float2 uv : TEXCOORD0) : SV_Target {
                marks[uint2(uv)] = tint;
                return albedo.Sample(smooth, uv) * tint;
            }
            """;

    final Path folder;
    final Map<String, String> environment = new HashMap<>();

    Workspace(Path folder) {
        this.folder = folder;
        write("a.hlsl", PIXEL);
        write("parts/tint.hlsli", "cbuffer Material : register(b0) { float4 tint; };\n");
    }

    Path write(String name, String text) {
        return write(name, text.getBytes(StandardCharsets.UTF_8));
    }

    Path write(String name, byte[] bytes) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.write(folder.resolve(name), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    byte[] bytes(String name) {
        try {
            return Files.readAllBytes(folder.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String text(String name) {
        return new String(bytes(name), StandardCharsets.UTF_8);
    }

    int[] words(String name) {
        byte[] bytes = bytes(name);
        int[] words = new int[bytes.length / 4];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        return words;
    }

    String assembly(String name) {
        return Disassembly.print(words(name));
    }

    /** Each descriptor as {@code TYPE SET.BINDING}. */
    List<String> bindings(String module) {
        return Reflector.reflect(words(module), Origins.NONE).resources().stream()
                .map(resource -> resource.descriptorType() + " " + resource.set() + "." + resource.binding())
                .sorted()
                .toList();
    }

    List<String> files() {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> split(String line) {
        return WordSplitter.ofBuildList("test", line).get(0).words();
    }

    Run run(String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Commands().run(split(line), Console.capturing(folder, out, err, false));
        validateModules();
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    Run execute(Object program, String arguments) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(split(arguments));
        try {
            Path out = Files.createTempFile("hlslj", ".out");
            Path err = Files.createTempFile("hlslj", ".err");
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            builder.environment().putAll(environment);
            Process process = builder.start();
            process.getOutputStream().close();
            if (!process.waitFor(10, TimeUnit.MINUTES)) {
                process.destroyForcibly();
                throw new AssertionError(command + " did not end");
            }
            Run run = new Run(process.exitValue(), Console.readText(out), Console.readText(err));
            Files.delete(out);
            Files.delete(err);
            return run;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    void validateModules() {
        for (String name : files()) {
            int[] words = name.endsWith(".spv") ? words(name) : new int[0];
            if (words.length > 0 && words[0] == 0x07230203) {
                Validator.assertValid(
                        words,
                        Stream.of(TargetEnvironment.values())
                                .filter(target -> target.spirvVersion() >= words[1])
                                .findFirst()
                                .orElseThrow());
            }
        }
    }

    static Path assumeInstalled(String program) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(java.io.File.pathSeparator))
                .map(place -> Path.of(place, program))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(found.isPresent(), program + " is not on PATH");
        return found.orElseThrow();
    }
}
