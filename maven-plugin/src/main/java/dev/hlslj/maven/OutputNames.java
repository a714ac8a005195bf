package dev.hlslj.maven;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.FilenameUtils;

/**
 * Names what is made of one source file.
 *
 * @param source its path from the source directory, with slashes
 */
record OutputNames(String source) {
    /** The folder of the class's package, from which the class loads its modules. It is empty, or ends in a slash. */
    String folder() {
        return Stream.of(FilenameUtils.getPath(source).split("/"))
                .filter(part -> !part.isEmpty())
                .map(part -> identifier(part) + "/")
                .collect(Collectors.joining());
    }

    String className() {
        String stem = FilenameUtils.getName(source).replaceFirst("\\.hlsl$", "");
        return folder().replace('/', '.') + identifier(camelCase(stem) + "Shader");
    }

    /** The names that an entry point's module may have: hlslj drops a suffix, unless that is a stage's. */
    List<String> modules(String entryPoint) {
        String ending = "." + entryPoint.replace("::", ".") + ".spv";
        return List.of(
                folder() + FilenameUtils.getBaseName(source) + ending,
                folder() + FilenameUtils.getName(source) + ending);
    }

    private static String camelCase(String name) {
        return Stream.of(name.split("[^\\p{L}\\p{N}]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    /** As the Java Language Specification (6.1) makes a package's name out of a domain's. */
    private static String identifier(String name) {
        String word = name.replaceAll("\\P{javaJavaIdentifierPart}", "_");
        if (!SourceVersion.isIdentifier(word)) {
            return "_" + word;
        }
        return SourceVersion.isKeyword(word) ? word + "_" : word;
    }
}
