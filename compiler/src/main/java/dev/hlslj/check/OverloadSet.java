package dev.hlslj.check;

import dev.hlslj.syntax.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;

/** The functions and function templates of one name in one scope. */
final class OverloadSet implements Symbol {
    /** So few that searching a list for each is cheaper than hashing it. */
    private static final int FEW = 8;

    final List<Callable> functions = new ArrayList<>(1);
    final List<Template> templates = new ArrayList<>(0);

    /** Whether the declaration of one of them was wrong, so that a call that fits no other is not reported. */
    boolean hasInvalid;

    private final long span;

    OverloadSet(long span) {
        this.span = span;
    }

    @Override
    public long span() {
        return span;
    }

    /** The functions of both sets. */
    OverloadSet with(OverloadSet other) {
        OverloadSet both = new OverloadSet(span);
        both.hasInvalid = hasInvalid || other.hasInvalid;
        unite(functions, other.functions, both.functions);
        unite(templates, other.templates, both.templates);
        return both;
    }

    /** The functions that are declared before a use of their name. */
    OverloadSet before(Path use, Lookup lookup) {
        OverloadSet earlier = new OverloadSet(span);
        for (Callable function : functions) {
            if (!lookup.isDeclaredAfter(function.declaration.span(), use)) {
                earlier.functions.add(function);
            }
        }
        for (Template template : templates) {
            if (!lookup.isDeclaredAfter(template.span(), use)) {
                earlier.templates.add(template);
            }
        }
        return earlier;
    }

    private static <T> void unite(List<T> first, List<T> second, List<T> union) {
        Collection<T> known = second.size() > FEW ? new HashSet<>(first) : first;
        union.addAll(first);
        for (T candidate : second) {
            if (!known.contains(candidate)) {
                union.add(candidate);
            }
        }
    }
}
