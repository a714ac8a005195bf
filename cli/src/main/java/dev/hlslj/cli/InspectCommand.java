package dev.hlslj.cli;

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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code hlslj inspect}. */
@Command(
        name = "hlslj inspect",
        description =
                "Compiles a shader, or the stages of a pipeline, and shows what a host program sees of it. It also reads .spv files.",
        sortOptions = false,
        abbreviateSynopsis = true)
final class InspectCommand {
    private static final int MAGIC = 0x07230203;
    private static final int HEADER_WORDS = 5;

    @Mixin
    ShaderOptions shaders = new ShaderOptions();

    @Option(names = "--json", description = "Print JSON, as 'compile --reflect' writes it.")
    boolean json;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Print this.")
    boolean help;

    static Plan plan(List<String> words, Console console) {
        InspectCommand command = new InspectCommand();
        String help = OwnCommandLine.parse(command, words);
        if (!help.isEmpty()) {
            return Plan.printing(help);
        }
        if (command.shaders.files.stream().anyMatch(file -> file.endsWith(".spv"))) {
            Reflection reflection = PipelineReflection.merge(command.shaders.files.stream()
                    .map(file -> ofModule(file, console))
                    .toList());
            return Plan.printing(command.json ? ReflectionJson.write(reflection) : ReflectionTables.write(reflection));
        }
        List<Task> tasks = command.shaders.tasks(console);
        tasks.get(0)
                .add(command.json ? Output.Format.REFLECTION : Output.Format.REFLECTION_TABLES, Output.STANDARD_OUTPUT);
        return new Plan(tasks, true, "");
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
