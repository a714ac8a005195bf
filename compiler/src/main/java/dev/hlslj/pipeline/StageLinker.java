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
import dev.hlslj.types.NumericType;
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

    private record Member(Compilation compilation, EntryPoint entry) {
        /** The variables that have locations. Of a geometry shader's streams only the first is rasterized. */
        List<Variable> linked(Storage direction) {
            return entry.variables().stream()
                    .filter(variable -> variable.storage == direction
                            && placement(variable).builtIn == Placement.NONE
                            && placement(variable).stream <= 0)
                    .toList();
        }

        Map<String, Variable> outputs() {
            Map<String, Variable> outputs = new LinkedHashMap<>();
            for (Variable output : linked(Storage.OUTPUT)) {
                outputs.putIfAbsent(key(output), output);
            }
            return outputs;
        }

        Type type(Variable variable) {
            return perVertexType(variable, entry.stage());
        }

        /** Asks for a variable to be split if it is an array. Returns whether that is new. */
        boolean split(Variable variable) {
            return type(variable) instanceof ArrayType
                    && compilation.job.redeclarations.split(
                            entry.stage(), variable.storage == Storage.INPUT, parsed(variable));
        }
    }

    private StageLinker() {}

    /**
     * Finds the variables that Direct3D would link and Vulkan would not, and asks for them to be declared alike. Returns
     * whether it has asked for anything new, in which case the stages must be lowered again.
     */
    static boolean redeclare(List<Compilation> stages) {
        List<Member> members = members(stages);
        boolean asked = false;
        for (Member consumer : members) {
            List<Member> producers = producersOf(consumer, members);
            if (producers.size() == 1) {
                Map<String, Variable> outputs = producers.get(0).outputs();
                for (Variable input : consumer.linked(Storage.INPUT)) {
                    asked |= redeclare(producers.get(0), outputs, consumer, input);
                }
            }
        }
        return asked;
    }

    private static boolean redeclare(Member producer, Map<String, Variable> outputs, Member consumer, Variable input) {
        Variable output = outputs.get(key(input));
        Type read = consumer.type(input);
        if (output != null && isSame(producer.type(output), read)) {
            return false;
        }
        if (output != null
                && producer.type(output) instanceof NumericType written
                && read instanceof NumericType wanted) {
            boolean isNarrower = written.isVector()
                    && !wanted.isMatrix()
                    && wanted.scalar == written.scalar
                    && wanted.length() < written.length();
            // GetAttributeAtVertex hands out the variable itself, so that cannot change its type.
            return isNarrower
                    && !placement(input).perVertex
                    && consumer.compilation.job.redeclarations.widen(
                            consumer.entry.stage(), parsed(input), written.length());
        }
        boolean asked = consumer.split(input);
        for (Variable namesake : outputs.values()) {
            asked |= parsed(namesake).name().equals(parsed(input).name()) && producer.split(namesake);
        }
        return asked;
    }

    /** Each job has types of its own. */
    private static boolean isSame(Type written, Type read) {
        return written.toString().equals(read.toString());
    }

    private static List<Member> members(List<Compilation> stages) {
        List<Member> members = new ArrayList<>();
        for (Compilation stage : stages) {
            for (EntryPoint entry : Objects.requireNonNull(stage.lowered).entryPoints()) {
                if (FLOW.contains(entry.stage())) {
                    members.add(new Member(stage, entry));
                }
            }
        }
        return members;
    }

    static void link(List<Compilation> stages) {
        List<Member> members = members(stages);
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
        Map<String, Variable> outputs = producer.outputs();
        for (Variable input : consumer.linked(Storage.INPUT)) {
            Variable output = outputs.get(key(input));
            if (output == null) {
                reportUnwritten(producer, outputs.values(), consumer, input);
            } else {
                join(producer, output, consumer, input);
            }
        }
    }

    private static void join(Member producer, Variable output, Member consumer, Variable input) {
        Type written = producer.type(output);
        Type read = consumer.type(input);
        if (!isSame(written, read)) {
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

    /** glslang's dialect allows a variable without a semantic, which then goes by its own name. */
    private static String semantic(Variable variable) {
        String semantic = placement(variable).semantic;
        return semantic.isEmpty() ? variable.name.substring(variable.name.lastIndexOf('.') + 1) : semantic;
    }

    /** {@code texcoord} and {@code TEXCOORD0} are one semantic. A patch's are apart from its control points'. */
    private static String key(Variable variable) {
        Semantic semantic = parsed(variable);
        return semantic.name() + " " + semantic.index() + (placement(variable).patch ? " patch" : "");
    }

    private static Semantic parsed(Variable variable) {
        return Semantic.parse(Span.NONE, semantic(variable));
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
