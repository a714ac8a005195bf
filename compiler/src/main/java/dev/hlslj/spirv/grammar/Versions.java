package dev.hlslj.spirv.grammar;

/** The versions of SPIR-V, as a module's header holds them. */
public final class Versions {
    public static final int V1_0 = 0x10000;
    public static final int V1_1 = 0x10100;
    public static final int V1_3 = 0x10300;
    public static final int V1_4 = 0x10400;
    public static final int V1_5 = 0x10500;
    public static final int V1_6 = 0x10600;

    /** Stands for the version that took in an extension, where none has. */
    public static final int NEVER = Integer.MAX_VALUE;

    private Versions() {}
}
