package dev.hlslj.cli.console;

import dev.hlslj.source.SourceFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Writes the files of one job, so that none is ever seen half-written.
 *
 * <p>Each goes to a temporary file beside its target. Only when all are whole are they renamed, so a full disk leaves
 * every earlier file as it was.
 */
public final class OutputFiles implements AutoCloseable {
    private record Staged(String name, Path temporary, Path target) {}

    private static final AtomicLong SERIAL = new AtomicLong(System.nanoTime() * 0x9E3779B97F4A7C15L);
    private static final int MAX_LINKS = 40;

    private final List<SourceFile> sources;
    private final Deque<Staged> staged = new ArrayDeque<>(2);

    /** The sources are files that must not be replaced. */
    public OutputFiles(List<SourceFile> sources) {
        this.sources = sources;
    }

    public static void write(Path file, byte[] content) {
        try (OutputFiles files = new OutputFiles(List.of())) {
            files.stage(file.toString(), file, content);
            files.commit();
        }
    }

    public static void makeFolder(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (FileAlreadyExistsException e) {
            throw CommandFailure.input("cannot make the folder '" + folder + "': a file has that name");
        } catch (IOException e) {
            throw CommandFailure.cannot("make the folder", folder, e);
        }
    }

    /** Whether a name is of something that is written through and never replaced, such as a pipe or /dev/stdout. */
    public static boolean isDevice(Path file) {
        return (Files.exists(file) && !Files.isRegularFile(file))
                || file.startsWith("/dev/stdout")
                || file.startsWith("/dev/stderr")
                || file.startsWith("/dev/fd");
    }

    public void stage(String name, Path file, byte[] content) {
        try {
            boolean exists = Files.exists(file);
            if (exists) {
                if (isDevice(file)) {
                    Files.write(file, content, StandardOpenOption.APPEND);
                    return;
                }
                refuseSource(name, file);
            }
            Path target = exists || isLinkToNothing(file) ? followLinks(file) : file;
            refuseTwice(name, target);
            Path temporary = target.resolveSibling(".hlslj-" + Long.toHexString(SERIAL.incrementAndGet()) + ".tmp");
            try (OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW)) {
                staged.add(new Staged(name, temporary, target));
                out.write(content);
            }
        } catch (IOException e) {
            throw CommandFailure.cannot("write", name, e);
        }
    }

    private void refuseSource(String name, Path file) throws IOException {
        for (SourceFile read : sources) {
            Path source = read.path();
            if (source != null && Files.exists(source) && Files.isSameFile(source, file)) {
                throw CommandFailure.usage("'" + name + "' is a source of this shader, and will not be overwritten");
            }
        }
    }

    private void refuseTwice(String name, Path target) {
        for (Staged earlier : staged) {
            if (earlier.target
                    .toAbsolutePath()
                    .normalize()
                    .equals(target.toAbsolutePath().normalize())) {
                throw CommandFailure.usage("two outputs are both named '" + name + "'");
            }
        }
    }

    /**
     * For a name that leads to no file. Renaming it to itself changes nothing, and succeeds only if it is a link. Java 17's
     * {@link Files#isSymbolicLink} would throw and catch two exceptions, which takes a twentieth of a typical job.
     */
    private static boolean isLinkToNothing(Path absent) {
        return absent.toFile().renameTo(absent.toFile());
    }

    /** A link stays a link, even to a file that is not there yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int i = 0; i < MAX_LINKS && Files.isSymbolicLink(target); i++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    public void commit() {
        for (; !staged.isEmpty(); staged.removeFirst()) {
            Staged file = staged.getFirst();
            try {
                Files.move(file.temporary, file.target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                throw CommandFailure.cannot("write", file.name, e);
            }
        }
    }

    /** Removes what was not committed. */
    @Override
    public void close() {
        for (Staged file : staged) {
            try {
                Files.deleteIfExists(file.temporary);
            } catch (IOException e) {
                throw CommandFailure.cannot("remove", file.temporary, e);
            }
        }
    }
}
