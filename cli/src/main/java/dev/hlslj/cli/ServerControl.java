package dev.hlslj.cli;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** {@code hlslj server}. */
final class ServerControl {
    private static final String USAGE =
            "Usage: hlslj server status|stop\n\nWith HLSLJ_SERVER=1, the launcher starts a resident compiler and hands it each job.\n";

    private ServerControl() {}

    static int run(List<String> words, Console console) {
        String action = String.join(" ", words);
        if (action.equals("--help") || action.equals("-h")) {
            console.print(USAGE);
            return ExitStatus.OK;
        }
        if (!action.equals("status") && !action.equals("stop")) {
            throw CommandFailure.usage("'server' takes 'status' or 'stop'");
        }
        String folder = System.getProperty("hlslj.server");
        if (folder == null) {
            throw CommandFailure.usage("only bin/hlslj has a server");
        }
        try {
            console.print(control(Path.of(folder), action.equals("stop")) + "\n");
        } catch (IOException e) {
            throw CommandFailure.cannot("reach", folder, e);
        }
        return ExitStatus.OK;
    }

    /** A server holds its folder's lock for as long as it lives, which a process id cannot tell. */
    private static String control(Path folder, boolean stop) throws IOException {
        try (FileChannel lock = FileChannel.open(folder.resolve(Server.LOCK), StandardOpenOption.WRITE)) {
            if (lock.tryLock() != null) {
                return "not running";
            }
            if (!stop) {
                return "running as process "
                        + Files.readString(folder.resolve(Server.PID)).strip();
            }
            try (FileChannel requests = FileChannel.open(
                    folder.resolve(Server.REQUESTS), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                requests.write(StandardCharsets.UTF_8.encode(Server.STOP + "\n"));
                lock.lock();
            }
            return "stopped";
        } catch (NoSuchFileException e) {
            return "not running";
        }
    }
}
