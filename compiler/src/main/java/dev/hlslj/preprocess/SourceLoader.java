package dev.hlslj.preprocess;

import dev.hlslj.diag.Limits;
import dev.hlslj.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the files of one job, each once, and remembers what it read and what it looked for in vain. */
public final class SourceLoader {
    final IncludeSettings settings;
    private final SourceCache cache;
    private final Map<Object, LexedFile> byIdentity = new HashMap<>();
    private final List<SourceFile> read = new ArrayList<>();
    private final Set<Path> absent = new LinkedHashSet<>();

    public SourceLoader(SourceCache cache, IncludeSettings settings) {
        this.cache = cache;
        this.settings = settings;
    }

    /** Reads a file, and calls it by this name. See {@link #reason}. */
    public LoadedFile file(String name, Path path) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        Object identity = attributes.fileKey() != null ? attributes.fileKey() : path.toRealPath();
        LexedFile lexed = byIdentity.get(identity);
        if (lexed == null) {
            lexed = cache.lex(identity, bytesOf(path, attributes));
            byIdentity.put(identity, lexed);
        }
        LoadedFile loaded = new LoadedFile(name, path, lexed, identity);
        read.add(loaded.file);
        return loaded;
    }

    /** A source that is not in a file. Its includes are looked for as if it were in a file of this name. */
    public LoadedFile text(String name, String text) {
        return new LoadedFile(name, null, cache.lex(name, text), name);
    }

    /** The files that were read, in order. One that was reached under two names is listed under both. */
    public List<SourceFile> filesRead() {
        return read;
    }

    /** The files that an include would have taken if they had been there. */
    public Set<Path> filesAbsent() {
        return absent;
    }

    /** Why a file could not be read, in words that can follow its name. */
    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return failure instanceof NoSuchFileException ? "no such file" : String.valueOf(failure.getMessage());
    }

    Path resolve(String name) throws IOException {
        try {
            return settings.workingDirectory().resolve(name);
        } catch (InvalidPathException e) {
            boolean ascii = name.chars().allMatch(c -> c < 0x80);
            throw new IOException(
                    ascii
                            ? "no file can have this name"
                            : "Java cannot open a non-ASCII name in this locale; start it with LC_ALL=C.UTF-8",
                    e);
        }
    }

    /** Whether there is a plain file here. A device or a pipe is no include, since it may never end. */
    boolean exists(Path path) {
        if (Files.isRegularFile(path)) {
            return true;
        }
        absent.add(path);
        return false;
    }

    private static byte[] bytesOf(Path path, BasicFileAttributes attributes) throws IOException {
        if (attributes.isDirectory()) {
            throw new IOException("it is a folder");
        }
        try (InputStream stream = Files.newInputStream(path)) {
            if (attributes.isRegularFile() && attributes.size() > 0 && attributes.size() <= Limits.FILE_BYTES) {
                // The size is known, which saves two of the system calls that are most of a cached file's cost.
                byte[] bytes = new byte[(int) attributes.size()];
                int read = stream.readNBytes(bytes, 0, bytes.length);
                return read == bytes.length ? bytes : Arrays.copyOf(bytes, read);
            }
            byte[] bytes = stream.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw new IOException("it is larger than " + (Limits.FILE_BYTES >> 20) + " MiB");
            }
            return bytes;
        }
    }
}
