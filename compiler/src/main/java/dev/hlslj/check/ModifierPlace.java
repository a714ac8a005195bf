package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.Specifiers;
import dev.hlslj.types.Modifier;
import java.util.List;
import java.util.Locale;

/** The places of declarations, each with the modifiers that would mislead there. Those that change nothing pass. */
enum ModifierPlace {
    GLOBAL("a global variable", List.of(Modifier.IN, Modifier.OUT), List.of()),
    STATIC("a static variable", List.of(), List.of(Modifier.EXTERN, Modifier.UNIFORM)),
    LOCAL("a local variable", List.of(Modifier.GROUPSHARED, Modifier.EXTERN), List.of(Modifier.OUT)),
    CONDITION("a variable in a condition", List.of(Modifier.STATIC, Modifier.GROUPSHARED), List.of()),
    PARAMETER("a parameter", List.of(Modifier.GROUPSHARED), List.of(Modifier.STATIC)),
    MEMBER("a member that is not static", List.of(), List.of(Modifier.GROUPSHARED, Modifier.EXTERN)),
    FUNCTION("a function", List.of(), List.of(Modifier.GROUPSHARED));

    private final String place;
    private final List<Modifier> refused;

    /** Those that glslang's dialect ignores, and the others refuse. */
    private final List<Modifier> odd;

    ModifierPlace(String place, List<Modifier> refused, List<Modifier> odd) {
        this.place = place;
        this.refused = refused;
        this.odd = odd;
    }

    void check(Specifiers specifiers, Checker checker) {
        if (specifiers.modifiers() != 0) {
            Problem ofOdd = checker.rules.toleratesOddModifiers ? Problem.IGNORED_MODIFIER : Problem.MISPLACED_MODIFIER;
            report(Problem.MISPLACED_MODIFIER, refused, specifiers, checker.reporter);
            report(ofOdd, odd, specifiers, checker.reporter);
        }
    }

    private void report(Problem problem, List<Modifier> wrong, Specifiers specifiers, Reporter reporter) {
        for (int i = 0; i < wrong.size(); i++) {
            if (specifiers.has(wrong.get(i))) {
                reporter.report(problem, specifiers.span(), wrong.get(i).name().toLowerCase(Locale.ROOT), place);
            }
        }
    }
}
