package dev.hlslj.introspect;

import dev.hlslj.Stage;
import dev.hlslj.reflect.ConstantBlock;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.reflect.ResourceBinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;

/** Joins the reflections of linked stages into the one that a pipeline layout is made from. */
public final class PipelineReflection {
    private PipelineReflection() {}

    public static Reflection merge(List<Reflection> stages) {
        if (stages.size() == 1) {
            // A process's first comparison of records takes 30 ms.
            return stages.get(0);
        }
        List<ResourceBinding> resources = merged(
                all(stages, Reflection::resources),
                resource -> withStages(resource, List.of()),
                PipelineReflection::usedByBoth);
        resources.sort(Comparator.comparingInt(ResourceBinding::set).thenComparingInt(ResourceBinding::binding));
        List<ConstantBlock> blocks = merged(
                all(stages, Reflection::blocks),
                block -> List.of(block.name(), block.kind(), block.layout()),
                (a, b) -> new ConstantBlock(a.name(), a.kind(), union(a.stages(), b.stages()), a.layout()));
        return new Reflection(
                all(stages, Reflection::entryPoints).toList(),
                resources,
                blocks,
                all(stages, Reflection::specializationConstants).distinct().toList(),
                all(stages, Reflection::capabilities).distinct().toList(),
                all(stages, Reflection::extensions).distinct().toList(),
                stages.stream().anyMatch(Reflection::needsScalarBlockLayout));
    }

    private static <T> Stream<T> all(List<Reflection> stages, Function<Reflection, List<T>> part) {
        return stages.stream().map(part).flatMap(List::stream);
    }

    private static <T> List<T> merged(Stream<T> items, Function<T, Object> identity, BinaryOperator<T> merge) {
        Map<Object, T> byIdentity = new LinkedHashMap<>();
        items.forEachOrdered(item -> byIdentity.merge(identity.apply(item), item, merge));
        return new ArrayList<>(byIdentity.values());
    }

    /** The first declaration of a resource, with the stages of the second as well. */
    static ResourceBinding usedByBoth(ResourceBinding first, ResourceBinding second) {
        return withStages(first, union(first.stages(), second.stages()));
    }

    private static List<Stage> union(List<Stage> a, List<Stage> b) {
        return Stream.concat(a.stream(), b.stream()).distinct().sorted().toList();
    }

    private static ResourceBinding withStages(ResourceBinding resource, List<Stage> stages) {
        return new ResourceBinding(
                resource.name(),
                resource.set(),
                resource.binding(),
                resource.register(),
                resource.descriptorType(),
                resource.count(),
                resource.access(),
                stages,
                resource.layout(),
                resource.image());
    }
}
