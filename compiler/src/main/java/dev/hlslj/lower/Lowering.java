package dev.hlslj.lower;

import dev.hlslj.Stage;
import dev.hlslj.diag.Diagnostics;
import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.dialect.InterfaceRules;
import dev.hlslj.dialect.Job;
import dev.hlslj.lower.resources.Resources;
import dev.hlslj.lower.stage.Stages;
import dev.hlslj.lower.stage.Wrapper;
import dev.hlslj.source.Span;
import dev.hlslj.tree.EntryPoint;
import dev.hlslj.tree.Function;
import dev.hlslj.tree.Item;
import dev.hlslj.tree.LoweredModule;
import dev.hlslj.tree.Placement;
import dev.hlslj.tree.Program;
import dev.hlslj.tree.Stmt;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.AttributeKind;
import dev.hlslj.types.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Turns a checked program into a module: entry wrappers, stage variables, bound resources and primitives. */
public final class Lowering {
    private final Job job;
    private final Program program;
    private final InterfaceRules rules;
    private final List<Function> functions = new ArrayList<>();
    private final List<Wrapper> wrappers = new ArrayList<>();
    private final List<Function> exported = new ArrayList<>();

    private Lowering(Job job, Program program) {
        this.job = job;
        this.program = program;
        this.rules = new InterfaceRules(job.settings);
        for (Item item : program.items()) {
            if (item instanceof Function function && function.body != null) {
                functions.add(function);
            }
        }
    }

    /**
     * Lowers what the entry points reach, in place.
     *
     * @param keepUnreached whether to lower all other functions too, for the dump of the tree before linking
     */
    public static LoweredModule lower(Job job, Program program, boolean keepUnreached) {
        return new Lowering(job, program).run(keepUnreached);
    }

    private LoweredModule run(boolean keepUnreached) {
        findEntryPoints();
        List<Variable> globals = new ArrayList<>(program.globals());
        Map<Variable, Variable> uniforms = uniformParameters(globals);
        Resources resources = resources(globals);
        Map<Function, EntryPoint> entryPoints = new LinkedHashMap<>();
        for (Wrapper wrapper : wrappers) {
            String renamed = job.settings.renamedEntryPoint;
            entryPoints.put(
                    wrapper.function, wrapper.build(renamed != null ? renamed : wrapper.function.name, uniforms));
            for (Map.Entry<Variable, Variable> alias : wrapper.aliases().entrySet()) {
                resources.move(alias.getKey(), Trees.reference(alias.getValue()));
            }
        }
        BodyLowering bodies = new BodyLowering(job, resources, wrappers, program.items());
        lowerLive(bodies, resources, entryPoints);
        bodies.lowerDead(job.settings.keepUncalledFunctions ? functions : List.of());
        Set<Function> unreached = new HashSet<>();
        for (Function function : functions) {
            if (!bodies.isLowered(function)) {
                unreached.add(function);
            }
        }
        if (keepUnreached) {
            bodies.lowerDead(functions);
        }
        List<Item> items = items(bodies, entryPoints, keepUnreached ? Set.of() : unreached);
        List<Variable> linked = resources.finish();
        for (EntryPoint entryPoint : entryPoints.values()) {
            linked.addAll(
                    globalsBefore(
                            linked,
                            Objects.requireNonNull(entryPoint.wrapper().body).span()),
                    entryPoint.variables());
        }
        return new LoweredModule(
                items, keepUnreached ? unreached : Set.of(), exported, linked, List.copyOf(entryPoints.values()));
    }

    /** How many of the globals are not declared after a place in the source. */
    private int globalsBefore(List<Variable> globals, long place) {
        int count = globals.size();
        while (count > 0
                && globals.get(count - 1).span != Span.NONE
                && job.sources.isBefore(place, globals.get(count - 1).span)) {
            count--;
        }
        return count;
    }

    private void lowerLive(BodyLowering bodies, Resources resources, Map<Function, EntryPoint> entryPoints) {

        for (Function function : exported) {
            bodies.lowerLive(function);
        }
        // The user's code goes first, because what it does can change the wrapper.
        for (Wrapper wrapper : wrappers) {
            bodies.lowerLive(wrapper.function);
        }
        bodies.checkInputOrigins();
        for (Wrapper wrapper : wrappers) {
            EntryPoint entryPoint = Objects.requireNonNull(entryPoints.get(wrapper.function));
            if (wrapper.stage() == Stage.PIXEL && resources.usesOrderedViews()) {
                wrapper.interlock(entryPoint.wrapper());
            }
            bodies.lowerLive(entryPoint.wrapper());
            wrapper.function.name = "@" + (job.settings.library ? wrapper.function.name : entryPoint.name());
        }
    }

    /** The lowered items in the source's order, each wrapper after its entry point. */
    private List<Item> items(BodyLowering bodies, Map<Function, EntryPoint> entryPoints, Set<Function> leftOut) {
        List<Item> items = new ArrayList<>();
        for (Item item : program.items()) {
            if (item instanceof Stmt.Declaration statics) {
                items.add(bodies.lowered(statics));
            } else if (item instanceof Function function && function.body != null && !leftOut.contains(function)) {
                items.add(function);
                EntryPoint entryPoint = entryPoints.get(function);
                if (entryPoint != null) {
                    items.add(entryPoint.wrapper());
                }
            }
        }
        return items;
    }

    private void findEntryPoints() {
        if (!job.settings.library) {
            Function function = named(job.settings.entryPoint);
            Stage stage = job.settings.stage;
            wrappers.add(
                    Wrapper.of(job, rules, function, stage != null ? stage : Stages.infer(job, function), functions));
            return;
        }
        for (Function function : functions) {
            if (function.qualifiers.has(AttributeKind.SHADER)) {
                wrappers.add(Wrapper.of(job, rules, function, Stages.infer(job, function), functions));
            } else if (function.qualifiers.has(Modifier.EXPORT)) {
                exported.add(function);
            }
        }
    }

    private Function named(String name) {
        Function found = null;
        for (Function function : functions) {
            if (function.name.equals(name) && !function.hasThis) {
                if (found != null) {
                    job.diagnostics
                            .report(Problem.ENTRY_POINT_OVERLOADED, function.span, name)
                            .note(found.span, "another is here");
                    throw job.diagnostics.stop();
                }
                found = function;
            }
        }
        if (found == null) {
            throw missing(name);
        }
        return found;
    }

    private Diagnostics.Stop missing(String name) {
        Report report = job.diagnostics.report(Problem.ENTRY_POINT_MISSING, Span.NONE, name);
        List<Function> candidates = new ArrayList<>();
        for (Function function : functions) {
            if (Stages.guess(function) != null || function.name.equalsIgnoreCase(name)) {
                candidates.add(function);
            }
        }
        for (Function candidate : candidates.subList(0, Math.min(candidates.size(), 5))) {
            report.note(candidate.span, "did you mean '" + candidate.name + "'?");
        }
        return job.diagnostics.stop();
    }

    /** Adds a global for each parameter of an entry point that the host sets. */
    private Map<Variable, Variable> uniformParameters(List<Variable> globals) {
        Map<Variable, Variable> uniforms = new HashMap<>();
        for (Wrapper wrapper : wrappers) {
            for (Variable parameter : wrapper.function.parameters) {
                if (wrapper.isUniform(parameter)) {
                    Variable global = new Variable(
                            parameter.name, parameter.type, Storage.UNIFORM, parameter.qualifiers, parameter.span);
                    uniforms.put(parameter, global);
                    globals.add(global);
                }
            }
        }
        return uniforms;
    }

    private Resources resources(List<Variable> globals) {
        List<Variable> payloads = new ArrayList<>(0);
        for (Wrapper wrapper : wrappers) {
            Variable shared = wrapper.stage() == Stage.AMPLIFICATION ? MeshPayload.of(wrapper, wrappers) : null;
            if (shared != null && globals.remove(shared)) {
                payloads.add(shared);
            }
        }
        Resources resources = new Resources(
                job, rules, globals, rules.infersResourceArrayLengths ? InferredLengths.in(program) : Map.of());
        for (Variable shared : payloads) {
            Variable payload =
                    new Variable(shared.name, shared.type, Storage.TASK_PAYLOAD, shared.qualifiers, shared.span);
            payload.placement = new Placement();
            resources.add(payload);
            resources.move(shared, Trees.reference(payload));
        }
        return resources;
    }
}
