package dev.hlslj.pipeline;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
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
    private record Group(Compilation stage, List<Variable> variables) {
        Variable first() {
            return variables.get(0);
        }

        Placement placement() {
            return Objects.requireNonNull(first().placement);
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
        Map<Long, Group> groups = new LinkedHashMap<>();
        for (Variable variable : Objects.requireNonNull(stage.lowered).globals()) {
            Placement placement = variable.placement;
            if (variable.storage == Storage.UNIFORM && placement != null && placement.binding != Placement.NONE) {
                groups.computeIfAbsent(
                                slot(placement, placement.binding), unused -> new Group(stage, new ArrayList<>()))
                        .variables
                        .add(variable);
            }
        }
        return groups.values();
    }

    private static boolean isStated(Group group) {
        return group.variables.stream().anyMatch(variable -> variable.qualifiers.has(AttributeKind.BINDING));
    }

    private void pin(Group group) {
        Group other = owners.putIfAbsent(slot(group.placement(), group.placement().binding), group);
        if (other != null && !sharesKind(group, other)) {
            Report report = group.stage.job.diagnostics.report(
                    Problem.STAGE_BINDING_CLASH,
                    group.first().span,
                    group.first(),
                    group.placement().binding,
                    other.first());
            group.stage.note(report, other.stage, other.first().span, "'" + other.first() + "' is declared here");
        }
    }

    private static boolean sharesKind(Group group, Group other) {
        return group.variables.stream()
                .anyMatch(ours -> other.variables.stream().anyMatch(theirs -> kind(ours) == kind(theirs)));
    }

    private static ObjectKind kind(Variable resource) {
        return ((ObjectType) resource.type.innermost()).kind;
    }

    private void claim(Group group, int binding) {
        if (!bindingOf.containsKey(identity(group))
                && owners.putIfAbsent(slot(group.placement(), binding), group) == null) {
            bindingOf.put(identity(group), binding);
        }
    }

    private void move(Group group) {
        String identity = identity(group);
        for (int free = 0; !bindingOf.containsKey(identity); free++) {
            claim(group, free);
        }
        for (Variable variable : group.variables) {
            Objects.requireNonNull(variable.placement).binding = Objects.requireNonNull(bindingOf.get(identity));
        }
    }

    private static long slot(Placement placement, int binding) {
        return (long) Math.max(0, placement.set) << 32 | binding;
    }

    /** Equal for two declarations of one resource. A descriptor heap is one resource, whatever is taken from it. */
    private static String identity(Group group) {
        Variable variable = group.first();
        Placement placement = group.placement();
        StringBuilder text =
                new StringBuilder().append(Math.max(0, placement.set)).append(' ');
        text.append(placement.anonymousIndex == Placement.NONE ? variable.name : "");
        if (variable.name.endsWith("DescriptorHeap")) {
            return text.toString();
        }
        Register register = variable.qualifiers.register;
        text.append(register == null ? "" : " " + register.kind() + register.number());
        describe(variable.type, text.append(' '), new HashSet<>());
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
