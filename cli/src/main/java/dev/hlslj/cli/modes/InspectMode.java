package dev.hlslj.cli.modes;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.flags.Meaning;
import dev.hlslj.cli.formats.ReflectionJson;
import dev.hlslj.cli.formats.ReflectionTables;
import dev.hlslj.cli.plan.Output;
import dev.hlslj.cli.plan.Plan;
import dev.hlslj.cli.plan.Task;
import dev.hlslj.introspect.Origins;
import dev.hlslj.introspect.PipelineReflection;
import dev.hlslj.introspect.Reflector;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.spirv.grammar.Op;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;

/** {@code hlslj inspect}. */
final class InspectMode implements Mode {
    private static final int MAGIC = 0x07230203;
    private static final int HEADER_WORDS = 5;

    @Override
    public FlagTable flags() {
        return OwnFlags.INSPECT;
    }

    @Override
    public Plan plan(Arguments arguments, Console console) {
        boolean json = arguments.has(Meaning.REFLECTION);
        List<String> files = OwnTasks.files(arguments);
        if (files.stream().anyMatch(file -> file.endsWith(".spv"))) {
            Reflection reflection = PipelineReflection.merge(
                    files.stream().map(file -> ofModule(file, console)).toList());
            return Plan.printing(json ? ReflectionJson.write(reflection) : ReflectionTables.write(reflection));
        }
        List<Task> tasks = OwnTasks.of(arguments, console);
        tasks.get(0).add(json ? Output.Format.REFLECTION : Output.Format.REFLECTION_TABLES, Output.STANDARD_OUTPUT);
        return Plan.pipeline(tasks);
    }

    private static Reflection ofModule(String file, Console console) {
        ByteBuffer bytes;
        try {
            bytes = ByteBuffer.wrap(Files.readAllBytes(console.resolve(file))).order(ByteOrder.LITTLE_ENDIAN);
        } catch (IOException e) {
            throw CommandFailure.cannot("read", file, e);
        }
        int[] words = new int[bytes.remaining() / Integer.BYTES];
        bytes.asIntBuffer().get(words);
        if (bytes.remaining() % Integer.BYTES != 0 || !isWhole(words)) {
            throw CommandFailure.input("'" + file + "' is no SPIR-V module, or is cut short");
        }
        try {
            return Reflector.reflect(words, Origins.NONE);
        } catch (RuntimeException e) {
            // The reflector takes validity for granted, and hlslj has no validator for other compilers' modules.
            throw CommandFailure.input("'" + file + "' is not a valid module for Vulkan; spirv-val can say why");
        }
    }

    /** Whether there is a header, and then instructions that end with a function, exactly where the words do. */
    private static boolean isWhole(int[] words) {
        int next = HEADER_WORDS;
        while (next < words.length && words[next] >>> 16 > 0) {
            next += words[next] >>> 16;
        }
        return next == words.length && words[0] == MAGIC && words[next - 1] == (1 << 16 | Op.FunctionEnd);
    }
}
