package dev.hlslj.check;

import dev.hlslj.arithmetic.Scalar;
import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.Field;
import dev.hlslj.types.Majority;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import dev.hlslj.types.TypeTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in object types, and what each may hold. */
final class ObjectTypes {
    private static final int MOST_CONTROL_POINTS = 32;
    private static final int MOST_SAMPLES = 128;
    static final int MOST_ALIGNMENT = 1 << 16;

    private final Checker checker;

    ObjectTypes(Checker checker) {
        this.checker = checker;
    }

    Type resolve(TypeSyntax.Resource syntax, Scope scope) {
        ObjectKind kind = syntax.kind();
        TypeTable table = checker.job.types;
        return switch (kind.family) {
            case IMAGE -> holder(syntax, 0, kind.multisampled ? 2 : 1, scope);
            case SAMPLED_IMAGE ->
                checker.rules.legacySamplersAreStates
                        ? table.object(ObjectKind.SAMPLER_STATE, SimpleType.VOID)
                        : holder(syntax, 0, kind.multisampled ? 2 : 1, scope);
            case BLOCK, STRUCTURED, STREAM -> holder(syntax, 1, 1, scope);
            case PATCH -> holder(syntax, 2, 2, scope);
            case POINTER -> holder(syntax, 1, 2, scope);
            case RAY_QUERY -> rayQuery(syntax, scope);
            case RAW -> takes(syntax, 0, 0) ? table.object(kind, NumericType.UINT) : SimpleType.ERROR;
            case SAMPLER, ACCELERATION_STRUCTURE ->
                takes(syntax, 0, 0) ? table.object(kind, SimpleType.VOID) : SimpleType.ERROR;
        };
    }

    private boolean takes(TypeSyntax.Resource syntax, int least, int most) {
        return checker.types.takes(syntax.kind().spelling, syntax.arguments(), least, most, syntax.span());
    }

    private Type rayQuery(TypeSyntax.Resource syntax, Scope scope) {
        int flags = takes(syntax, 1, 2)
                ? checker.types.count(syntax.arguments().get(0), "the ray flags", 0, Integer.MAX_VALUE, scope)
                : -1;
        return flags < 0
                ? SimpleType.ERROR
                : checker.job.types.object(syntax.kind(), SimpleType.VOID, flags, Majority.INHERITED);
    }

    /** An object with an element type, and perhaps a number after it. */
    private Type holder(TypeSyntax.Resource syntax, int least, int most, Scope scope) {
        ObjectKind kind = syntax.kind();
        List<TemplateArgument> arguments = syntax.arguments();
        if (!takes(syntax, least, most)) {
            return SimpleType.ERROR;
        }
        if (arguments.isEmpty()) {
            return checker.job.types.object(kind, NumericType.vector(Scalar.FLOAT, 4));
        }
        TemplateArgument first = arguments.get(0);
        Symbol.TypeName written = checker.types.mention(first, scope);
        Type element = checker.types.defined(written.type(), first.span());
        if (kind != ObjectKind.BUFFER_POINTER) {
            element = checker.types.complete(element, "the element of " + kind.spelling, first.span());
        }
        int count = arguments.size() < 2 ? 0 : count(kind, arguments.get(1), scope);
        if (element == SimpleType.ERROR || count < 0) {
            return SimpleType.ERROR;
        }
        String demand = unmetDemand(kind, element);
        if (demand != null) {
            checker.reporter.report(
                    Problem.INVALID_TYPE_ARGUMENT, first.span(), "the element of " + kind.spelling, demand, element);
            return SimpleType.ERROR;
        }
        Type stored = kind.isImage() && element instanceof EnumType enumeration ? enumeration.underlying : element;
        Majority majority = Attributes.isMatrix(element) ? written.majority() : Majority.INHERITED;
        ObjectType type = checker.job.types.object(kind, stored, count, majority);
        return checker.types.withinLimits(type, syntax.span()) ? type : SimpleType.ERROR;
    }

    private int count(ObjectKind kind, TemplateArgument argument, Scope scope) {
        return switch (kind.family) {
            case PATCH -> checker.types.count(argument, "the number of control points", 1, MOST_CONTROL_POINTS, scope);
            case POINTER -> checker.types.count(argument, "an alignment", 0, MOST_ALIGNMENT, scope);
            default -> checker.types.count(argument, "the number of samples", 0, MOST_SAMPLES, scope);
        };
    }

    private @Nullable String unmetDemand(ObjectKind kind, Type element) {
        if (kind.isImage()) {
            NumericType numeric = element.asNumeric();
            boolean fits = numeric != null
                    ? !numeric.isMatrix()
                    : checker.rules.texelsMayBeStructs && element instanceof StructType struct && isTexel(struct);
            return fits ? null : "a scalar or a vector";
        }
        if (kind.family == ObjectKind.Family.BLOCK && !(element instanceof StructType)) {
            return "a struct";
        }
        return element.holdsObject() || element instanceof SimpleType ? "plain data" : null;
    }

    private static boolean isTexel(StructType struct) {
        Scalar scalar = null;
        for (Field field : struct.fields) {
            if (!(field.type instanceof NumericType numeric)
                    || numeric.isMatrix()
                    || (scalar != null && numeric.scalar != scalar)) {
                return false;
            }
            scalar = numeric.scalar;
        }
        return scalar != null && struct.componentCount() <= 4;
    }
}
