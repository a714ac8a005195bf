package dev.hlslj.generate.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.dump.Disassembly;
import dev.hlslj.introspect.Origins;
import dev.hlslj.introspect.Reflector;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.DebugOperands;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrBuilder;
import dev.hlslj.ir.IrConstants;
import dev.hlslj.ir.Region;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.Phase;
import dev.hlslj.pipeline.Request;
import dev.hlslj.reflect.ResourceBinding;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import dev.hlslj.testing.Data;
import dev.hlslj.testing.Gpu;
import dev.hlslj.testing.Options;
import dev.hlslj.testing.Shaders;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stops where a debugger would, and reads on a device the memory that each variable is declared to be in. */
class DebugVariablesTest {
    private static final String HEAD = """
            RWStructuredBuffer<int> seen;
            StructuredBuffer<int> given;
            StructuredBuffer<int> unused;
            struct Pair { int2 parts; int list[3]; void grow(int by) { parts += by; } };
            void swap(inout int a, inout int b) { int first = a; a = b; b = first; }
            int pick(StructuredBuffer<int> from, const int at) { int picked = from[at]; return picked; }
            """;

    /** {@code given} holds 1, 2 and 3. The breakpoint is the store to {@code seen}. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int x = 5; if (given[0] == 1) { x = 6; } else { x = 7; } seen[0] = x; | 6",
                "int x = 5; if (given[0] == 0) { x = 6; } else { seen[0] = x; } | 5",
                "int x = 0; for (int i = 0; i < given[2]; i++) { x += i; } seen[0] = x; | 3",
                "int x = 0; [unroll] for (int i = 0; i < 4; i++) { int y = i; x += y; } seen[0] = 0; | 6",
                "int3 x = given[0]; x.zy = int2(8, 9); seen[0] = 0; | 1 9 8",
                "int x[3] = {4, 5, 6}; x[given[0]] = 9; seen[0] = 0; | 4 9 6",
                "Pair x = (Pair)0; x.list[given[1]] = 7; x.grow(given[2]); seen[0] = 0; | 3 3 0 0 7",
                "int x = 1, y = given[1]; swap(x, y); seen[0] = 0; | 2",
                "int x = 0; InterlockedAdd(seen[9], 1, x); seen[0] = 0; | 40",
                "int2 x = int2(given[1], unused[0]); seen[0] = 0; | 2",
                "StructuredBuffer<int> never; int2 x = int2(given[1], never[0]); seen[0] = 0; | 2",
                "int x = pick(given, 2) * 2; seen[0] = 0; | 6"
            })
    void aVariableHoldsItsValue(String body, String expected) {
        int[] values = Arrays.stream(expected.split(" ", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        for (String conventions : List.of("dxc", "glslang bindings.autoMap")) {
            for (String level : List.of("none", "full")) {
                String options = "conventions=" + conventions + " optimization=" + level;
                assertThat(watch("seen[8] = given[0]; " + body, options))
                        .as(options)
                        .startsWith(values);
            }
        }
    }

    @Test
    void aValueThatIsNeverUsedKeepsNoResource() {
        int[] module = Shaders.run(request("int x = 1; if (unused[0] > 0) { x = unused[1]; } seen[0] = 0;", "")).words;
        assertThat(Reflector.reflect(module, Origins.NONE).resources())
                .extracting(ResourceBinding::name)
                .containsExactly("seen");
        assertThat(Disassembly.print(module)).contains("OpUndef");
    }

    private static Request request(String body, String options) {
        String source = HEAD + "[numthreads(1, 1, 1)] void main() { " + body + " }";
        return new Request(Input.ofText("test.hlsl", source), Options.parse("stage=compute debugInfo=rich " + options));
    }

    private static int[] watch(String body, String options) {
        Request request = request(body, options);
        request.inspector = (phase, module) -> {
            if (phase == Phase.PASSES) {
                module.functions.forEach(
                        function -> new Watch(new IrBuilder(module, function)).insertInto(function.body));
            }
        };
        Data seen = Data.of(-1, -1, -1, -1, -1, -1, -1, -1, -1, 40);
        Map<String, Data> data = Map.of("seen", seen, "given", Data.of(1, 2, 3), "unused", Data.of(0));
        Gpu.dispatch(Shaders.run(request).words, data, 1, 1, 1);
        return seen.words();
    }

    /** After each store to a buffer's first element, copies the numbers of {@code x} to the start of that buffer. */
    private static final class Watch {
        private final IrBuilder builder;
        private Instruction storage;
        private int copied;

        Watch(IrBuilder builder) {
            this.builder = builder;
        }

        void insertInto(Region region) {
            List<Instruction> old = List.copyOf(region.instructions);
            region.instructions.clear();
            for (Instruction instruction : old) {
                region.instructions.add(instruction);
                Instruction[] operands = instruction.operands;
                if (instruction instanceof Construct construct) {
                    construct.regions.forEach(this::insertInto);
                } else if (instruction.debugNumber() == ShaderDebugInfo.DebugDeclare
                        && operands[DebugOperands.VARIABLE].operands[1].name.equals("x")) {
                    storage = operands[DebugOperands.SUBJECT];
                } else if (instruction.op == Op.Store && isFirstElement(operands[0])) {
                    builder.region = region;
                    copy(builder.load(storage), operands[0].base());
                }
            }
        }

        private static boolean isFirstElement(Instruction pointer) {
            return "seen".equals(pointer.base().name) && pointer.operands[pointer.operands.length - 1].constant() == 0;
        }

        private void copy(Instruction value, Instruction buffer) {
            if (value.type.isScalar()) {
                IrConstants constants = builder.module.constants;
                builder.store(builder.access(buffer, constants.ofInt(0), constants.ofInt(copied++)), value);
            }
            for (int i = 0; value.type.isComposite() && i < value.type.length(); i++) {
                copy(builder.extract(value, i), buffer);
            }
        }
    }
}
