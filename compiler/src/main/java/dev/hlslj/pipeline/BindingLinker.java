package dev.hlslj.pipeline;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.lower.resources.DescriptorKinds;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Register;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Makes the stages of a pipeline agree on bindings, even when they come from different files.
 *
 * <p>Stages that declare a resource alike share its binding. Different resources get different bindings, although
 * Direct3D lets each stage have its own {@code b0}. A binding that an attribute states never moves.
 */
final class BindingLinker {
    /** The variables that one stage has on one binding: a resource, or aliases of one descriptor. */
    private record Group(Compilation stage, String identity, boolean isStatedCounter, List<Variable> variables) {
        Variable first() {
            return variables.get(0);
        }

        Placement placement() {
            return BindingLinker.placement(first());
        }
    }

    private final Map<String, Integer> bindingOf = new HashMap<>();
    private final Map<Long, Group> owners = new HashMap<>();

    private BindingLinker() {}

    static void link(List<Compilation> stages) {
        List<Group> groups = new ArrayList<>();
        for (Compilation stage : stages) {
            groups.addAll(groupsOf(stage));
        }
        BindingLinker linker = new BindingLinker();
        groups.stream().filter(BindingLinker::isStated).forEach(linker::pin);
        groups.removeIf(BindingLinker::isStated);
        // Every resource that can keep its number does so before any is moved.
        groups.forEach(group -> linker.claim(group, group.placement().binding));
        groups.forEach(linker::move);
    }

    private static Collection<Group> groupsOf(Compilation stage) {
        List<Variable> resources = Objects.requireNonNull(stage.lowered).globals().stream()
                .filter(variable -> variable.storage == Storage.UNIFORM
                        && variable.placement != null
                        && variable.placement.binding != Placement.NONE)
                .toList();
        Map<Variable, Variable> counted = new HashMap<>();
        for (Variable resource : resources) {
            if (placement(resource).counter != null) {
                counted.put(placement(resource).counter, resource);
            }
        }
        Map<Long, Group> groups = new LinkedHashMap<>();
        for (Variable resource : resources) {
            Variable buffer = counted.get(resource);
            String identity = buffer == null ? identity(resource) : "counter of " + identity(buffer);
            boolean isStatedCounter = buffer != null && buffer.qualifiers.has(AttributeKind.COUNTER_BINDING);
            long slot = slot(placement(resource), placement(resource).binding);
            groups.computeIfAbsent(slot, unused -> new Group(stage, identity, isStatedCounter, new ArrayList<>()))
                    .variables
                    .add(resource);
        }
        return groups.values();
    }

    private static Placement placement(Variable resource) {
        return Objects.requireNonNull(resource.placement);
    }

    private static boolean isStated(Group group) {
        return group.isStatedCounter
                || group.variables.stream().anyMatch(variable -> variable.qualifiers.has(AttributeKind.BINDING));
    }

    private void pin(Group group) {
        Group other = owners.putIfAbsent(slot(group.placement(), group.placement().binding), group);
        if (other != null && !canShare(group, other)) {
            Report report = group.stage.job.diagnostics.report(
                    Problem.STAGE_BINDING_CLASH,
                    group.first().span,
                    group.first(),
                    group.placement().binding,
                    other.first());
            group.stage.note(report, other.stage, other.first().span, "'" + other.first() + "' is declared here");
        }
    }

    private static boolean canShare(Group group, Group other) {
        return group.variables.stream()
                .anyMatch(ours -> other.variables.stream()
                        .anyMatch(theirs -> DescriptorKinds.canShareBinding(kind(ours), kind(theirs))));
    }

    private static ObjectKind kind(Variable resource) {
        return ((ObjectType) resource.type.innermost()).kind;
    }

    private void claim(Group group, int binding) {
        if (!bindingOf.containsKey(group.identity)
                && owners.putIfAbsent(slot(group.placement(), binding), group) == null) {
            bindingOf.put(group.identity, binding);
        }
    }

    private void move(Group group) {
        String identity = group.identity;
        for (int free = 0; !bindingOf.containsKey(identity); free++) {
            claim(group, free);
        }
        for (Variable variable : group.variables) {
            placement(variable).binding = Objects.requireNonNull(bindingOf.get(identity));
        }
    }

    private static long slot(Placement placement, int binding) {
        return (long) Math.max(0, placement.set) << 32 | binding;
    }

    /** Equal for two declarations of one resource. A descriptor heap is one resource, whatever is taken from it. */
    private static String identity(Variable resource) {
        Placement placement = placement(resource);
        StringBuilder text =
                new StringBuilder().append(Math.max(0, placement.set)).append(' ');
        text.append(placement.anonymousIndex == Placement.NONE ? resource.name : "");
        if (Library.isHeap(resource.name)) {
            return text.toString();
        }
        Register register = resource.qualifiers.register;
        text.append(register == null ? "" : " " + register.kind() + register.number());
        text.append(placement.combined ? " combined " : " ");
        describe(resource.type, text, new HashSet<>());
        return text.toString();
    }

    private static void describe(Type type, StringBuilder text, Set<Type> described) {
        text.append(type);
        if (type.innermost() instanceof ObjectType object && described.add(object)) {
            describe(object.element, text, described);
        } else if (type.innermost() instanceof StructType struct && described.add(struct)) {
            for (Field field : struct.fields) {
                describe(field.type, text.append(' ').append(field.name).append(' '), described);
            }
        }
    }
}
