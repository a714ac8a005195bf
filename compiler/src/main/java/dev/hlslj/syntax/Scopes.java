package dev.hlslj.syntax;

import dev.hlslj.diag.Limits;
import dev.hlslj.diag.Problem;
import dev.hlslj.preprocess.TokenKind;
import dev.hlslj.source.Name;
import dev.hlslj.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tracks which names are types, namespaces and templates, which the grammar depends on.
 *
 * <p>A variable or a function is recorded only where it hides one of those, so most names are looked up in no table.
 */
final class Scopes {
    private static final byte UNDECLARED = 0;
    private static final byte DECLARED = 1;
    private static final byte DECLARED_AS_TEMPLATE = 2;

    final Scope global = new Scope(null, false);
    Scope current = global;

    private final Names names;
    private final Cursor cursor;
    private final byte[] states;
    private int searches;

    Scopes(Names names, Cursor cursor) {
        this.cursor = cursor;
        this.names = names;
        states = new byte[names.count()];
        Name vk = names.find("vk");
        if (vk != null) {
            predeclareVulkanNamespace(vk);
        }
        if (names.find(TokenKind.TEMPLATE.spelling) != null) {
            noteFunctionTemplates();
        }
    }

    /** Opens a block. Its caller closes it by restoring {@link #current} to the result. */
    Scope open() {
        return open(new Scope(current, false));
    }

    Scope open(Scope scope) {
        Scope outer = current;
        current = scope;
        return outer;
    }

    /** What a name without a scope means here. Null for an unknown name and for most variables and functions. */
    @Nullable
    Symbol find(Name name) {
        if (state(name) >= DECLARED) {
            for (Scope scope = current; scope != null; scope = scope.parent) {
                Symbol symbol = search(scope, name);
                if (symbol != null) {
                    return symbol;
                }
            }
        }
        return builtin(name);
    }

    /** What a name means after another's {@code ::}. */
    @Nullable
    Symbol findIn(@Nullable Scope scope, Name name) {
        Symbol symbol = scope == null || state(name) < DECLARED ? null : search(scope, name);
        return symbol == null && scope == global ? builtin(name) : symbol;
    }

    @Nullable
    Symbol find(Path path) {
        return path.scope() == null && !path.rooted() ? find(path.name()) : findIn(scopeOf(path), path.name());
    }

    /** The scope in which a qualified path's last name lies. */
    @Nullable
    Scope scopeOf(Path path) {
        return path.scope() != null ? membersOf(find(path.scope())) : path.rooted() ? global : null;
    }

    static @Nullable Scope membersOf(@Nullable Symbol symbol) {
        return symbol == null ? null : symbol.members();
    }

    /** The built-in type of this name, even if something hides it. */
    @Nullable
    Symbol builtin(Name name) {
        return Word.of(name).builtin();
    }

    /** Whether any scope has a template of this name. It stands in for the type of an object before a dot. */
    boolean namesAnyTemplate(Name name) {
        return state(name) == DECLARED_AS_TEMPLATE;
    }

    /** Whether what is declared next is a template. */
    boolean declaresTemplate() {
        return current.holdsTemplateParameters;
    }

    /** Where a declaration goes: outside the parameters of its template. */
    Scope home() {
        Scope scope = current;
        while (scope.holdsTemplateParameters && scope.parent != null) {
            scope = scope.parent;
        }
        return scope;
    }

    /** Declares a variable, a function or an enum's constant. */
    void declareValue(Name name) {
        if (declaresTemplate()) {
            declare(home(), name, new Symbol(Symbol.Kind.VALUE, true, null));
        } else if (state(name) >= DECLARED || builtin(name) != null) {
            Symbol overload = current.own(name);
            if (overload == null || !overload.isTemplate()) {
                declare(current, name, Symbol.VALUE);
            }
        }
    }

    void declareType(Name name, @Nullable Scope members) {
        declare(home(), name, new Symbol(Symbol.Kind.NAMED_TYPE, declaresTemplate(), members));
    }

    /** The scope of a namespace here, which may have been opened before. */
    Scope namespace(Name name) {
        Scope members = membersOf(current.own(name));
        if (members == null) {
            members = new Scope(current, false);
            declare(current, name, new Symbol(Symbol.Kind.NAMESPACE, false, members));
        }
        return members;
    }

    void declare(Scope scope, Name name, Symbol symbol) {
        // An operator's name is made by the parser, and no token is ever looked up as one.
        if (name.id < states.length) {
            scope.put(name, symbol);
            states[name.id] = (byte) Math.max(state(name), symbol.isTemplate() ? DECLARED_AS_TEMPLATE : DECLARED);
        }
    }

    /** Looks in one scope, and in all that it imports. */
    private @Nullable Symbol search(Scope start, Name name) {
        Symbol symbol = start.own(name);
        if (symbol != null || start.imports == null) {
            return symbol;
        }
        searches++;
        List<Scope> queue = new ArrayList<>(start.imports);
        for (int i = 0; symbol == null && i < queue.size(); i++) {
            if (queue.size() > Limits.IMPORTS) {
                throw cursor.stop(Problem.TOO_MANY_IMPORTS, Limits.IMPORTS);
            }
            Scope scope = queue.get(i);
            symbol = scope.own(name);
            if (scope.visitedBy != searches && scope.imports != null) {
                queue.addAll(scope.imports);
            }
            scope.visitedBy = searches;
        }
        return symbol;
    }

    private byte state(Name name) {
        return name.id < states.length ? states[name.id] : UNDECLARED;
    }

    /** A method may call a template that its struct declares further down. */
    private void noteFunctionTemplates() {
        boolean inHeading = false;
        for (int at = 0; cursor.kindAt(at) != TokenKind.END; at++) {
            TokenKind kind = cursor.kindAt(at);
            if (inHeading
                    && kind == TokenKind.NAME
                    && cursor.kindAt(at + 1) == TokenKind.LEFT_PAREN
                    && builtin(cursor.nameAt(at)) == null) {
                states[cursor.nameAt(at).id] = DECLARED_AS_TEMPLATE;
            }
            inHeading = (kind == TokenKind.TEMPLATE && cursor.kindAt(at + 1) == TokenKind.LESS)
                    || (inHeading && kind != TokenKind.LEFT_BRACE && kind != TokenKind.SEMICOLON);
        }
    }

    private void predeclareVulkanNamespace(Name vk) {
        Scope members = namespace(vk);
        for (Map.Entry<String, Symbol> entry : BuiltinTypes.IN_VULKAN_NAMESPACE.entrySet()) {
            Name name = names.find(entry.getKey());
            if (name != null) {
                declare(members, name, entry.getValue());
            }
        }
    }
}
