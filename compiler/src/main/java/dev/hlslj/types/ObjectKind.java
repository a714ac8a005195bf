package dev.hlslj.types;

/** The built-in object types, one row each. Flags: arrayed, multisampled, writable, rasterizer-ordered. */
public enum ObjectKind {
    TEXTURE_1D("Texture1D", Family.IMAGE, Dimension.D1, ""),
    TEXTURE_1D_ARRAY("Texture1DArray", Family.IMAGE, Dimension.D1, "a"),
    TEXTURE_2D("Texture2D", Family.IMAGE, Dimension.D2, ""),
    TEXTURE_2D_ARRAY("Texture2DArray", Family.IMAGE, Dimension.D2, "a"),
    TEXTURE_2D_MS("Texture2DMS", Family.IMAGE, Dimension.D2, "m"),
    TEXTURE_2D_MS_ARRAY("Texture2DMSArray", Family.IMAGE, Dimension.D2, "am"),
    TEXTURE_3D("Texture3D", Family.IMAGE, Dimension.D3, ""),
    TEXTURE_CUBE("TextureCube", Family.IMAGE, Dimension.CUBE, ""),
    TEXTURE_CUBE_ARRAY("TextureCubeArray", Family.IMAGE, Dimension.CUBE, "a"),
    BUFFER("Buffer", Family.IMAGE, Dimension.BUFFER, ""),
    RW_TEXTURE_1D("RWTexture1D", Family.IMAGE, Dimension.D1, "w"),
    RW_TEXTURE_1D_ARRAY("RWTexture1DArray", Family.IMAGE, Dimension.D1, "aw"),
    RW_TEXTURE_2D("RWTexture2D", Family.IMAGE, Dimension.D2, "w"),
    RW_TEXTURE_2D_ARRAY("RWTexture2DArray", Family.IMAGE, Dimension.D2, "aw"),
    RW_TEXTURE_2D_MS("RWTexture2DMS", Family.IMAGE, Dimension.D2, "mw"),
    RW_TEXTURE_2D_MS_ARRAY("RWTexture2DMSArray", Family.IMAGE, Dimension.D2, "amw"),
    RW_TEXTURE_3D("RWTexture3D", Family.IMAGE, Dimension.D3, "w"),
    RW_BUFFER("RWBuffer", Family.IMAGE, Dimension.BUFFER, "w"),
    ORDERED_TEXTURE_1D("RasterizerOrderedTexture1D", Family.IMAGE, Dimension.D1, "wo"),
    ORDERED_TEXTURE_1D_ARRAY("RasterizerOrderedTexture1DArray", Family.IMAGE, Dimension.D1, "awo"),
    ORDERED_TEXTURE_2D("RasterizerOrderedTexture2D", Family.IMAGE, Dimension.D2, "wo"),
    ORDERED_TEXTURE_2D_ARRAY("RasterizerOrderedTexture2DArray", Family.IMAGE, Dimension.D2, "awo"),
    ORDERED_TEXTURE_3D("RasterizerOrderedTexture3D", Family.IMAGE, Dimension.D3, "wo"),
    ORDERED_BUFFER("RasterizerOrderedBuffer", Family.IMAGE, Dimension.BUFFER, "wo"),
    SUBPASS_INPUT("SubpassInput", Family.IMAGE, Dimension.SUBPASS, ""),
    SUBPASS_INPUT_MS("SubpassInputMS", Family.IMAGE, Dimension.SUBPASS, "m"),
    // Direct3D 9's sampler1D, sampler2D, sampler3D and samplerCUBE name these too.
    SAMPLED_TEXTURE_1D("vk::SampledTexture1D", Family.SAMPLED_IMAGE, Dimension.D1, ""),
    SAMPLED_TEXTURE_1D_ARRAY("vk::SampledTexture1DArray", Family.SAMPLED_IMAGE, Dimension.D1, "a"),
    SAMPLED_TEXTURE_2D("vk::SampledTexture2D", Family.SAMPLED_IMAGE, Dimension.D2, ""),
    SAMPLED_TEXTURE_2D_ARRAY("vk::SampledTexture2DArray", Family.SAMPLED_IMAGE, Dimension.D2, "a"),
    SAMPLED_TEXTURE_2D_MS("vk::SampledTexture2DMS", Family.SAMPLED_IMAGE, Dimension.D2, "m"),
    SAMPLED_TEXTURE_2D_MS_ARRAY("vk::SampledTexture2DMSArray", Family.SAMPLED_IMAGE, Dimension.D2, "am"),
    SAMPLED_TEXTURE_3D("vk::SampledTexture3D", Family.SAMPLED_IMAGE, Dimension.D3, ""),
    SAMPLED_TEXTURE_CUBE("vk::SampledTextureCUBE", Family.SAMPLED_IMAGE, Dimension.CUBE, ""),
    SAMPLED_TEXTURE_CUBE_ARRAY("vk::SampledTextureCUBEArray", Family.SAMPLED_IMAGE, Dimension.CUBE, "a"),
    SAMPLER_STATE("SamplerState", Family.SAMPLER, Dimension.NONE, ""),
    SAMPLER_COMPARISON_STATE("SamplerComparisonState", Family.SAMPLER, Dimension.NONE, ""),
    CONSTANT_BUFFER("ConstantBuffer", Family.BLOCK, Dimension.NONE, ""),
    TEXTURE_BUFFER("TextureBuffer", Family.BLOCK, Dimension.NONE, ""),
    STRUCTURED_BUFFER("StructuredBuffer", Family.STRUCTURED, Dimension.NONE, ""),
    RW_STRUCTURED_BUFFER("RWStructuredBuffer", Family.STRUCTURED, Dimension.NONE, "w"),
    APPEND_STRUCTURED_BUFFER("AppendStructuredBuffer", Family.STRUCTURED, Dimension.NONE, "w"),
    CONSUME_STRUCTURED_BUFFER("ConsumeStructuredBuffer", Family.STRUCTURED, Dimension.NONE, "w"),
    ORDERED_STRUCTURED_BUFFER("RasterizerOrderedStructuredBuffer", Family.STRUCTURED, Dimension.NONE, "wo"),
    BYTE_ADDRESS_BUFFER("ByteAddressBuffer", Family.RAW, Dimension.NONE, ""),
    RW_BYTE_ADDRESS_BUFFER("RWByteAddressBuffer", Family.RAW, Dimension.NONE, "w"),
    ORDERED_BYTE_ADDRESS_BUFFER("RasterizerOrderedByteAddressBuffer", Family.RAW, Dimension.NONE, "wo"),
    /** The counter of a structured buffer: a block of one integer. Only lowering makes it. */
    COUNTER("counter", Family.BLOCK, Dimension.NONE, "w"),
    POINT_STREAM("PointStream", Family.STREAM, Dimension.NONE, ""),
    LINE_STREAM("LineStream", Family.STREAM, Dimension.NONE, ""),
    TRIANGLE_STREAM("TriangleStream", Family.STREAM, Dimension.NONE, ""),
    INPUT_PATCH("InputPatch", Family.PATCH, Dimension.NONE, ""),
    OUTPUT_PATCH("OutputPatch", Family.PATCH, Dimension.NONE, ""),
    ACCELERATION_STRUCTURE("RaytracingAccelerationStructure", Family.ACCELERATION_STRUCTURE, Dimension.NONE, ""),
    RAY_QUERY("RayQuery", Family.RAY_QUERY, Dimension.NONE, ""),
    BUFFER_POINTER("vk::BufferPointer", Family.POINTER, Dimension.NONE, "");

    /** What an object is in SPIR-V. */
    public enum Family {
        IMAGE,
        SAMPLED_IMAGE,
        SAMPLER,
        /** A buffer that holds one struct. */
        BLOCK,
        /** A buffer that holds an array of its element type. */
        STRUCTURED,
        /** A buffer that holds an array of words. */
        RAW,
        /** Stored as one value of its element type, which nothing reads. */
        STREAM,
        /** Stored as an array of its element type. */
        PATCH,
        ACCELERATION_STRUCTURE,
        RAY_QUERY,
        POINTER
    }

    /** The shape of an image. */
    public enum Dimension {
        NONE(0),
        D1(1),
        D2(2),
        D3(3),
        CUBE(3),
        BUFFER(1),
        SUBPASS(2);

        /** How many coordinates address a texel, less the array layer. */
        public final int coordinates;

        Dimension(int coordinates) {
            this.coordinates = coordinates;
        }
    }

    public final String spelling;
    public final Family family;
    public final Dimension dimension;
    public final boolean arrayed;
    public final boolean multisampled;
    public final boolean writable;
    public final boolean rasterizerOrdered;

    ObjectKind(String spelling, Family family, Dimension dimension, String flags) {
        this.spelling = spelling;
        this.family = family;
        this.dimension = dimension;
        this.arrayed = flags.contains("a");
        this.multisampled = flags.contains("m");
        this.writable = flags.contains("w");
        this.rasterizerOrdered = flags.contains("o");
    }

    /** Whether the object is memory that a module reaches through a pointer. */
    public boolean isBuffer() {
        return family == Family.BLOCK || family == Family.STRUCTURED || family == Family.RAW;
    }

    public boolean isImage() {
        return family == Family.IMAGE || family == Family.SAMPLED_IMAGE;
    }

    /** Whether the host binds the object through a descriptor. */
    public boolean isResource() {
        return isBuffer() || isImage() || family == Family.SAMPLER || family == Family.ACCELERATION_STRUCTURE;
    }

    /** Whether this is a structured buffer that is only appended to or consumed from, and so has no subscript. */
    public boolean isQueue() {
        return this == APPEND_STRUCTURED_BUFFER || this == CONSUME_STRUCTURED_BUFFER;
    }

    /** Whether a structured buffer of this kind may have a counter. */
    public boolean mayCount() {
        return family == Family.STRUCTURED && writable;
    }
}
