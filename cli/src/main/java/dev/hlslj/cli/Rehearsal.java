package dev.hlslj.cli;

import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.apache.commons.io.file.PathUtils;

/** Runs typical jobs: so that the launcher can archive the classes that they load, and to warm a new server up. */
public final class Rehearsal {
    private static final String HEADER = """
            #define TINTED(colour) ((colour) * tint)
            cbuffer Material : register(b0) { float4 tint; float4x4 transform; };
            Texture2D albedo : register(t0);
            SamplerState bilinear : register(s0);
            """;

    private static final String SHADER = """
            #include "a.hlsli"
            struct Surface { float4 position : SV_Position; float2 uv : TEXCOORD0; };
            struct Corner { float4 position : SV_Position; float distance : SV_ClipDistance0; };
            RWStructuredBuffer<Surface> surfaces : register(u1);
            RWTexture2D<float4> target : register(u2);
            groupshared uint count;
            static const float WEIGHTS[] = {0.25, 0.5, 0.25};
            [maxvertexcount(1)] void expand(point Surface one[1], inout PointStream<Corner> corners) {
                Corner corner = {one[0].position, one[0].uv.x};
                corners.Append(corner);
            }
            [numthreads(8, 8, 1)] void blur(uint2 id : SV_DispatchThreadID) {
                InterlockedAdd(count, 1);
                GroupMemoryBarrierWithGroupSync();
                for (uint i = 0; i < count; i++) {
                    switch (i) { case 2: continue; default: target[id] += surfaces[i].position * WEIGHTS[i % 3]; }
                }
            }
            float4 tap(float2 uv) { return albedo.Sample(bilinear, uv); }
            float4 main(Surface surface) : SV_Target {
                float4 sum = 0;
                [unroll] for (int i = 0; i < 4; i++) sum += tap(surface.uv + i * 0.125);
                if (sum.a < 0.5) discard;
                return saturate(mul(transform, TINTED(sum)));
            }
            """;

    private static final List<String> COMMANDS = List.of(
            "glslang -V -S frag -e main --amb a.hlsl -o a.spv --depfile a.d",
            "glslang -V -S geom -e expand a.hlsl",
            "glslang -V -S comp -e blur a.hlsl",
            "dxc -spirv -T cs_6_0 -E blur a.hlsl -Fo e.spv",
            "glslc -fshader-stage=frag -O a.hlsl -o b.spv",
            "dxc -spirv -T ps_6_0 a.hlsl -Fo c.spv",
            "compile a.hlsl -o d.spv --reflect d.json");

    /** Enough for the JIT to have compiled the code that runs once a job. */
    private static final int WARM_UP_ROUNDS = 60;

    private Rehearsal() {}

    /** Runs the jobs again and again in a folder, which it makes and removes. */
    static void warmUp(Commands commands, Path folder) throws IOException {
        writeSources(Files.createDirectories(folder));
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            for (String command : round == 0 ? COMMANDS : COMMANDS.subList(0, COMMANDS.size() - 1)) {
                ByteArrayOutputStream ignored = new ByteArrayOutputStream();
                commands.run(List.of(command.split(" ", -1)), Console.capturing(folder, ignored, ignored, false));
            }
        }
        PathUtils.deleteDirectory(folder);
    }

    private static void writeSources(Path folder) throws IOException {
        Files.writeString(folder.resolve("a.hlsli"), HEADER);
        Files.writeString(folder.resolve("a.hlsl"), SHADER);
    }

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Path folder = Path.of(arguments[0]);
        writeSources(folder);
        Files.write(folder.resolve("list"), COMMANDS);
        Console console = Console.ofProcess(folder);
        if (new Commands().run(Arrays.asList("build", "list"), console) != ExitStatus.OK) {
            System.exit(ExitStatus.BUG);
        }
        try (JarFile jar = new JarFile(System.getProperty("java.class.path"))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName();
                if (name.startsWith("dev/hlslj/") && name.endsWith(".class")) {
                    Class.forName(
                            name.replace(".class", "").replace('/', '.'), false, Rehearsal.class.getClassLoader());
                }
            }
        }
    }
}
