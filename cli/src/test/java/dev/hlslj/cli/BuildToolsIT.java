package dev.hlslj.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real CMake, Ninja, Gradle and Bazel, where they are installed. */
@DisabledOnOs(OS.WINDOWS)
class BuildToolsIT extends InWorkspace {
    private static final String MOVED_TINT = "cbuffer Material : register(b9) { float4 tint; };\n";

    @BeforeEach
    void isolate() {
        Distribution.isolate(work);
    }

    @AfterEach
    void validate() {
        work.validateModules();
    }

    @Test
    void ninjaRebuildsAModuleWhenItsHeaderChanges() {
        Workspace.assumeInstalled("cmake");
        Workspace.assumeInstalled("ninja");
        work.write("my shader.hlsl", Workspace.PIXEL);
        work.write("CMakeLists.txt", """
                cmake_minimum_required(VERSION 3.21)
                project(game NONE)
                include("%s/share/hlslj/cmake/Hlslj.cmake")
                hlslj_add_shader(shaders SOURCE "my shader.hlsl" OUTPUT spv/a.spv STAGE pixel DEFINES "UNUSED=1 + 2" OPTIONS --shift t=10)
                """.formatted(Distribution.HOME));
        work.execute("cmake", "-G Ninja -B out").succeeds();
        work.execute("ninja", "-C out").succeeds();
        assertThat(work.bindings("out/spv/a.spv")).contains("SAMPLED_IMAGE 0.11", "UNIFORM_BUFFER 0.0");
        assertThat(work.execute("ninja", "-C out").out()).contains("no work to do");
        work.write("parts/tint.hlsli", MOVED_TINT);
        work.execute("ninja", "-C out").succeeds();
        assertThat(work.bindings("out/spv/a.spv")).contains("UNIFORM_BUFFER 0.9");
    }

    @Test
    void cmakeBuildsTheModulesOfATargetFromAnotherFolder() {
        Workspace.assumeInstalled("cmake");
        Workspace.assumeInstalled("ninja");
        work.write("CMakeLists.txt", """
                cmake_minimum_required(VERSION 3.21)
                project(game NONE)
                include("%s/share/hlslj/cmake/Hlslj.cmake")
                add_custom_target(game)
                add_subdirectory(shaders)
                """.formatted(Distribution.HOME));
        work.write("shaders/CMakeLists.txt", "hlslj_add_shader(game SOURCE ../a.hlsl OUTPUT a.spv)\n");
        work.execute("cmake", "-G Ninja -B out").succeeds();
        work.execute("ninja", "-C out game").succeeds();
        assertThat(work.bindings("out/shaders/a.spv")).contains("UNIFORM_BUFFER 0.0");
    }

    /** conda-forge's Bazel needs the newer JDK that lies beside it. */
    private static String ownJdk() {
        Path jdk = Workspace.assumeInstalled("bazel").resolveSibling("../lib/jvm");
        return Files.exists(jdk.resolve("bin/java")) ? " --server_javabase=" + jdk.normalize() : "";
    }

    /** Bazel's own tools need these modules and the rule does not, so empty ones let it run without a network. */
    private String offlineBazelFlags() {
        StringBuilder flags = new StringBuilder(
                "--repository_disable_download --lockfile_mode=off --incompatible_autoload_externally= --host_platform=//:here --platforms=//:here --registry="
                        + work.folder.resolve("stubs").toUri());
        for (String module : List.of(
                "rules_license",
                "buildozer",
                "platforms",
                "zlib",
                "protobuf",
                "rules_java",
                "rules_cc",
                "rules_python",
                "rules_shell",
                "apple_support")) {
            Path stub = work.write("stubs/" + module + "/MODULE.bazel", "module(name = '" + module + "')\n");
            flags.append(" --override_module=" + module + "=" + stub.getParent());
        }
        return flags.toString();
    }

    @Test
    void bazelsWorkerMakesTheSameModuleFromDeclaredInputsOnly(@TempDir Path state) {
        Workspace.assumeInstalled("bazel");
        work.write(
                "MODULE.bazel",
                "bazel_dep(name = 'hlslj')\nlocal_path_override(module_name = 'hlslj', path = '" + Distribution.HOME
                        + "')\n");
        work.write("BUILD.bazel", """
                load("@hlslj//:defs.bzl", "hlsl_module")
                platform(name = "here")
                hlsl_module(name = "a", src = "a.hlsl", hdrs = ["parts/tint.hlsli"], options = ["--shift", "t=10"])
                """);
        String build = "--batch" + ownJdk() + " --output_user_root=" + state
                + " build //:a --action_env=PATH --strategy=HlslCompile=worker --experimental_worker_multiplex_sandboxing "
                + offlineBazelFlags();
        assertThat(work.execute("bazel", build).succeeds().err()).contains("1 worker");
        work.run("compile a.hlsl --shift t=10").succeeds();
        assertThat(work.bytes("bazel-bin/a.spv")).isEqualTo(work.bytes("a.spv"));
        work.write("BUILD.bazel", work.text("BUILD.bazel").replace("\"parts/tint.hlsli\"", ""));
        work.execute("bazel", build).failsWith(1, "[include-not-found]");
    }

    @Test
    void gradleBuildsModulesAndBindingsOnlyWhenTheyChange() throws IOException {
        Workspace.assumeInstalled("gradle");
        FileUtils.copyDirectory(Workspace.CHECKOUT.resolve("examples/gradle").toFile(), work.folder.toFile());
        String arguments = "--offline --no-daemon --console plain --gradle-user-home home '-PhlsljHome="
                + Distribution.HOME + "' classes";
        work.execute("gradle", arguments).succeeds();
        assertThat(work.files())
                .contains(
                        "build/classes/java/main/example/FadeShader$Fade.class",
                        "build/resources/main/example/fade.spv");
        assertThat(work.execute("gradle", arguments).succeeds().out()).contains(":compileShaders UP-TO-DATE");
    }
}
