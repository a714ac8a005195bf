package dev.hlslj.cli.console;

import java.util.Objects;

/** hlslj's version, which the build puts in the jar's manifest. */
public final class Version {
    public static final String NUMBER =
            Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unreleased");

    private Version() {}

    public static String line() {
        return "hlslj " + NUMBER + "\n";
    }
}
