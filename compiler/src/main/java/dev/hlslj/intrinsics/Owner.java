package dev.hlslj.intrinsics;

import dev.hlslj.types.ObjectKind;

/** The sets of objects that have a method in common. */
enum Owner {
    FILTERED(Route.TEXTURE),
    GATHERED(Route.TEXTURE),
    MIPMAPPED(Route.TEXTURE),
    MULTISAMPLED(Route.TEXTURE),
    /** Writable textures and typed buffers. */
    ONE_LEVEL(Route.TEXTURE),
    INDEXED(Route.TEXTURE),
    SUBPASS(Route.TEXTURE),
    SUBPASS_MS(Route.TEXTURE),
    /** The structured buffers that can be indexed. */
    STRUCTURED(Route.BUFFER),
    ANY_STRUCTURED(Route.BUFFER),
    COUNTED(Route.BUFFER),
    APPENDED(Route.BUFFER),
    CONSUMED(Route.BUFFER),
    RAW(Route.BUFFER),
    WRITABLE_RAW(Route.BUFFER),
    /** A writable raw buffer, as words for atomics. */
    WORDS(Route.ATOMIC),
    STREAM(Route.STAGE),
    POINTER(Route.BUFFER),
    QUERY(Route.QUERY),
    CANDIDATE(Route.CANDIDATE),
    COMMITTED(Route.COMMITTED);

    final Route route;

    Owner(Route route) {
        this.route = route;
    }

    boolean includes(ObjectKind kind) {
        ObjectKind.Dimension dimension = kind.dimension;
        boolean cube = dimension == ObjectKind.Dimension.CUBE;
        boolean subpass = dimension == ObjectKind.Dimension.SUBPASS;

        return switch (this) {
            case FILTERED, MIPMAPPED -> Texels.hasLevels(kind);
            case GATHERED -> Texels.hasLevels(kind) && (cube || dimension == ObjectKind.Dimension.D2);
            case MULTISAMPLED -> kind.multisampled && !subpass;
            case ONE_LEVEL -> kind.isImage() && !subpass && !kind.multisampled && !Texels.hasLevels(kind);
            case INDEXED -> kind.isImage() && !subpass && !cube;
            case SUBPASS -> kind == ObjectKind.SUBPASS_INPUT;
            case SUBPASS_MS -> kind == ObjectKind.SUBPASS_INPUT_MS;
            case STRUCTURED -> kind.family == ObjectKind.Family.STRUCTURED && !kind.isQueue();
            case ANY_STRUCTURED -> kind.family == ObjectKind.Family.STRUCTURED;
            case COUNTED -> kind.mayCount() && !kind.isQueue();
            case APPENDED -> kind == ObjectKind.APPEND_STRUCTURED_BUFFER;
            case CONSUMED -> kind == ObjectKind.CONSUME_STRUCTURED_BUFFER;
            case RAW -> kind.family == ObjectKind.Family.RAW;
            case WRITABLE_RAW, WORDS -> kind.family == ObjectKind.Family.RAW && kind.writable;
            case STREAM -> kind.family == ObjectKind.Family.STREAM;
            case POINTER -> kind == ObjectKind.BUFFER_POINTER;
            case QUERY, CANDIDATE, COMMITTED -> kind == ObjectKind.RAY_QUERY;
        };
    }
}
