package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.source.Name;
import dev.hlslj.syntax.ExprSyntax;
import dev.hlslj.syntax.Path;
import dev.hlslj.tree.Expr;
import dev.hlslj.tree.Trees;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.NumericType;
import dev.hlslj.types.ObjectType;
import dev.hlslj.types.StructType;
import dev.hlslj.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls of the user's functions, methods and operators. */
final class Calls {
    private final Checker checker;

    Calls(Checker checker) {
        this.checker = checker;
    }

    Expr check(ExprSyntax.Call syntax, Scope scope) {
        long span = syntax.span();
        if (syntax.callee() instanceof ExprSyntax.Reference name) {
            return named(span, name.path(), checker.expressions.checkAll(syntax.arguments(), scope), scope);
        }
        if (syntax.callee() instanceof ExprSyntax.Member member) {
            Expr object = Conversions.unwrap(checker.expressions.check(member.object(), scope));
            return method(
                    span, object, member.member(), checker.expressions.checkAll(syntax.arguments(), scope), scope);
        }
        Expr callee = checker.expressions.check(syntax.callee(), scope);
        return callValue(span, callee, checker.expressions.checkAll(syntax.arguments(), scope), scope);
    }

    private Expr named(long span, Path path, List<Expr> arguments, Scope scope) {
        Symbol symbol = checker.lookup.find(path, Scope.Space.VALUE, scope);
        String name = checker.lookup.libraryName(path, scope);
        boolean builtIn = checker.library.isFunction(name);
        if (symbol == null || symbol instanceof OverloadSet) {
            OverloadSet set = withNamespacesOfArguments((OverloadSet) symbol, path, arguments);
            if (set != null) {
                return overloaded(span, path, set, builtIn ? name : null, arguments, scope);
            }
        }
        // A variable called `step` or `distance` does not hide the function.
        if (builtIn && !(symbol instanceof Symbol.Value value && value.variable().type instanceof StructType)) {
            return checker.intrinsics.function(span, name, path, arguments, scope);
        }
        if (symbol == null && checker.lookup.find(path, Scope.Space.TYPE, scope) != null) {
            return checker.casts.construct(span, checker.types.named(path, scope), arguments);
        }
        return callValue(span, checker.expressions.reference(path, scope), arguments, scope);
    }

    /** Adds the functions that are declared beside the structs among the arguments. */
    private @Nullable OverloadSet withNamespacesOfArguments(
            @Nullable OverloadSet found, Path path, List<Expr> arguments) {
        OverloadSet set = found;
        for (int i = 0; i < arguments.size() && path.scope() == null; i++) {
            if (arguments.get(i).type instanceof StructType struct
                    && checker.structs.info(struct).namespace.own(path.name(), Scope.Space.VALUE)
                            instanceof OverloadSet more
                    && more != set) {
                set = set == null ? more : set.with(more);
            }
        }
        return set;
    }

    /** A call of the user's functions, with which a built-in one of the same name competes. */
    private Expr overloaded(
            long span, Path path, OverloadSet set, @Nullable String builtIn, List<Expr> arguments, Scope scope) {
        if (Reporter.anyInvalid(arguments)) {
            return Reporter.invalid(span);
        }
        Variable self = scope.self();
        Expr own = self == null ? null : Trees.reference(self);
        OverloadResolution resolution = resolve(span, set, path, own, arguments, scope);
        if (scope.inTemplate && cameAfterTemplate(resolution.best, path, arguments)) {
            OverloadResolution earlier = resolve(span, set.before(path, checker.lookup), path, own, arguments, scope);
            resolution = earlier.best != null ? earlier : resolution;
        }
        if (builtIn != null && prefersBuiltIn(builtIn, path, resolution, arguments)) {
            return checker.intrinsics.function(span, builtIn, path, arguments, scope);
        }
        Callable callee = resolution.result(path);
        if (callee == null) {
            return Reporter.invalid(span);
        }
        Expr object = callee.owner == null ? null : Expressions.implicitObject(callee.owner, scope);
        return callee.owner != null && object == null
                ? checker.reporter.error(Problem.NEEDS_OBJECT, path.span(), path)
                : call(span, callee, object, arguments, scope);
    }

    private OverloadResolution resolve(
            long span, OverloadSet set, Path path, @Nullable Expr object, List<Expr> arguments, Scope scope) {
        return new OverloadResolution(checker, span, set, path.arguments(), arguments, scope).choose(object);
    }

    /** A template reaches a function that is declared after it only through an argument's type, and a scalar has none. */
    private boolean cameAfterTemplate(@Nullable Callable callee, Path path, List<Expr> arguments) {
        for (int i = 0; i < arguments.size(); i++) {
            if (!(arguments.get(i).type instanceof NumericType type && type.isScalar())) {
                return false;
            }
        }
        return callee != null
                && path.scope() == null
                && !callee.isMember()
                && checker.lookup.isDeclaredAfter(callee.declaration.span(), path);
    }

    private boolean prefersBuiltIn(String name, Path path, OverloadResolution resolution, List<Expr> arguments) {
        long cost = checker.intrinsics.cost(name, arguments);
        Callable own = resolution.best;
        if (cost == ConversionRank.IMPOSSIBLE || own == null || cost != resolution.cost) {
            return cost != ConversionRank.IMPOSSIBLE && (own == null || cost < resolution.cost);
        }
        boolean wins = checker.rules.builtInsWinTies && own.declarationScope == checker.globalScope;
        if (wins) {
            Report report = checker.reporter.report(Problem.BUILT_IN_PREFERRED, path.span(), name);
            Reporter.declaredAt(report, own.function.span, own);
        }
        return wins;
    }

    private Expr method(long span, Expr object, Path path, List<Expr> arguments, Scope scope) {
        if (object.type instanceof ObjectType owner && checker.library.hasMethod(owner, path.name().text)) {
            return checker.intrinsics.method(span, object, path, arguments, scope);
        }
        if (!(object.type instanceof StructType struct)) {
            return checker.accesses.unknownMember(object, path);
        }
        if (checker.accesses.findMember(struct, path, scope) instanceof OverloadSet set) {
            return callMethod(span, path, set, object, arguments, scope);
        }
        return callValue(span, checker.accesses.member(span, object, path, scope), arguments, scope);
    }

    private Expr callMethod(long span, Path name, OverloadSet set, Expr object, List<Expr> arguments, Scope scope) {
        Callable callee = Reporter.anyInvalid(arguments)
                ? null
                : resolve(span, set, name, object, arguments, scope).result(name);
        if (callee == null) {
            return Reporter.invalid(span);
        }
        if (scope.body != null) {
            scope.body.assignments.written(object, false);
        }
        if (callee.owner == null) {
            return Nodes.after(object, call(span, callee, null, arguments, scope));
        }
        return !object.type.isA(callee.owner)
                ? checker.reporter.error(Problem.UNKNOWN_MEMBER, span, object.type, name)
                : call(span, callee, object, arguments, scope);
    }

    private Expr callValue(long span, Expr callee, List<Expr> arguments, Scope scope) {
        if (Reporter.isInvalid(callee)) {
            return callee;
        }
        Expr call = operator(span, "()", callee, arguments, scope);
        return call != null
                ? call
                : checker.reporter.error(Problem.NOT_CALLABLE, callee.span, Conversions.describe(callee));
    }

    /** A call of an overloaded operator, which is a method of its first operand or a function; null if there is none. */
    @Nullable
    Expr operator(long span, String spelling, Expr first, List<Expr> others, Scope scope) {
        Name name = checker.names.find("operator" + spelling);
        if (name == null) {
            return null;
        }
        Path path = new Path(span, null, false, name, null);
        Expr object = Conversions.unwrap(first);
        List<Expr> operands = new ArrayList<>(others);
        operands.add(0, object);
        Symbol visible = checker.lookup.find(path, Scope.Space.VALUE, scope.namespace());
        OverloadSet functions = withNamespacesOfArguments(visible instanceof OverloadSet s ? s : null, path, operands);
        if (object.type instanceof StructType struct
                && checker.structs.info(struct).scope.member(name, Scope.Space.VALUE) instanceof OverloadSet methods
                && (functions == null
                        || !resolve(span, functions, path, null, operands, scope)
                                .beats(resolve(span, methods, path, object, others, scope)))) {
            return callMethod(span, path, methods, object, others, scope);
        }
        return functions == null ? null : overloaded(span, path, functions, null, operands, scope);
    }

    private Expr call(long span, Callable callee, @Nullable Expr object, List<Expr> given, Scope scope) {
        List<Expr> arguments = new ArrayList<>(callee.function.parameters.size());
        List<Expr> before = new ArrayList<>(0);
        if (object != null && callee.owner != null) {
            arguments.add(objectPlace(Structs.upcast(object, callee.owner), before));
        }
        for (int i = 0; i < callee.parameterCount(); i++) {
            Variable parameter = callee.parameter(i);
            if (i >= given.size()) {
                arguments.add(checker.defaultArguments.value(callee, i));
            } else if (parameter.isOut()) {
                arguments.add(output(given.get(i), parameter.type, before, scope));
            } else {
                arguments.add(checker.conversions.implicit(given.get(i), parameter.type));
            }
        }
        checker.bodies.use(callee, span, scope);
        if (Reporter.anyInvalid(arguments)) {
            return Reporter.invalid(span);
        }
        Expr call = new Expr.Call(span, callee.function, arguments);
        for (int i = before.size() - 1; i >= 0; i--) {
            call = new Expr.Comma(span, before.get(i), call);
        }
        return call;
    }

    /** A method works on its object in place, so one that cannot be written is copied first. */
    private static Expr objectPlace(Expr object, List<Expr> before) {
        Variable root = Trees.root(object);
        boolean isOwnObject = root != null && root.name.equals(Functions.THIS);
        if (Places.obstacle(object) == null || (isOwnObject && object instanceof Expr.Reference)) {
            return object;
        }
        Expr copy = Trees.temporary(object.span, "object", object.type);
        before.add(Trees.assign(object.span, copy, object));
        return copy;
    }

    private Expr output(Expr argument, Type parameter, List<Expr> before, Scope scope) {
        Expr place = Structs.upcast(argument, parameter);
        Expr changed = Places.changedBy(place);
        if (changed != null) {
            before.add(place);
            place = changed;
        }
        place = Places.withoutCast(place);
        return checker.places.write(place, false, scope) ? place : Reporter.invalid(place.span);
    }
}
