package dev.hlslj.cli.formats;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Hands out the Java identifiers of one scope. Each is as near to its HLSL name as Java allows, and unlike the others. */
final class JavaNames {
    private static final List<String> OF_EVERY_OBJECT = List.of(
            "clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait", "yield");

    /** In lower case, since two classes' files must differ on every file system. */
    private final Set<String> taken = new HashSet<>();

    JavaNames(String... reserved) {
        OF_EVERY_OBJECT.forEach(this::take);
        Arrays.asList(reserved).forEach(this::take);
    }

    String member(String name) {
        String wanted = name.replaceAll("[^A-Za-z0-9_]", "");
        String identifier = wanted.isEmpty() || Character.isDigit(wanted.charAt(0)) ? "value" + wanted : wanted;
        while (!SourceVersion.isName(identifier) || !take(identifier)) {
            identifier += "_";
        }
        return identifier;
    }

    String type(String name) {
        return member(capitalized(name.replaceAll("[^A-Za-z0-9_]", "")));
    }

    /** {@code sampleCount} gives {@code SAMPLE_COUNT}. */
    String constant(String name) {
        return member(name.replaceAll("([a-z0-9])([A-Z])", "$1_$2").toUpperCase(Locale.ROOT));
    }

    static String capitalized(String name) {
        return name.isEmpty() ? name : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** Text that cannot end a comment, or begin a tag or an escape in one. */
    static String inComment(String text) {
        return text.replaceAll("[^A-Za-z0-9_ ,.:$\\[\\]-]", "?");
    }

    private boolean take(String identifier) {
        return taken.add(identifier.toLowerCase(Locale.ROOT));
    }
}
