package dev.hlslj.check;

import dev.hlslj.source.Name;
import org.jspecify.annotations.Nullable;

/**
 * One search for a name through {@code using namespace} directives.
 *
 * <p>As in C++, what a directive brings in counts as declared in the nearest scope around both it and its namespace. It
 * therefore hides nothing that is nearer, and overloads the functions that are there.
 */
final class ImportSearch {
    private final Name name;
    private final Scope.Space space;
    private @Nullable Symbol found;

    /** The first namespace that had the name. */
    private @Nullable Scope source;

    ImportSearch(Name name, Scope.Space space) {
        this.name = name;
        this.space = space;
    }

    void followDirectives(Scope importer) {
        for (int i = 0; i < importer.imports.size(); i++) {
            Scope namespace = importer.imports.get(i);
            if (namespace.lastSearch == this) {
                continue;
            }
            namespace.lastSearch = this;
            Symbol own = namespace.own(name, space);
            if (own != null) {
                found = found == null ? own : both(found, own);
                source = source == null ? namespace : source;
            }
            if (own == null || own instanceof OverloadSet) {
                followDirectives(namespace);
            }
        }
    }

    /** Whether something was found, and a search that has come outward to this scope now sees it. */
    boolean appearsIn(Scope scope) {
        Scope around = source;
        while (around != null && around != scope) {
            around = around.parent;
        }
        return around != null;
    }

    /** What was found, together with what a scope declares itself. */
    @Nullable
    Symbol beside(@Nullable Symbol own) {
        return own == null ? found : found == null ? own : both(own, found);
    }

    private static Symbol both(Symbol first, Symbol second) {
        boolean same = first == second
                || (first instanceof Symbol.TypeName a && second instanceof Symbol.TypeName b && a.type() == b.type());
        if (same || first instanceof Symbol.Invalid || first instanceof Symbol.Ambiguous) {
            return first;
        }
        if (first instanceof OverloadSet set && second instanceof OverloadSet more) {
            return set.with(more);
        }
        return second instanceof Symbol.Invalid ? second : new Symbol.Ambiguous(first, second);
    }
}
