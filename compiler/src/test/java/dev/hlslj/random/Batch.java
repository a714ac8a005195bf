package dev.hlslj.random;

import dev.hlslj.pipeline.Outcome;
import dev.hlslj.testing.Data;
import dev.hlslj.testing.Gpu;
import dev.hlslj.testing.Shaders;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.opentest4j.TestAbortedException;

/** Some random programs in one compute shader, since a driver takes long to make each pipeline. */
record Batch(List<RandomProgram> programs, boolean hasDebugInfo) {
    private static final List<String> OUTPUTS = List.of("results", "left", "right");
    private static final int RECORD_WORDS = 1024;

    /** Every third run of this many seeds is compiled with debug information. */
    private static final int DESCRIBED_RUN = 16;

    static Batch of(long firstSeed, int count, boolean modern) {
        return new Batch(
                IntStream.range(0, count)
                        .mapToObj(slot -> new RandomProgram(firstSeed + slot, modern, slot))
                        .toList(),
                firstSeed / DESCRIBED_RUN % 3 == 1);
    }

    private String options() {
        return "stage=compute suppressWarnings " + (programs.get(0).context.modern ? "" : "conventions=glslang ")
                + (hasDebugInfo ? "debugInfo=rich " : "") + "bindings.autoMap";
    }

    String source() {
        StringBuilder text = new StringBuilder("""
                StructuredBuffer<uint> seeds;
                RWStructuredBuffer<uint> results;
                RWStructuredBuffer<uint> left;
                RWStructuredBuffer<uint> right;
                """);
        text.append("static uint ticks[")
                .append(programs.size())
                .append("] = {")
                .append("0u, ".repeat(programs.size()))
                .append("};\n");
        text.append("uint tick(int slot, uint value) { ticks[slot] += value | 1u; return value; }\n");
        programs.forEach(program -> program.text.print(text));
        text.append("[numthreads(1, 1, 1)] void main() {\n");
        programs.forEach(
                program -> text.append("run").append(program.context.slot).append("();\n"));
        return text.append("}\n").toString();
    }

    private Map<String, Data> inputs() {
        int[] words = programs.stream()
                .flatMapToInt(program -> Arrays.stream(RandomProgram.SEEDS))
                .toArray();
        Map<String, Data> data = new HashMap<>(Map.of(
                "seeds",
                Data.of(RandomProgram.SEEDS),
                "results",
                Data.of(new int[programs.size()]),
                "left",
                Data.of(words),
                "right",
                Data.of(words)));
        programs.forEach(program -> data.put("records" + program.context.slot, Data.of(new int[RECORD_WORDS])));
        return data;
    }

    /** What each output buffer must hold. */
    private List<int[]> expected() {
        List<int[][]> runs = programs.stream().map(RandomProgram::run).toList();
        return IntStream.range(0, OUTPUTS.size())
                .mapToObj(i ->
                        runs.stream().flatMapToInt(run -> Arrays.stream(run[i])).toArray())
                .toList();
    }

    /** Whether a module of this source computes what Java does. */
    boolean isComputedBy(int[] module) {
        Map<String, Data> data = inputs();
        Gpu.dispatch(module, data, 1, 1, 1);
        List<int[]> expected = expected();
        return IntStream.range(0, OUTPUTS.size())
                .allMatch(i ->
                        Arrays.equals(expected.get(i), data.get(OUTPUTS.get(i)).words()));
    }

    /** The kind of fault that compiling at a level shows, or nothing. It stays the same as a program is reduced. */
    String fault(String optimization) {
        try {
            Outcome outcome = Shaders.run(source(), options() + " optimization=" + optimization);
            if (!outcome.succeeded) {
                return "refused: " + outcome.diagnostics.get(0).name();
            }
            return isComputedBy(outcome.words) ? "" : "wrong result";
        } catch (TestAbortedException e) {
            throw e;
        } catch (RuntimeException | AssertionError e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            String message =
                    String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
            return cause.getClass().getSimpleName() + ": "
                    + message.replaceAll("'[^']*'|%\\w+|\\d+", "_").replaceFirst("(.{70}).*", "$1");
        }
    }

    /** Cuts out whatever the fault does not need, and returns what is left as a file test. */
    String reduce(String optimization, String fault) {
        boolean smaller = true;
        while (smaller) {
            int before = source().length();
            for (RandomProgram program : programs) {
                reduce(program.text, optimization, fault);
            }
            smaller = source().length() < before;
        }
        StringBuilder test = new StringBuilder("// options: " + options() + "\n");
        String source = source();
        new TreeMap<>(inputs())
                .forEach((name, data) -> test.append(
                        !source.contains(name)
                                ? ""
                                : "// given " + name + ": int "
                                        + (name.startsWith("records") ? "0*" + RECORD_WORDS : list(data.words()))
                                        + "\n"));
        for (int i = 0; i < OUTPUTS.size(); i++) {
            test.append("// expect ")
                    .append(OUTPUTS.get(i))
                    .append(": int ")
                    .append(list(expected().get(i)))
                    .append('\n');
        }
        return test + source;
    }

    private void reduce(Part part, String optimization, String fault) {
        if (part.isCut) {
            return;
        }
        if (part.canBeCut) {
            part.isCut = true;
            part.isCut = fault(optimization).equals(fault);
        }
        for (int i = part.children.size() - 1; i >= 0 && !part.isCut; i--) {
            reduce(part.children.get(i), optimization, fault);
        }
    }

    private static String list(int[] words) {
        return Arrays.toString(words).replaceAll("[\\[\\],]", "");
    }
}
