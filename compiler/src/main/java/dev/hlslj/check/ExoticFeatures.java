package dev.hlslj.check;

import org.jspecify.annotations.Nullable;

/** The parts of DXC's language that hlslj lacks, by the names and attributes that give them away. */
final class ExoticFeatures {
    private static final String INLINE_SPIRV = "inline SPIR-V";
    private static final String MATRICES = "cooperative matrices";
    private static final String REORDERING = "shader execution reordering";
    static final String WORK_GRAPHS = "work graphs";

    /** A prefix in lower case, and its feature. */
    private static final String[][] PREFIXES = {
        {"vk::ext_", INLINE_SPIRV},
        {"vk::spirv", INLINE_SPIRV},
        {"vk::spvexecutionmode", INLINE_SPIRV},
        {"vk::integral_constant", INLINE_SPIRV},
        {"vk::literal", INLINE_SPIRV},
        {"vk::khr::cooperativematrix", MATRICES},
        {"wavematrix", MATRICES},
        {"dx::linalg", MATRICES},
        {"dx::hitobject", REORDERING},
        {"dx::maybereorderthread", REORDERING},
        {"feedbacktexture", "sampler feedback"},
        {"nodelaunch", WORK_GRAPHS},
        {"nodedispatchgrid", WORK_GRAPHS},
        {"nodemaxdispatchgrid", WORK_GRAPHS},
        {"nodeisprogramentry", WORK_GRAPHS},
        {"nodeoutput", WORK_GRAPHS},
        {"nodeid", WORK_GRAPHS},
        {"nodearraysize", WORK_GRAPHS},
        {"maxrecords", WORK_GRAPHS},
        {"emptynode", WORK_GRAPHS},
        {"dispatchnodeinputrecord", WORK_GRAPHS},
        {"rwdispatchnodeinputrecord", WORK_GRAPHS},
        {"threadnode", WORK_GRAPHS},
        {"rwthreadnode", WORK_GRAPHS},
        {"groupnode", WORK_GRAPHS},
        {"rwgroupnode", WORK_GRAPHS},
    };

    private ExoticFeatures() {}

    static @Nullable String of(String name) {
        for (String[] row : PREFIXES) {
            if (name.regionMatches(true, 0, row[0], 0, row[0].length())) {
                return row[1];
            }
        }
        return name.equals("dx") ? REORDERING + " and " + MATRICES : null;
    }
}
