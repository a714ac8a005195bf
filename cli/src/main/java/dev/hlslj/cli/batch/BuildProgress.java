package dev.hlslj.cli.batch;

import dev.hlslj.cli.console.CommandFailure;
import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.console.ExitStatus;
import dev.hlslj.cli.console.Failures;
import dev.hlslj.diag.DiagnosticText;
import java.util.List;

/** Prints what a build's jobs say, each in one piece, above a progress bar if there is a terminal. */
final class BuildProgress {
    private static final int BAR_WIDTH = 30;
    private static final String ERASE_LINE = "\r\033[K";

    private final Console console;
    private final boolean showsBar;
    private final int total;
    private int done;
    private int upToDate;
    private int failed;
    private int status;

    BuildProgress(Console console, int total) {
        this.console = console;
        this.showsBar = console.standalone && Console.isTerminal();
        this.total = total;
    }

    synchronized void finished(BuildJob job, BuildJob.Result result, boolean skipped) {
        if (showsBar) {
            console.printError(ERASE_LINE);
        }
        int outcome = result.status();
        try {
            if (!result.out().isEmpty()) {
                console.print(result.out());
            }
        } catch (CommandFailure e) {
            outcome = Failures.explain(e, List.of(), console);
        }
        if (!result.err().isEmpty()) {
            console.printError(result.err());
        }
        if (outcome != ExitStatus.OK) {
            console.printError(DiagnosticText.printable(job.place + ": failed: " + String.join(" ", job.words)) + "\n");
            failed++;
        } else if (skipped) {
            upToDate++;
        }
        done++;
        // A wrong line in the list is wrong input to the build.
        status = Math.max(status, outcome == ExitStatus.BAD_USAGE ? ExitStatus.BAD_INPUT : outcome);
        if (showsBar && done < total) {
            int filled = (int) ((long) done * BAR_WIDTH / total);
            console.printError("[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total);
        }
    }

    /** Prints the totals, and returns the build's exit status. */
    synchronized int end() {
        console.printError("hlslj: " + (done - upToDate - failed) + " compiled, " + upToDate + " up to date, " + failed
                + " failed\n");
        return done < total ? ExitStatus.BUG : status;
    }
}
