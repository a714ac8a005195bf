package dev.hlslj.lower;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.lower.stage.MeshWrapper;
import dev.hlslj.lower.stage.Wrapper;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns accesses to a mesh shader's output arrays into ones to its stage variables, which are still to be lowered. */
final class MeshAccesses {
    private final Job job;
    private final List<MeshWrapper> meshes = new ArrayList<>(0);

    MeshAccesses(Job job, List<Wrapper> wrappers) {
        this.job = job;
        for (Wrapper wrapper : wrappers) {
            if (wrapper instanceof MeshWrapper mesh) {
                meshes.add(mesh);
            }
        }
    }

    private @Nullable MeshWrapper owner(Expr place) {
        for (int i = 0; i < meshes.size(); i++) {
            if (meshes.get(i).isOutput(place)) {
                return meshes.get(i);
            }
        }
        return null;
    }

    boolean isOutput(Expr place) {
        return owner(place) != null;
    }

    /** A call's arguments, with a blank for each output array. The callee writes to the outputs themselves. */
    List<Expr> handOn(Expr.Call call) {
        if (meshes.isEmpty()) {
            return call.arguments;
        }
        List<Expr> arguments = new ArrayList<>(call.arguments);
        for (int i = 0; i < arguments.size(); i++) {
            Expr argument = arguments.get(i);
            MeshWrapper mesh = Objects.requireNonNullElse(owner(argument), meshes.get(0));
            if (mesh.isHandedOn(argument, call.function.parameters.get(i))) {
                arguments.set(i, Trees.temporary(argument.span, "meshOutput", argument.type));
            }
        }
        return arguments;
    }

    /** What replaces a whole output; null for anything else. */
    @Nullable
    Expr read(Expr place) {
        MeshWrapper mesh = owner(place);
        if (mesh == null) {
            return null;
        }
        if (place instanceof Expr.Reference) {
            throw job.diagnostics.fatal(Problem.MESH_OUTPUT_READ, place.span);
        }
        Expr direct = mesh.isWhole(place) ? mesh.direct(place) : null;
        if (direct != null || !mesh.isWhole(place)) {
            return direct;
        }
        List<Expr> steps = new ArrayList<>();
        Expr copy = Trees.temporary(place.span, "meshOutput", place.type);
        steps.add(mesh.load(PinnedPlaces.pin(place, steps), copy));
        steps.add(copy);
        return new Expr.Sequence(place.span, place.type, steps);
    }

    /** What replaces an assignment, increment or decrement of {@code target}; null if it can stay. */
    @Nullable
    Expr write(Expr write, Expr target) {
        MeshWrapper mesh = owner(target);
        if (mesh == null) {
            return null;
        }
        List<Expr> steps = new ArrayList<>();
        Expr pinned = PinnedPlaces.pin(target, steps);
        Expr whole = pinned;
        int depth = 0;
        for (; whole != null && !mesh.isWhole(whole); whole = Trees.base(whole)) {
            depth++;
        }
        if (whole == null) {
            throw mesh.refuse(write.span, "write its outputs one element at a time");
        }
        if (mesh.direct(whole) != null) {
            return null;
        }
        if (!(write instanceof Expr.Assign assign) || assign.operator != null) {
            throw mesh.refuse(write.span, "its outputs can only be assigned to, and never read");
        }
        Expr value = Trees.temporary(write.span, "meshValue", write.type);
        steps.add(Trees.assign(write.span, value, assign.value));
        steps.add(depth == 0 ? mesh.store(whole, value) : mesh.storePart(whole, pinned, value));
        steps.add(value);
        return new Expr.Sequence(write.span, write.type, steps);
    }
}
