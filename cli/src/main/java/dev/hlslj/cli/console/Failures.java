package dev.hlslj.cli.console;

import dev.hlslj.InternalCompilerException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;

/** Turns whatever ends a command early into a message and an exit status. */
public final class Failures {
    private static final int TRACED_FRAMES = 40;

    private Failures() {}

    /** The command's words choose the style of the message. */
    public static int explain(Throwable cause, List<String> words, Console console) {
        MessageStyle style = MessageStyle.of(words);
        if (cause instanceof CommandFailure failure) {
            console.printError(style.render(String.valueOf(failure.getMessage())));
            return failure.status;
        }
        if (cause instanceof CancellationException) {
            console.printError(style.render("the job was cancelled"));
            return ExitStatus.BAD_INPUT;
        }
        Throwable root = cause instanceof InternalCompilerException
                ? Objects.requireNonNullElse(cause.getCause(), cause)
                : cause;
        StackTraceElement[] trace = root.getStackTrace();
        console.printError(style.render("this is a bug in hlslj " + Version.NUMBER
                + "; please report it with the shader, the command line and this: " + root
                + (trace.length > 0 ? " in " + trace[0] : "")));
        if (System.getenv("HLSLJ_TRACE") != null) {
            for (StackTraceElement frame : Arrays.copyOf(trace, Math.min(trace.length, TRACED_FRAMES))) {
                console.printError("    at " + frame + "\n");
            }
        }
        return ExitStatus.BUG;
    }
}
