package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.Console;
import dev.hlslj.source.SourceText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Digests of files, each worked out once in one round of a build. */
final class Digests {
    /** Stands for the digest of a file that is not there, or cannot be read. */
    static final String ABSENT = "absent";

    private final Map<Path, String> sources = new ConcurrentHashMap<>();
    private final Map<SourceText, String> compiled = new ConcurrentHashMap<>();

    /** The digest of a source's text as it is now. */
    String ofSource(Path file) {
        return sources.computeIfAbsent(file, unused -> {
            try {
                return Files.isRegularFile(file) ? of(Console.readText(file)) : ABSENT;
            } catch (IOException e) {
                return ABSENT;
            }
        });
    }

    /** The digest of the text that was compiled, even if the file has been edited since. */
    String of(SourceText text) {
        return compiled.computeIfAbsent(text, unused -> of(text.characters));
    }

    static String ofOutput(Path file) {
        try {
            return Files.isRegularFile(file) ? of(Files.readAllBytes(file)) : ABSENT;
        } catch (IOException e) {
            return ABSENT;
        }
    }

    static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    static String of(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }
}
