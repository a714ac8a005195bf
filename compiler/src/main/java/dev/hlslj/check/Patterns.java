package dev.hlslj.check;

import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TemplateArgument;
import dev.hlslj.syntax.TypeSyntax;
import java.util.ArrayList;
import java.util.List;

/** Reads the types and values, written with a template's parameters, that arguments are matched against. */
final class Patterns {
    /** The points for a pattern without parts, such as {@code float3}, which leaves less open than any with them. */
    private static final int FIXED_PATTERN = 16;

    private Patterns() {}

    /** The parameter that a pattern is the bare name of, or -1. */
    static int parameterIndex(TemplateArgument pattern, List<DeclSyntax.TemplateParameter> parameters) {
        Path path = pattern instanceof TypeSyntax.Named named
                ? named.path()
                : pattern instanceof ExprSyntax.Reference reference ? reference.path() : null;
        for (int i = 0; path != null && path.isSimple() && i < parameters.size(); i++) {
            if (path.name().equals(parameters.get(i).name())) {
                return i;
            }
        }
        return -1;
    }

    /** How much patterns demand: a point for all that is not the first mention of a parameter. */
    static int specificity(List<? extends TemplateArgument> patterns, List<DeclSyntax.TemplateParameter> parameters) {
        return specificity(patterns, parameters, new boolean[parameters.size()]);
    }

    private static int specificity(
            List<? extends TemplateArgument> patterns, List<DeclSyntax.TemplateParameter> parameters, boolean[] seen) {
        int points = 0;
        for (TemplateArgument pattern : patterns) {
            int index = parameterIndex(pattern, parameters);
            List<? extends TemplateArgument> parts = parts(pattern);
            if (index >= 0) {
                points += seen[index] ? 1 : 0;
                seen[index] = true;
            } else {
                points += parts.isEmpty() ? FIXED_PATTERN : 1 + specificity(parts, parameters, seen);
            }
        }
        return points;
    }

    private static List<? extends TemplateArgument> parts(TemplateArgument pattern) {
        if (pattern instanceof TypeSyntax.Vector vector) {
            return vector.arguments();
        }
        if (pattern instanceof TypeSyntax.Matrix matrix) {
            return matrix.arguments();
        }
        if (pattern instanceof TypeSyntax.Resource resource) {
            return resource.arguments();
        }
        if (pattern instanceof TypeSyntax.Array array) {
            List<TemplateArgument> parts = new ArrayList<>(List.of(array.element()));
            for (TypeSyntax.ArraySize size : array.sizes()) {
                if (size.length() != null) {
                    parts.add(size.length());
                }
            }
            return parts;
        }
        if (pattern instanceof TypeSyntax.Qualified qualified) {
            return List.of(qualified.specifiers().type());
        }
        return pattern instanceof TypeSyntax.Named named && named.path().arguments() != null
                ? named.path().arguments()
                : List.of();
    }
}
