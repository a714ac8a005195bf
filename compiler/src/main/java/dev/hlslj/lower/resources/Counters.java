package dev.hlslj.lower.resources;

import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.source.Span;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Field;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.Qualifiers;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the counters of structured buffers, which in Vulkan are buffers of their own. */
final class Counters {
    private final Job job;
    private final InterfaceRules rules;

    /** The buffers that may have a counter, in order of declaration. */
    private final Map<Variable, Resource> buffers = new LinkedHashMap<>();

    /** The counter of each buffer that has one, in order of first use. */
    private final Map<Resource, Resource> counters = new LinkedHashMap<>();

    private final Set<Resource> heaps = new HashSet<>();

    /** The types of the buffers that are counted through a parameter or a local. */
    private final Set<Type> countedIndirectly = new HashSet<>();

    private @Nullable ObjectType blockType;

    Counters(Job job, InterfaceRules rules, List<Resource> resources) {
        this.job = job;
        this.rules = rules;
        for (Resource resource : resources) {
            if (resource.kind.mayCount()) {
                buffers.put(resource.variable, resource);
                // hlslj's own numbers depend on the declarations alone.
                if (job.settings.bindings.separateRegisterClasses || isCountedAsDeclared(resource)) {
                    of(resource.variable);
                }
            }
        }
    }

    private boolean isCountedAsDeclared(Resource buffer) {
        return !rules.countersBesideBuffers && buffer.kind.isQueue();
    }

    void addHeap(Resource view) {
        if (view.kind.mayCount()) {
            buffers.put(view.variable, view);
            heaps.add(view);
        }
    }

    /** Says that any used buffer of this type may be counted, and returns the type of a counter. */
    ObjectType needForEvery(Type buffer) {
        countedIndirectly.add(buffer);
        return blockType("@count");
    }

    Variable of(Variable variable) {
        Resource buffer = Objects.requireNonNull(buffers.get(variable));
        if (buffer.placement.counter == null) {
            String name = rules.countersBesideBuffers ? variable.name + "@count" : "counter.var." + variable.name;
            Type type = job.types.withInnermost(variable.type, blockType(name));
            Variable block = new Variable(name, type, Storage.UNIFORM, new Qualifiers(), variable.span);
            block.placement = new Placement();
            Resource counter = new Resource(block);
            counter.counted = buffer;
            counter.declare(variable.qualifiers, AttributeKind.COUNTER_BINDING);
            counters.put(buffer, counter);
            buffer.placement.counter = block;
        }
        return buffer.placement.counter;
    }

    private ObjectType blockType(String firstCounter) {
        if (blockType == null) {
            boolean beside = rules.countersBesideBuffers;
            StructType members = new StructType(beside ? firstCounter : "ACSBuffer.counter", Span.NONE);
            members.add(new Field(
                    beside ? "@count" : "counter",
                    beside ? NumericType.UINT : NumericType.INT,
                    new Qualifiers(),
                    Span.NONE));
            blockType = job.types.object(ObjectKind.COUNTER, members);
        }
        return blockType;
    }

    /** The declared resources and their counters, in the order in which they take bindings. */
    List<Resource> mergeInto(List<Resource> declared) {
        for (Resource buffer : buffers.values()) {
            if (buffer.placement.used && countedIndirectly.contains(buffer.variable.type.innermost())) {
                Objects.requireNonNull(of(buffer.variable).placement).used = true;
            }
        }
        List<Resource> all = new ArrayList<>();
        for (Resource resource : declared) {
            all.add(resource);
            Resource counter = counters.get(resource);
            if (counter != null && followsBuffer(resource)) {
                all.add(counter);
            }
        }
        for (Map.Entry<Resource, Resource> counted : counters.entrySet()) {
            if (!followsBuffer(counted.getKey()) && !heaps.contains(counted.getKey())) {
                all.add(counted.getValue());
            }
        }
        return all;
    }

    private boolean followsBuffer(Resource buffer) {
        return rules.countersBesideBuffers || isCountedAsDeclared(buffer);
    }

    /** The counters of the arrays that stand for the descriptor heap. */
    List<Resource> ofHeaps() {
        List<Resource> found = new ArrayList<>();
        for (Map.Entry<Resource, Resource> counted : counters.entrySet()) {
            if (heaps.contains(counted.getKey())) {
                found.add(counted.getValue());
            }
        }
        return found;
    }
}
