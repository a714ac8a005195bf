package dev.hlslj.pipeline;

import dev.hlslj.Stage;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.source.Span;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Semantic;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Joins the stages of a pipeline by semantic, as Direct3D does: each input moves to the location of the output that
 * has its semantic. Outputs stay where they are, so one vertex shader can feed several pixel shaders.
 */
final class StageLinker {
    /** In the order in which data flows. An amplification shader hands on only its payload. */
    private static final List<Stage> FLOW =
            List.of(Stage.MESH, Stage.VERTEX, Stage.HULL, Stage.DOMAIN, Stage.GEOMETRY, Stage.PIXEL);

    private record Member(Compilation compilation, EntryPoint entry) {}

    private StageLinker() {}

    static void link(List<Compilation> stages) {
        List<Member> members = new ArrayList<>();
        for (Compilation stage : stages) {
            for (EntryPoint entry : Objects.requireNonNull(stage.lowered).entryPoints()) {
                if (FLOW.contains(entry.stage())) {
                    members.add(new Member(stage, entry));
                }
            }
        }
        for (Member consumer : members) {
            List<Member> producers = producersOf(consumer, members);
            if (producers.size() == 1) {
                connect(producers.get(0), consumer);
            } else if (!producers.isEmpty()) {
                consumer.compilation.job.diagnostics.report(
                        Problem.AMBIGUOUS_PIPELINE,
                        consumer.entry.wrapper().span,
                        consumer.entry.name(),
                        producers.get(0).entry.name(),
                        producers.get(1).entry.name());
            }
        }
    }

    /** The members of the nearest earlier stage that has any. */
    private static List<Member> producersOf(Member consumer, List<Member> members) {
        List<Member> producers = new ArrayList<>();
        Stage stage = consumer.entry.stage();
        int first = FLOW.indexOf(stage == Stage.PIXEL ? Stage.MESH : Stage.VERTEX);
        for (int earlier = FLOW.indexOf(stage) - 1; earlier >= first && producers.isEmpty(); earlier--) {
            for (Member member : members) {
                if (member.entry.stage() == FLOW.get(earlier)) {
                    producers.add(member);
                }
            }
        }
        return producers;
    }

    private static void connect(Member producer, Member consumer) {
        Map<String, Variable> outputs = new LinkedHashMap<>();
        for (Variable output : producer.entry.variables()) {
            if (isLinked(output, Storage.OUTPUT) && placement(output).stream <= 0) {
                outputs.putIfAbsent(key(output), output);
            }
        }
        for (Variable input : consumer.entry.variables()) {
            if (!isLinked(input, Storage.INPUT)) {
                continue;
            }
            Variable output = outputs.get(key(input));
            if (output == null) {
                reportUnwritten(producer, outputs.values(), consumer, input);
            } else {
                join(producer, output, consumer, input);
            }
        }
    }

    private static void join(Member producer, Variable output, Member consumer, Variable input) {
        String written = perVertexType(output, producer.entry.stage()).toString();
        String read = perVertexType(input, consumer.entry.stage()).toString();
        if (!written.equals(read)) {
            Report report = consumer.compilation.job.diagnostics.report(
                    Problem.STAGE_TYPE_MISMATCH,
                    input.span,
                    consumer.entry.name(),
                    semantic(input),
                    read,
                    producer.entry.name(),
                    written);
            consumer.compilation.note(report, producer.compilation, output.span, "it is written here");
        }
        placement(input).location = placement(output).location;

        placement(input).perPrimitive = placement(output).perPrimitive;
    }

    private static void reportUnwritten(
            Member producer, Collection<Variable> outputs, Member consumer, Variable input) {
        Suggestion suggestion = new Suggestion(semantic(input));
        List<String> semantics = new ArrayList<>();
        for (Variable output : outputs) {
            suggestion.offer(semantic(output));
            semantics.add(semantic(output));
        }
        Report report = suggestion.label(consumer.compilation.job.diagnostics.report(
                Problem.INPUT_NOT_WRITTEN, input.span, consumer.entry.name(), semantic(input), producer.entry.name()));
        String writes = semantics.isEmpty() ? "only system values" : String.join(", ", semantics);
        consumer.compilation.note(
                report,
                producer.compilation,
                producer.entry.wrapper().span,
                "'" + producer.entry.name() + "' writes " + writes);
    }

    private static boolean isLinked(Variable variable, Storage direction) {
        return variable.storage == direction && placement(variable).builtIn == Placement.NONE;
    }

    /** glslang's dialect allows a variable without a semantic, which then goes by its own name. */
    private static String semantic(Variable variable) {
        String semantic = placement(variable).semantic;
        return semantic.isEmpty() ? variable.name.substring(variable.name.lastIndexOf('.') + 1) : semantic;
    }

    /** {@code texcoord} and {@code TEXCOORD0} are one semantic. A patch's are apart from its control points'. */
    private static String key(Variable variable) {
        Semantic semantic = Semantic.parse(Span.NONE, semantic(variable));
        return semantic.name() + " " + semantic.index() + (placement(variable).patch ? " patch" : "");
    }

    /** The type without the array that holds a value for each vertex or primitive. */
    private static Type perVertexType(Variable variable, Stage stage) {
        boolean arrayed = switch (stage) {
            case HULL, MESH -> true;
            case DOMAIN, GEOMETRY -> variable.storage == Storage.INPUT;
            default -> placement(variable).perVertex;
        };
        return arrayed && !placement(variable).patch && variable.type instanceof ArrayType array
                ? array.element
                : variable.type;
    }

    private static Placement placement(Variable variable) {
        return Objects.requireNonNull(variable.placement);
    }
}
