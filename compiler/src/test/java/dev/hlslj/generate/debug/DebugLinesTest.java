package dev.hlslj.generate.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hlslj.dump.Disassembly;
import dev.hlslj.ir.Construct;
import dev.hlslj.ir.Instruction;
import dev.hlslj.ir.IrModule;
import dev.hlslj.ir.Region;
import dev.hlslj.pipeline.Input;
import dev.hlslj.pipeline.Pipeline;
import dev.hlslj.pipeline.Request;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.ShaderDebugInfo;
import dev.hlslj.testing.Options;
import dev.hlslj.testing.Shaders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DebugLinesTest {
    private static final String SOURCE = """
            RWStructuredBuffer<float> data;
            float scale(float x) {
                return x * data[1];
            }
            float ratio(float x) {
                if (x > 0) {
                    data[2] = scale(x) / x;
                }
                return x;
            }
            [numthreads(1, 1, 1)]
            void main() {
                float first = scale(data[0]);
                data[3] = ratio(first) - first;
            }
            """;

    private final List<String> seen = new ArrayList<>();
    private IrModule module;

    @Test
    void inlinedCodeKeepsItsLineAndItsCallers() {
        Request request = new Request(Input.ofText("test.hlsl", SOURCE), Options.parse("stage=compute debugInfo=rich"));
        request.inspector = (phase, inspected) -> module = inspected;
        assertThat(new Pipeline().run(request).succeeded).isTrue();
        walk(module.functions.get(0).body);
        assertThat(seen)
                .containsExactly(
                        "multiply at 3, from 13",
                        "multiply at 3, from 7, from 14",
                        "divide at 7, from 14",
                        "subtract at 14");
    }

    @Test
    void jumpsHaveTheirLinesAndTheEndsOfBlocksNoneOfAnUntakenBranch() {
        String source = """
        RWStructuredBuffer<int> data;
        [numthreads(1, 1, 1)] void main() {
            while (data[0] > 0) {
                if (data[1] > 0)
                    break;
                if (data[2] > 0)
                    data[3] = 0;
            }
            if (data[4] > 0)
                data[5] = 0;
        }
        """;
        List<Integer> lines = new ArrayList<>();
        Request request = new Request(
                Input.ofText("test.hlsl", source), Options.parse("stage=compute debugInfo=rich optimization=none"));
        request.inspector = (phase, inspected) -> module = inspected;
        assertThat(Disassembly.print(Shaders.run(request).words)).doesNotContain("OpLine", "while");
        collectLines(module.functions.get(1).body, lines);
        assertThat(lines).containsExactly(3, 3, 4, 5, 6, 7, 3, 3, 9, 10, 11);
    }

    private static void collectLines(Region region, List<Integer> lines) {
        for (Instruction instruction : region.instructions) {
            if (instruction.debugNumber() == ShaderDebugInfo.DebugLine) {
                lines.add((int) instruction.operands[2].constant());
            } else if (instruction instanceof Construct construct) {
                construct.regions.forEach(inner -> collectLines(inner, lines));
            }
        }
    }

    /** Notes each arithmetic instruction with the line and the calls that its own block states. */
    private void walk(Region region) {
        String line = "";
        String callers = "";
        for (Instruction instruction : region.instructions) {
            int number = instruction.debugNumber();
            if (number == ShaderDebugInfo.DebugLine) {
                line = " at " + instruction.operands[2].constant();
            } else if (number == ShaderDebugInfo.DebugScope) {
                callers = instruction.operands.length > 2 ? callers(instruction.operands[2]) : "";
            } else if (instruction instanceof Construct construct) {
                construct.regions.forEach(this::walk);
                line = "";
                callers = "";
            }
            String name = Map.of(Op.FMul, "multiply", Op.FDiv, "divide", Op.FSub, "subtract")
                    .get(instruction.op);
            if (name != null) {
                seen.add(name + line + callers);
            }
        }
    }

    /** The outermost call is the wrapper's, which the source does not have. */
    private static String callers(Instruction inlinedAt) {
        return inlinedAt.operands.length > 3
                ? ", from " + inlinedAt.operands[1].constant() + callers(inlinedAt.operands[3])
                : "";
    }
}
