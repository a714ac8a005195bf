package dev.hlslj.lower.stage;

import java.util.List;

/** How a parameter or a result of an entry point, or a part of one, maps to stage variables. */
sealed interface Port permits Port.Parts, Port.Absent, Leaf {
    /** An input that has no stage variable, and reads as zero. */
    record Absent() implements Port {}

    /** A struct or an array that was split: one port for each field or element. */
    record Parts(List<Port> parts) implements Port {}
}
