package dev.hlslj.check;

/** What is known while one function's body is checked. */
final class Body {
    final Callable callable;
    final Assignments assignments = new Assignments();

    /** How many loops, and how many switches, are around the current statement. */
    int loops;

    int switches;

    /** Whether a statement was wrong, so that what it assigns or returns is unknown. */
    boolean hasInvalid;

    Body(Callable callable) {
        this.callable = callable;
    }

    void enterLoop() {
        loops++;
        assignments.enterLoop();
    }

    void leaveLoop() {
        loops--;
        assignments.leaveLoop();
    }
}
