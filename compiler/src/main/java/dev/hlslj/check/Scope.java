package dev.hlslj.check;

import dev.hlslj.diag.Suggestion;
import dev.hlslj.source.Name;
import dev.hlslj.source.Names;
import dev.hlslj.tree.Storage;
import dev.hlslj.tree.Variable;
import dev.hlslj.types.StructType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names of a file, a namespace, a struct, a template's arguments or a block. */
final class Scope {
    /** Types and values have separate names, so that {@code Light Light;} declares a variable. */
    enum Space {
        VALUE,
        TYPE
    }

    private static final int[] NO_KEYS = new int[1];
    private static final Symbol[] NO_SYMBOLS = new Symbol[1];

    final @Nullable Scope parent;

    /** What goes before the name of a global that is declared here, such as {@code a::B::}. */
    final String prefix;

    /** The function whose body this scope is in. */
    final @Nullable Body body;

    /** The struct whose members these are. */
    final @Nullable StructType struct;

    /** Whether the scope is inside a template's instance, whose functions are only checked if they are used. */
    final boolean inTemplate;

    /** The members of a struct's base. */
    @Nullable
    Scope base;

    /** The namespaces of {@code using} directives. */
    List<Scope> imports = List.of();

    /** Keeps one search from coming here twice, since namespaces may import each other. */
    @Nullable
    ImportSearch lastSearch;

    // An open hash table. Names are numbered densely, so a key is its own hash.
    private int[] keys = NO_KEYS;
    private @Nullable Symbol[] symbols = NO_SYMBOLS;
    private int count;

    private Scope(
            @Nullable Scope parent,
            String prefix,
            @Nullable Body body,
            @Nullable StructType struct,
            boolean inTemplate) {
        this.parent = parent;
        this.prefix = prefix;
        this.body = body;
        this.struct = struct;
        this.inTemplate = inTemplate;
    }

    static Scope global() {
        return new Scope(null, "", null, null, false);
    }

    Scope block() {
        return new Scope(this, prefix, body, null, inTemplate);
    }

    Scope function(Body function) {
        return new Scope(this, "", function, null, inTemplate);
    }

    /** The scope of a namespace, an enum or a struct. */
    Scope named(String name, @Nullable StructType members) {
        return new Scope(this, name.isEmpty() ? prefix : prefix + name + "::", null, members, inTemplate);
    }

    /** A scope for a template's arguments. */
    Scope instance() {
        return new Scope(this, prefix, null, null, true);
    }

    /**
     * The scope of a definition that stands here but belongs to {@code home}, such as that of {@code S::f}. The arguments
     * of a member's template are bound just inside its struct.
     */
    Scope within(Scope home) {
        return parent == home && inTemplate && struct == null && body == null ? this : home;
    }

    /** The full name of what is declared here. */
    String qualify(Name name) {
        return prefix.isEmpty() ? name.text : prefix + name.text;
    }

    /** The object of the method whose body this scope is in. */
    @Nullable
    Variable self() {
        return body != null && body.callable.function.hasThis ? body.callable.function.parameters.get(0) : null;
    }

    void addImport(Scope other) {
        if (imports.isEmpty()) {
            imports = new ArrayList<>(2);
        }
        if (!imports.contains(other)) {
            imports.add(other);
        }
    }

    /** What a name means here, or in a scope around this one. */
    @Nullable
    Symbol find(Name name, Space space) {
        ImportSearch imported = null;
        for (Scope scope = this; scope != null; scope = scope.parent) {
            Symbol symbol = scope.ownOrInherited(name, space);
            if (!scope.imports.isEmpty()) {
                imported = imported == null ? new ImportSearch(name, space) : imported;
                imported.followDirectives(scope);
            }
            if (imported != null && imported.appearsIn(scope)) {
                return imported.beside(symbol);
            }
            if (symbol != null && (scope.body == body || !isOnStack(symbol))) {
                return symbol;
            }
        }
        return null;
    }

    /** The namespace, or the file, that this scope is or is in. */
    Scope namespace() {
        Scope outer = this;
        while (outer.parent != null && (outer.inTemplate || outer.struct != null || outer.body != null)) {
            outer = outer.parent;
        }
        return outer;
    }

    /** The methods of a local struct cannot see the variables of the function around them. */
    private static boolean isOnStack(Symbol symbol) {
        return symbol instanceof Symbol.Value local
                && local.variable().value == null
                && (local.variable().storage == Storage.LOCAL || local.variable().storage == Storage.PARAMETER);
    }

    /** What a name means after {@code ::} or a dot. */
    @Nullable
    Symbol member(Name name, Space space) {
        Symbol symbol = ownOrInherited(name, space);
        if (symbol != null || imports.isEmpty()) {
            return symbol;
        }
        ImportSearch imported = new ImportSearch(name, space);
        imported.followDirectives(this);
        return imported.beside(null);
    }

    private @Nullable Symbol ownOrInherited(Name name, Space space) {
        Symbol symbol = own(name, space);
        for (Scope inherited = base; symbol == null && inherited != null; inherited = inherited.base) {
            symbol = inherited.own(name, space);
        }
        return symbol;
    }

    /** What this very scope declares. */
    @Nullable
    Symbol own(Name name, Space space) {
        return symbols[slot(key(name, space))];
    }

    void put(Name name, Space space, Symbol symbol) {
        if (count * 2 + 2 > keys.length) {
            grow();
        }
        int key = key(name, space);
        int slot = slot(key);
        if (keys[slot] == 0) {
            count++;
        }
        keys[slot] = key;
        symbols[slot] = symbol;
    }

    /** Offers the names that are declared here, inherited, or imported directly. */
    void offerNames(Suggestion suggestion, Names names, Space space) {
        for (Scope scope = this; scope != null; scope = scope.base) {
            scope.offerOwnNames(suggestion, names, space);
        }
        for (Scope imported : imports) {
            imported.offerOwnNames(suggestion, names, space);
        }
    }

    private void offerOwnNames(Suggestion suggestion, Names names, Space space) {
        for (int key : keys) {
            if (key != 0 && (key & 1) == space.ordinal()) {
                suggestion.offer(names.get((key >> 1) - 1).text);
            }
        }
    }

    private static int key(Name name, Space space) {
        return (name.id + 1) << 1 | space.ordinal();
    }

    private int slot(int key) {
        int mask = keys.length - 1;
        int slot = (key * 0x9E3779B9) >>> 8 & mask;
        while (keys[slot] != key && keys[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        int[] oldKeys = keys;
        @Nullable Symbol[] oldSymbols = symbols;
        keys = new int[Math.max(8, oldKeys.length * 4)];
        symbols = new Symbol[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldKeys[i] != 0) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                symbols[slot] = oldSymbols[i];
            }
        }
    }
}
