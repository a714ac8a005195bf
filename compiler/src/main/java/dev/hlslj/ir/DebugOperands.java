package dev.hlslj.ir;

/**
 * Where the instructions that describe a variable to a debugger have their operands.
 *
 * <p>A {@code DebugDeclare} names the variable's storage. If the passes promote that, they put an undefined value of its
 * type there instead, and write a {@code DebugValue} for each store.
 */
public final class DebugOperands {
    /** The {@code DebugLocalVariable}. */
    public static final int VARIABLE = 1;

    /** A declaration's storage, or the value that is stored. */
    public static final int SUBJECT = 2;

    /** The first index on the way to the part that is stored to. Unlike the specification's, these may vary. */
    public static final int PATH = 4;

    private DebugOperands() {}
}
