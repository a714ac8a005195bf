package dev.hlslj.cli.console;

import dev.hlslj.pipeline.Input;
import dev.hlslj.source.SourceText;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The surroundings of one command: its folder and its streams. */
public final class Console {
    public final Path folder;

    /** Whether standard error shows colour. */
    public final boolean colour;

    /** Whether the streams are the process's own, and not those of a job in the worker, the server or a build. */
    public final boolean standalone;

    /** The lists and response files that the command has asked for; null for one that could not be read. */
    public final Map<Path, @Nullable String> textsRead = new LinkedHashMap<>(2);

    /** Whether the job was refused something that only a process of its own can do. */
    public boolean neededOwnStreams;

    private final OutputStream out;
    private final OutputStream err;

    private Console(Path folder, OutputStream out, OutputStream err, boolean colour, boolean standalone) {
        this.folder = folder;
        this.out = out;
        this.err = err;
        this.colour = colour;
        this.standalone = standalone;
    }

    public static Console ofProcess(Path folder) {
        String noColour = System.getenv("NO_COLOR");
        boolean colour = isTerminal() && (noColour == null || noColour.isEmpty());
        return new Console(
                folder,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                colour,
                true);
    }

    public static Console capturing(Path folder, ByteArrayOutputStream out, ByteArrayOutputStream err, boolean colour) {
        return new Console(folder, out, err, colour, false);
    }

    /** Java cannot ask whether standard error is a terminal, so the launcher does. */
    public static boolean isTerminal() {
        return Boolean.getBoolean("hlslj.terminal");
    }

    public Path resolve(String file) {
        try {
            return requireReachable(file, folder.resolve(file));
        } catch (InvalidPathException e) {
            throw CommandFailure.input(
                    "cannot open '" + file + "': " + e.getReason() + "; a name that is not ASCII needs a UTF-8 locale");
        }
    }

    /** Whether a path means another file in each process, as /dev/stdout does. */
    static boolean isStreamOfProcess(Path file) {
        String name = file.toString();
        return name.startsWith("/dev/std")
                || name.startsWith("/dev/fd/")
                || name.equals("/dev/tty")
                || name.startsWith("/proc/self/fd/");
    }

    /** The worker's streams carry its protocol, and the server's lead nowhere. */
    Path requireReachable(String name, Path file) {
        if (!standalone && isStreamOfProcess(file)) {
            throw lacksStreams("cannot use '" + name + "'");
        }
        return file;
    }

    /** The failure of a job that is not {@link #standalone}, and would have to be. */
    public CommandFailure lacksStreams(String what) {
        neededOwnStreams = true;
        return CommandFailure.usage("a job of the worker or of a build " + what + "; name a file");
    }

    /** A source file, or for a hyphen standard input. */
    public Input input(String file) {
        return file.equals("-") ? Input.ofBytes("<stdin>", readStandardInput()) : Input.ofFile(file, resolve(file));
    }

    public String readText(String file) {
        Path path = resolve(file);
        try {
            String text = readText(path);
            textsRead.put(path, text);
            return text;
        } catch (IOException e) {
            textsRead.put(path, null);
            throw CommandFailure.cannot("read", file, e);
        }
    }

    public static String readText(Path file) throws IOException {
        return SourceText.decode(Files.readAllBytes(file));
    }

    public byte[] readStandardInput() {
        if (!standalone) {
            throw lacksStreams("has no standard input");
        }
        try {
            return System.in.readAllBytes();
        } catch (IOException e) {
            throw CommandFailure.cannot("read", "standard input", e);
        }
    }

    public void print(String text) {
        print(text.getBytes(StandardCharsets.UTF_8));
    }

    public void print(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw CommandFailure.cannot("write", "standard output", e);
        }
    }

    public void printError(String text) {
        try {
            err.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            // There is nowhere left to say so, and the exit status still tells how the job went.
        }
    }
}
