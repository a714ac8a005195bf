package dev.hlslj.cli.console;

/** What the process, or a job of the worker, ends with. */
public final class ExitStatus {
    public static final int OK = 0;

    /** The shader is wrong, or a file cannot be read or written. */
    public static final int BAD_INPUT = 1;

    public static final int BAD_USAGE = 2;

    /** A bug in hlslj; {@code EX_SOFTWARE} of sysexits.h. */
    public static final int BUG = 70;

    private ExitStatus() {}
}
