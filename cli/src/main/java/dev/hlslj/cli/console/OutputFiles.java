package dev.hlslj.cli.console;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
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

    private final List<Path> sources;
    private final Deque<Staged> staged = new ArrayDeque<>(2);

    /** The sources are files that must not be replaced. */
    public OutputFiles(List<Path> sources) {
        this.sources = sources;
    }

    public static void write(Path file, byte[] content) {
        try (OutputFiles files = new OutputFiles(List.of())) {
            files.replace(file.toString(), file, content, false);
            files.commit();
        } catch (IOException e) {
            throw CommandFailure.cannot("write", file, e);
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
        return Console.isStreamOfProcess(file) || (Files.exists(file) && !Files.isRegularFile(file));
    }

    /** One name for a file, whatever links and dots lead to it. The file need not exist. */
    public static Path canonical(Path file) {
        try {
            return file.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw CommandFailure.cannot("open", file, e);
        }
    }

    public void stage(String name, byte[] content, Console console) {
        if (name.isEmpty() || name.endsWith("/")) {
            throw CommandFailure.usage("cannot write '" + name + "': it lacks the name of a file");
        }
        Path file = console.resolve(name);
        try {
            boolean exists = Files.exists(file);
            Path target = exists || isLinkToNothing(file) ? followLinks(file) : file;
            if (exists && (!Files.isRegularFile(file) || Console.isStreamOfProcess(target))) {
                console.requireReachable(name, target);
                Files.write(file, content, StandardOpenOption.APPEND);
                return;
            }
            if (exists) {
                refuseSource(name, target);
            }
            refuseTwice(name, target);
            replace(name, target, content, exists);
        } catch (IOException e) {
            throw CommandFailure.cannot("write", name, e);
        }
    }

    private void replace(String name, Path target, byte[] content, boolean keepsPermissions) throws IOException {
        Path temporary = target.resolveSibling(".hlslj-" + Long.toHexString(SERIAL.incrementAndGet()) + ".tmp");
        try (OutputStream out = Files.newOutputStream(temporary, StandardOpenOption.CREATE_NEW)) {
            staged.add(new Staged(name, temporary, target));
            if (keepsPermissions) {
                copyPermissions(target, temporary);
            }
            out.write(content);
        }
    }

    /** A private file stays private. Some mounts give all files one mode and refuse a change, so none is asked in vain. */
    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view != null) {
            Set<PosixFilePermission> wanted = Files.getPosixFilePermissions(from);
            if (!wanted.equals(view.readAttributes().permissions())) {
                view.setPermissions(wanted);
            }
        }
    }

    private void refuseSource(String name, Path file) throws IOException {
        for (Path source : sources) {
            try {
                if (Files.isSameFile(source, file)) {
                    throw CommandFailure.usage(
                            "'" + name + "' is a source of this shader, and will not be overwritten");
                }
            } catch (NoSuchFileException e) {
                // One of them was removed during the compile. Asking first would cost a system call for each source.
            }
        }
    }

    private void refuseTwice(String name, Path target) {
        for (Staged earlier : staged) {
            if (canonical(earlier.target).equals(canonical(target))) {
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
        for (int links = 0; !Console.isStreamOfProcess(target) && Files.isSymbolicLink(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its links lead in a circle");
            }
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
