package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.syntax.Declarator;
import dev.hlslj.syntax.Path;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.ArrayType;
import dev.hlslj.types.Modifier;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.Type;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Definitions such as {@code const int S::size = 4;}, of variables that were declared in a struct or a namespace. */
final class StaticMembers {
    private final Checker checker;
    private final Set<Variable> initialized = new HashSet<>();

    StaticMembers(Checker checker) {
        this.checker = checker;
    }

    void initializedInStruct(Variable member) {
        initialized.add(member);
    }

    /** {@code base} is the type before the name, or null for {@code auto}. */
    void define(@Nullable Type base, Declarator declarator, Path outer, StaticInitializers statics, Scope scope) {
        Path path = Objects.requireNonNull(declarator.name());
        Scope home = checker.lookup.home(outer, scope);
        if (home == null) {
            return;
        }
        if (!(home.own(path.name(), Scope.Space.VALUE) instanceof Symbol.Value member)) {
            checker.reporter.report(Problem.UNDECLARED_DEFINITION, path.span(), path);
            return;
        }
        Variable variable = member.variable();
        Type type =
                base == null ? variable.type : checker.types.withSizes(base, declarator.sizes(), scope.within(home));
        if (!agrees(type, variable.type)) {
            Report report = checker.reporter.report(Problem.CONFLICTING_DECLARATION, path.span(), path, variable.type);
            Reporter.declaredAt(report, variable.span, variable);
            return;
        }
        if (declarator.initializer() == null || variable.storage != Storage.STATIC) {
            return;
        }
        // One instance of a template may be given a value of its own.
        if (!home.inTemplate && !initialized.add(variable)) {
            checker.lookup.redefinition(variable, path.span(), variable.span);
            return;
        }
        Expr value = checker.initializers.check(declarator.initializer(), variable.type, scope.within(home));
        if (value instanceof Expr.Constant constant && variable.qualifiers.has(Modifier.CONST)) {
            variable.value = constant;
        }
        // Methods that came before this definition read the variable itself, so even a constant is stored.
        statics.add(variable, value);
    }

    /** A definition may leave out an array's length. */
    private static boolean agrees(Type defined, Type declared) {
        return defined == declared
                || defined == SimpleType.ERROR
                || declared == SimpleType.ERROR
                || (defined instanceof ArrayType a
                        && a.isUnsized()
                        && declared instanceof ArrayType b
                        && a.element == b.element);
    }
}
