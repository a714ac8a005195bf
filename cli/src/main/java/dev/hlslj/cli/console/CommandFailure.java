package dev.hlslj.cli.console;

import dev.hlslj.diag.Suggestion;
import dev.hlslj.preprocess.SourceLoader;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Ends a command with a message that is about no place in a shader. */
public final class CommandFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int status;

    private CommandFailure(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    public static CommandFailure usage(String message) {
        return new CommandFailure(ExitStatus.BAD_USAGE, message);
    }

    public static CommandFailure input(String message) {
        return new CommandFailure(ExitStatus.BAD_INPUT, message);
    }

    public static CommandFailure unknownCommand(String command, List<String> known) {
        String closest = Suggestion.closest(command, known);
        String advice =
                closest != null ? "did you mean '" + closest + "'?" : "the commands are " + String.join(", ", known);
        return usage("unknown command '" + command + "'; " + advice);
    }

    /** Says, for example, "cannot write 'a.spv': No space left on device". */
    public static CommandFailure cannot(String verb, Object file, IOException cause) {
        String reason = cause instanceof FileSystemException named ? named.getReason() : null;
        if (cause instanceof NoSuchFileException && verb.equals("write")) {
            reason = "its folder does not exist";
        }
        return input("cannot " + verb + " '" + file + "': " + (reason != null ? reason : SourceLoader.reason(cause)));
    }
}
