package dev.hlslj.syntax;

import dev.hlslj.source.Name;
import dev.hlslj.source.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * What an identifier means before any declaration.
 *
 * @param builtin the built-in type of this name
 */
record Word(Qualifier qualifier, @Nullable Symbol builtin) implements Spelling.Reading {
    private static final Word PLAIN = new Word(Qualifier.NONE, null);

    static Word of(Name name) {
        if (name.spelling.reading instanceof Word known) {
            return known;
        }
        Qualifier qualifier = Qualifier.of(name.text);
        Symbol builtin = BuiltinTypes.find(name.text);
        Word word = builtin == null && !qualifier.exists() ? PLAIN : new Word(qualifier, builtin);
        name.spelling.reading = word;
        return word;
    }
}
