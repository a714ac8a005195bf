package dev.hlslj.check;

import dev.hlslj.diag.Problem;
import dev.hlslj.diag.Report;
import dev.hlslj.diag.Suggestion;
import dev.hlslj.intrinsics.Library;
import dev.hlslj.source.Name;
import dev.hlslj.syntax.Path;
import dev.hlslj.types.EnumType;
import dev.hlslj.types.ObjectKind;
import dev.hlslj.types.SimpleType;
import dev.hlslj.types.StructType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what a path names, and explains a path that names nothing. */
final class Lookup {
    private static final String[] SCALAR_NAMES = {"float", "half", "double", "int", "uint", "bool"};

    private final Checker checker;

    /** Whether {@code using namespace vk} has been seen. */
    boolean usesVulkanNamespace;

    Lookup(Checker checker) {
        this.checker = checker;
    }

    /** What the user has declared under a path, whose own template arguments are left to the caller. */
    @Nullable
    Symbol find(Path path, Scope.Space space, Scope scope) {
        Symbol symbol = search(path, space, scope);
        if (!(symbol instanceof Symbol.Ambiguous both)) {
            return symbol;
        }
        if (scope.inTemplate) {
            // An instance is checked late, when it also sees directives and names that came after its template.
            return isDeclaredAfter(both.first().span(), path) ? both.second() : both.first();
        }
        checker.reporter
                .report(Problem.AMBIGUOUS_NAME, path.span(), path)
                .note(both.first().span(), "it could be this")
                .note(both.second().span(), "or this");
        return Symbol.INVALID;
    }

    private @Nullable Symbol search(Path path, Scope.Space space, Scope scope) {
        Path outer = path.scope();
        if (outer != null) {
            Symbol container = container(outer, scope);
            Scope members = members(container, outer);
            return members != null
                    ? members.member(path.name(), space)
                    : container instanceof Symbol.Invalid ? container : null;
        }
        if (path.rooted()) {
            return checker.globalScope.member(path.name(), space);
        }
        Symbol symbol = scope.find(path.name(), space);
        return scope.inTemplate && symbol != null ? asTheTemplateSawIt(symbol, path, space, scope) : symbol;
    }

    /** A name that a namespace declares after a template does not hide the one that the template meant. */
    private Symbol asTheTemplateSawIt(Symbol symbol, Path path, Scope.Space space, Scope scope) {
        for (Scope home = scope.namespace(); home.parent != null; home = home.parent) {
            if (home.own(path.name(), space) == symbol) {
                Symbol hidden = home.parent.find(path.name(), space);
                return hidden != null && isDeclaredAfter(symbol.span(), path) ? hidden : symbol;
            }
        }
        return symbol;
    }

    boolean isDeclaredAfter(long declaration, Path use) {
        return checker.job.sources.isBefore(use.span(), declaration);
    }

    /** The namespace or type that a path names, with its template's arguments applied. */
    @Nullable
    Symbol container(Path path, Scope scope) {
        Symbol symbol = find(path, Scope.Space.TYPE, scope);
        if (symbol == null) {
            return null;
        }
        symbol = checker.instances.apply(symbol, path, scope);
        return symbol instanceof Symbol.TypeName name && name.type() == SimpleType.ERROR ? Symbol.INVALID : symbol;
    }

    /** The scope that {@code ::} opens after a path that names {@code container}. */
    private @Nullable Scope members(@Nullable Symbol container, Path path) {
        if (container instanceof Symbol.Namespace namespace) {
            return namespace.scope();
        }
        if (!(container instanceof Symbol.TypeName name)) {
            return null;
        }
        if (name.type() instanceof StructType struct) {
            checker.instances.define(struct, path.span());
            return checker.structs.info(struct).scope;
        }
        return name.type() instanceof EnumType enumeration ? checker.enums.scope(enumeration) : null;
    }

    /** The scope in which a qualified definition, such as {@code S::f}, was declared; null after an error. */
    @Nullable
    Scope home(Path outer, Scope scope) {
        Symbol container = container(outer, scope);
        Scope home = members(container, outer);
        if (home == null && !(container instanceof Symbol.Invalid)) {
            unknown(Problem.UNKNOWN_NAMESPACE, outer, Scope.Space.TYPE, scope);
        }
        return home;
    }

    /** The name under which the library would know a path. */
    String libraryName(Path path, Scope scope) {
        if (path.scope() != null) {
            String name = path.toString();
            return name.startsWith("::") ? name.substring(2) : name;
        }
        String name = path.name().text;
        if (usesVulkanNamespace || scope.prefix.startsWith("vk::")) {
            String qualified = "vk::" + name;
            Library library = checker.library;
            if (library.isFunction(qualified) || library.constant(qualified) != null) {
                return qualified;
            }
        }
        return name;
    }

    /** Declares a name, unless the scope has it already. */
    void declare(Name name, Scope.Space space, Symbol symbol, Scope scope) {
        Symbol earlier = scope.own(name, space);
        boolean replaceable = earlier instanceof Symbol.Invalid || (earlier instanceof Symbol.Value v && v.leaked());
        if (earlier == null || replaceable) {
            scope.put(name, space, symbol);
        } else {
            redefinition(name, symbol.span(), earlier.span());
        }
    }

    void redefinition(Object name, long span, long earlier) {
        checker.reporter.report(Problem.REDEFINITION, span, name).note(earlier, "the first definition is here");
    }

    /** Keeps the names of a declaration that could not be parsed from being reported where they are used. */
    static void poison(List<Name> names, Scope scope) {
        for (Name name : names) {
            for (Scope.Space space : Scope.Space.values()) {
                Symbol symbol = scope.own(name, space);
                if (symbol instanceof OverloadSet set) {
                    set.hasInvalid = true;
                } else if (symbol == null && (space == Scope.Space.VALUE || scope.find(name, space) == null)) {
                    scope.put(name, space, Symbol.INVALID);
                }
            }
        }
    }

    /** Reports a path that names nothing, with the nearest name that would do. */
    void unknown(Problem problem, Path path, Scope.Space space, Scope scope) {
        String feature = ExoticFeatures.of(path.toString());
        if (feature != null) {
            checker.reporter.report(Problem.UNSUPPORTED_FEATURE, path.span(), path, feature);
            return;
        }
        Path outer = path.scope();
        Suggestion suggestion = new Suggestion(path.name().text);
        if (outer == null) {
            offerVisibleNames(suggestion, space, scope);
        } else {
            Scope members = members(container(outer, scope), outer);
            if (members != null) {
                members.offerNames(suggestion, checker.names, space);
            }
        }
        Report report = suggestion.label(checker.reporter.report(problem, path.span(), path));
        String translation = GlslWords.inHlsl(path.toString());
        if (translation != null) {
            report.label("that is GLSL; HLSL has " + translation);
        }
        if (outer == null && scope.body != null && !checker.reporter.isAttempting()) {
            // Its other uses in this block are the same mistake.
            scope.put(path.name(), space, Symbol.INVALID);
        }
    }

    private void offerVisibleNames(Suggestion suggestion, Scope.Space space, Scope scope) {
        for (Scope outer = scope; outer != null; outer = outer.parent) {
            outer.offerNames(suggestion, checker.names, space);
        }
        if (space == Scope.Space.VALUE) {
            for (String name : checker.library.functionNames()) {
                suggestion.offer(name);
            }
        }
        for (String scalar : SCALAR_NAMES) {
            suggestion.offer(scalar);
            for (int columns = 2; columns <= 4; columns++) {
                suggestion.offer(scalar + columns);
                suggestion.offer(scalar + columns + "x" + columns);
            }
        }
        for (ObjectKind kind : ObjectKind.values()) {
            if (space == Scope.Space.TYPE && kind != ObjectKind.COUNTER) {
                suggestion.offer(kind.spelling);
            }
        }
    }
}
