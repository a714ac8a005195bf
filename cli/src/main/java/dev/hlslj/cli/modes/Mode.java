package dev.hlslj.cli.modes;

import dev.hlslj.cli.console.Console;
import dev.hlslj.cli.flags.Arguments;
import dev.hlslj.cli.flags.FlagTable;
import dev.hlslj.cli.plan.Plan;

/** One way to spell a compiling command line: hlslj's own, or that of a compiler which it stands in for. */
interface Mode {
    FlagTable flags();

    Plan plan(Arguments arguments, Console console);
}
