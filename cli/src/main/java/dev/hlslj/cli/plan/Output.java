package dev.hlslj.cli.plan;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.formats.Depfile;
import dev.hlslj.cli.formats.JavaBindings;
import dev.hlslj.cli.formats.ModuleText;
import dev.hlslj.cli.formats.ReflectionJson;
import dev.hlslj.cli.formats.ReflectionTables;
import dev.hlslj.dump.Disassembly;
import dev.hlslj.pipeline.Outcome;
import java.nio.charset.StandardCharsets;

/**
 * One file that a task writes.
 *
 * @param name the name of a C array or a Java class, or the target of a depfile's rule
 */
public record Output(Format format, String file, String name) {
    public static final String STANDARD_OUTPUT = "-";

    public enum Format {
        MODULE,
        WORDS,
        BRACED_WORDS,
        INDENTED_WORDS,
        WORD_ARRAY,
        BYTE_ARRAY,
        DISASSEMBLY,
        PREPROCESSED,
        DEPFILE,
        REFLECTION,
        REFLECTION_TABLES,
        JAVA_CLASS
    }

    public static Output array(Format format, String file, String name) {
        boolean valid = !name.isEmpty() && !Character.isDigit(name.charAt(0));
        for (int i = 0; i < name.length(); i++) {
            valid &= Character.isLetterOrDigit(name.charAt(i)) || name.charAt(i) == '_';
        }
        if (!valid) {
            throw CommandFailure.usage("'" + name + "' cannot name an array in C; use letters, digits and underscores");
        }
        return new Output(format, file, name);
    }

    public static Output depfile(String file, String target) {
        return new Output(Format.DEPFILE, file, target);
    }

    public boolean isPrinted() {
        return file.equals(STANDARD_OUTPUT);
    }

    /** A depfile, a reflection and a Java class cover all the stages that were linked with this one. */
    byte[] content(Outcome outcome, Compiled all) {
        int[] words = outcome.words;
        return switch (format) {
            case MODULE -> outcome.bytes();
            case WORDS -> utf8(ModuleText.words(words) + "\n");
            case BRACED_WORDS -> utf8("{" + ModuleText.words(words) + "}\n");
            case INDENTED_WORDS -> utf8(ModuleText.indentedWords(words));
            case WORD_ARRAY -> utf8(ModuleText.wordArray(words, name));
            case BYTE_ARRAY -> utf8(ModuleText.byteArray(words, name));
            case DISASSEMBLY -> utf8(Disassembly.print(words));
            case PREPROCESSED -> utf8(outcome.preprocessed);
            case DEPFILE -> utf8(Depfile.rule(name, all.sources()));
            case REFLECTION -> utf8(ReflectionJson.write(all.reflection()));
            case REFLECTION_TABLES -> utf8(ReflectionTables.write(all.reflection()));
            case JAVA_CLASS -> utf8(JavaBindings.write(name, all.modules(), all.reflections()));
        };
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
