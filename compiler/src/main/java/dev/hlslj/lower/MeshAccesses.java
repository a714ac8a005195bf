package dev.hlslj.lower;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.lower.stage.MeshWrapper;
import dev.hlslj.lower.stage.Wrapper;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.types.ArrayType;
import java.util.ArrayList;
import java.util.List;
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
        while (whole != null && !mesh.isWhole(whole)) {
            whole = Trees.base(whole);
        }
        if (whole != null && mesh.direct(whole) != null) {
            return null;
        }
        if (!(write instanceof Expr.Assign assign) || assign.operator != null) {
            throw job.diagnostics.fatal(Problem.MESH_OUTPUT_READ, write.span);
        }
        Expr value = Trees.temporary(write.span, "meshValue", write.type);
        steps.add(Trees.assign(write.span, value, assign.value));
        steps.add(whole == null ? eachElement(pinned, value) : mesh.store(whole, pinned, value));
        steps.add(value);
        return new Expr.Sequence(write.span, write.type, steps);
    }

    private static Expr eachElement(Expr array, Expr value) {
        long span = array.span;
        List<Expr> steps = new ArrayList<>();
        for (int i = 0; i < ((ArrayType) array.type).length; i++) {
            steps.add(Trees.assign(span, Trees.element(span, array, i), Trees.element(span, value, i)));
        }
        return Trees.steps(span, steps);
    }
}
