package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what can be written to. */
final class Places {
    private final Checker checker;

    Places(Checker checker) {
        this.checker = checker;
    }

    /** Notes a write, and reports one that is not allowed. */
    boolean write(Expr target, boolean alsoRead, Scope scope) {
        String reason = obstacle(target);
        if (reason == null) {
            if (scope.body != null) {
                scope.body.assignments.written(target, alsoRead);
            }
            return true;
        }
        Report report = checker.reporter.report(Problem.NOT_ASSIGNABLE, target.span, reason);
        Variable root = Trees.root(target);
        if (root != null && !root.name.equals(Functions.THIS)) {
            Reporter.declaredAt(report, root.span, root);
        }
        return false;
    }

    /** The place that {@code ++x} or {@code x = y} stands for once it has been evaluated, if that is a plain one. */
    static @Nullable Expr changedBy(Expr target) {
        Expr changed = null;
        if (target instanceof Expr.Assign assign) {
            changed = assign.target;
        } else if (target instanceof Expr.Unary step && step.operator.writes() && !step.operator.isPostfix()) {
            changed = step.operand;
        } else if (target instanceof Expr.Comma comma) {
            return changedBy(comma.right);
        }
        return changed != null && Trees.isRepeatable(changed) ? changed : null;
    }

    /** A cast that only shortens a vector is a place too, as {@code (float3)colour} is. */
    static Expr withoutCast(Expr target) {
        if (target instanceof Expr.Construct cast
                && cast.arguments.size() == 1
                && cast.type instanceof NumericType to
                && !to.isMatrix()
                && cast.arguments.get(0).type instanceof NumericType from
                && from.isVector()) {
            Expr part = Swizzles.select(cast.span, cast.arguments.get(0), from, "xyzw".substring(0, to.columns));
            return part == null ? target : part;
        }
        return target;
    }

    /** What an expression is, if that keeps it from being written; null for a place that can be. */
    static @Nullable String obstacle(Expr target) {
        Expr part = target;
        while (part instanceof Expr.Member || part instanceof Expr.Index || part instanceof Expr.Swizzle) {
            if (part instanceof Expr.Swizzle swizzle && repeats(swizzle.components)) {
                return "a swizzle that names a component twice";
            }
            part = Objects.requireNonNull(Trees.base(part));
        }
        if (part instanceof Expr.Reference reference) {
            return obstacle(reference.variable);
        }
        if (part instanceof Expr.Contents contents) {
            ObjectKind kind = ((ObjectType) contents.object.type).kind;
            return kind.writable || kind == ObjectKind.BUFFER_POINTER ? null : readOnly(kind);
        }
        if (part instanceof Expr.IntrinsicCall call
                && !call.arguments.isEmpty()
                && call.arguments.get(0).type instanceof ObjectType object
                && object.kind.isImage()) {
            boolean assignable = Library.isAssignable(call.intrinsic, object);
            return assignable ? null : object.kind.writable ? "the result of a method" : readOnly(object.kind);
        }
        if (part instanceof Expr.Constant || part instanceof Expr.Text) {
            return "a constant";
        }
        return Reporter.isInvalid(part) ? null : "a temporary value";
    }

    private static @Nullable String obstacle(Variable variable) {
        if (variable.storage == Storage.UNIFORM || variable.storage == Storage.SPECIALIZATION_CONSTANT) {
            return "'" + variable + "', which the host sets; only a static global can change";
        }
        if (!variable.qualifiers.has(Modifier.CONST)) {
            return null;
        }
        return variable.name.equals(Functions.THIS)
                ? "the object of a const method"
                : "'" + variable + "', which is const";
    }

    private static String readOnly(ObjectKind kind) {
        return "the contents of '" + kind.spelling + "', which is read-only";
    }

    private static boolean repeats(int[] components) {
        int seen = 0;
        for (int component : components) {
            seen |= 1 << component;
        }
        return Integer.bitCount(seen) < components.length;
    }
}
