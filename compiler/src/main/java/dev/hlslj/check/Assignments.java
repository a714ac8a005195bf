package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the locals that are read before anything could have written them, and the outputs that nothing writes.
 *
 * <p>It listens while a body is checked, and so costs no pass of its own. A write to any part, on any path, counts:
 * it warns only of what is certainly wrong.
 */
final class Assignments {
    /** A variable that had no value when it was declared. */
    private static final class Watched {
        final Variable variable;
        final int loopsAtDeclaration;
        boolean written;

        // A mention is taken for a read until it turns out to be a target, as the first x is in `x = x + 1`.
        Expr.@Nullable Reference firstRead;
        Expr.@Nullable Reference secondRead;

        /** The outermost loop that is around the first read but not around the declaration, or 0. */
        int loopOfRead;

        Watched(Variable variable, int loopsAtDeclaration) {
            this.variable = variable;
            this.loopsAtDeclaration = loopsAtDeclaration;
        }
    }

    private final List<Watched> watched = new ArrayList<>(0);
    private final Map<Variable, Watched> unwritten = new HashMap<>();

    /** A number for each loop that is open, the outermost first. */
    private int[] openLoops = new int[4];

    private int depth;
    private int loopsSeen;

    /** Above 0 in an operand that is not evaluated, such as that of {@code sizeof}. */
    int unevaluated;

    void declaredWithoutValue(Variable variable) {
        if (variable.type.componentCount() > 0 && !variable.type.holdsObject()) {
            Watched entry = new Watched(variable, depth);
            watched.add(entry);
            unwritten.put(variable, entry);
        }
    }

    void enterLoop() {
        if (depth == openLoops.length) {
            openLoops = Arrays.copyOf(openLoops, depth * 2);
        }
        openLoops[depth++] = ++loopsSeen;
    }

    void leaveLoop() {
        depth--;
    }

    void mentioned(Expr.Reference reference) {
        Watched entry = unwritten.isEmpty() || unevaluated > 0 ? null : unwritten.get(reference.variable);
        if (entry == null) {
            return;
        }
        if (entry.firstRead == null) {
            entry.firstRead = reference;
            entry.loopOfRead = loopAround(entry);
        } else if (entry.secondRead == null) {
            entry.secondRead = reference;
        }
    }

    /** Says that a place may be written. Unless {@code alsoRead}, its own mention of the variable was no read. */
    void written(Expr place, boolean alsoRead) {
        if (unwritten.isEmpty()) {
            return;
        }
        Expr root = place;
        for (Expr base = Trees.base(root); base != null; base = Trees.base(base)) {
            root = base;
        }
        Watched entry = root instanceof Expr.Reference reference ? unwritten.remove(reference.variable) : null;
        if (entry == null) {
            return;
        }
        entry.written = true;
        if (!alsoRead && entry.firstRead != null && entry.firstRead.span == root.span) {
            entry.firstRead = root == place ? entry.secondRead : null;
        } else if (entry.loopOfRead != 0 && entry.loopOfRead == loopAround(entry)) {
            // The read may come after this write, on the loop's next turn.
            entry.firstRead = null;
        }
    }

    private int loopAround(Watched entry) {
        return depth > entry.loopsAtDeclaration ? openLoops[entry.loopsAtDeclaration] : 0;
    }

    void warn(Reporter reporter) {
        for (int i = 0; i < watched.size(); i++) {
            Watched entry = watched.get(i);
            Variable variable = entry.variable;
            if (variable.storage == Storage.PARAMETER && !entry.written) {
                reporter.report(Problem.OUTPUT_NEVER_WRITTEN, variable.span, variable);
            } else if (entry.firstRead != null) {
                Report report = reporter.report(Problem.USE_BEFORE_ASSIGNMENT, entry.firstRead.span, variable);
                Reporter.declaredAt(report, variable.span, variable);
            }
        }
    }
}
