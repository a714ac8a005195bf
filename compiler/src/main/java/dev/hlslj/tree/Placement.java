package dev.hlslj.tree;

import dev.hlslj.types.BufferLayout;
import org.jspecify.annotations.Nullable;

/** How a stage variable or a resource appears to the host. A number that does not apply is {@link #NONE}. */
public final class Placement {
    public static final int NONE = -1;

    /** A SPIR-V {@code BuiltIn}. */
    public int builtIn = NONE;

    public int location = NONE;

    /** The index of a dual-source blend output. */
    public int index = NONE;

    public boolean flat;
    public boolean noPerspective;
    public boolean centroid;
    public boolean sample;
    public boolean patch;
    public boolean perPrimitive;
    public boolean perVertex;
    public boolean invariant;

    /** The geometry stream that an output belongs to, where there are several. */
    public int stream = NONE;

    /** The semantic, for reflection; or empty. */
    public String semantic = "";

    public int binding = NONE;
    public int set = NONE;

    /** The binding that the source states, before shifts and automatic numbering. */
    public int declaredBinding = NONE;

    /** The set that the source states. */
    public int declaredSet = NONE;

    /** Whether code that can run mentions the variable. */
    public boolean used;

    /** Whether a texture is declared as a depth image. */
    public boolean depth;

    /**
     * Whether a texture or a sampler is a half of a combined descriptor. The texture is declared as the whole.
     */
    public boolean combined;

    public int attachmentIndex = NONE;

    /** A SPIR-V {@code ImageFormat}, where it is not the one that the image's type implies. */
    public int imageFormat = NONE;

    /** How a buffer is packed, where it is not the way of its kind. */
    public BufferLayout.@Nullable Rule layout;

    /** For a buffer whose members are named on their own, such as a {@code cbuffer}: its number among those. */
    public int anonymousIndex = NONE;

    /** The variable that holds a structured buffer's counter, or an array of them for an array of buffers. */
    public @Nullable Variable counter;
}
