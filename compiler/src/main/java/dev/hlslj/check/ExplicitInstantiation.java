package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.syntax.DeclSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.syntax.TypeSyntax;
import dev.hlslj.types.StructType;

/** {@code template float f<float>(float);} makes an instance that nothing need use, so that its mistakes show. */
final class ExplicitInstantiation {
    private final Checker checker;
    private final Scope scope;

    ExplicitInstantiation(Checker checker, Scope scope) {
        this.checker = checker;
        this.scope = scope;
    }

    void check(DeclSyntax.Instantiation syntax) {
        int errors = checker.job.diagnostics.errorCount();
        if (!instantiate(syntax.declaration()) && checker.job.diagnostics.errorCount() == errors) {
            checker.reporter.report(Problem.INVALID_INSTANTIATION, syntax.span());
        }
    }

    /** Returns whether the declaration names an instance. */
    private boolean instantiate(DeclSyntax declaration) {
        if (declaration instanceof DeclSyntax.Function function) {
            return function.body() == null && function(function);
        }
        Path path = Templates.name(declaration);
        TypeSyntax.Struct struct = Templates.struct(declaration);
        if (path == null || path.arguments() == null || (struct != null && struct.members() != null)) {
            return false;
        }
        Symbol template = checker.lookup.find(path, Templates.space(declaration), scope);
        if (template != null
                && checker.instances.apply(template, path, scope) instanceof Symbol.TypeName name
                && name.type() instanceof StructType instance) {
            checker.types.complete(instance, "an explicit instantiation", path.span());
        }
        return template != null;
    }

    private boolean function(DeclSyntax.Function syntax) {
        Path path = syntax.name();
        Scope home = path.scope() == null ? scope : checker.lookup.home(path.scope(), scope);
        if (home == null) {
            return false;
        }
        Scope around = scope.within(home);
        Callable declared = checker.functions.signature(syntax, around, home.struct);
        Callable instance = checker.functionTemplates.instanceLike(declared, around, home);
        if (instance == null
                && home.inTemplate
                && home.own(path.name(), Scope.Space.VALUE) instanceof OverloadSet set) {
            instance = Functions.earlierDeclaration(declared, set, home);
        }
        if (instance == null || instance.function.returnType != declared.function.returnType) {
            return false;
        }
        checker.bodies.instantiate(instance, path.span());
        return true;
    }
}
