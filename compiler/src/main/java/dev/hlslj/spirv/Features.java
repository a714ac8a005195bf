package dev.hlslj.spirv;

import dev.hlslj.diag.Problem;
import dev.hlslj.dialect.Job;
import dev.hlslj.spirv.grammar.Capability;
import dev.hlslj.spirv.grammar.Op;
import dev.hlslj.spirv.grammar.Versions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The capabilities and extensions that a module declares. Reports those that the job does not allow. */
final class Features {
    private final Job job;
    private final int version;
    private final List<String> extensions = new ArrayList<>();
    private int[] capabilities = new int[16];
    private int count;
    private boolean reportedOldTarget;

    /** The source that asks for whatever is needed next. */
    long span;

    Features(Job job) {
        this.job = job;
        this.version = job.settings.spirvVersion();
    }

    int version() {
        return version;
    }

    boolean has(int capability) {
        return Arrays.binarySearch(capabilities, 0, count, capability) >= 0;
    }

    void need(int capability) {
        int at = -1 - Arrays.binarySearch(capabilities, 0, count, capability);
        if (at < 0) {
            return;
        }
        if (count == capabilities.length) {
            capabilities = Arrays.copyOf(capabilities, count * 2);
        }
        System.arraycopy(capabilities, at, capabilities, at + 1, count++ - at);
        capabilities[at] = capability;
        needVersionOf(capability);
        needExtensionOf(capability);
    }

    /** Declares an extension, unless the module's version has taken it in. */
    void extension(String name, int coreSince) {
        int at = -1 - Collections.binarySearch(extensions, name);
        if (version >= coreSince || at < 0) {
            return;
        }
        extensions.add(at, name);
        if (!allows(name)) {
            job.diagnostics.report(Problem.EXTENSION_NOT_ALLOWED, span, name);
        }
    }

    void write(Words words) {
        for (int i = 0; i < count; i++) {
            words.instruction(Op.Capability, capabilities[i]);
        }
        for (String name : extensions) {
            int start = words.begin(Op.Extension);
            words.text(name);
            words.end(start);
        }
    }

    private boolean allows(String name) {
        List<String> allowed = job.settings.allowedExtensions;
        return allowed.isEmpty() || allowed.contains(name) || (name.startsWith("SPV_KHR_") && allowed.contains("KHR"));
    }

    private void needVersionOf(int capability) {
        if (capability >= Capability.GroupNonUniform && capability <= Capability.GroupNonUniformQuad) {
            needVersion(Versions.V1_3, "wave operations");
        } else if (capability == Capability.RayTracingKHR) {
            needVersion(Versions.V1_4, "ray-tracing shaders, which hlslj writes in the KHR form and not NVIDIA's,");
        } else if (capability == Capability.MeshShadingEXT) {
            needVersion(
                    Versions.V1_4,
                    "mesh and amplification shaders, which hlslj writes in the EXT form and not NVIDIA's,");
        } else if (capability == Capability.VulkanMemoryModel) {
            needVersion(Versions.V1_3, "modules with the Vulkan memory model");
        }
    }

    private void needVersion(int least, String what) {
        if (version < least && !reportedOldTarget) {
            reportedOldTarget = true;
            boolean older = least == Versions.V1_3;
            job.diagnostics.report(
                    Problem.TARGET_TOO_OLD, span, what, older ? "1.3" : "1.4", older ? "vulkan1.1" : "vulkan1.2");
        }
    }

    private void needExtensionOf(int capability) {
        switch (capability) {
            case Capability.DrawParameters -> extension("SPV_KHR_shader_draw_parameters", Versions.V1_3);
            case Capability.DeviceGroup -> extension("SPV_KHR_device_group", Versions.V1_3);
            case Capability.MultiView -> extension("SPV_KHR_multiview", Versions.V1_3);
            case Capability.StorageBuffer16BitAccess,
                    Capability.UniformAndStorageBuffer16BitAccess,
                    Capability.StoragePushConstant16,
                    Capability.StorageInputOutput16 -> extension("SPV_KHR_16bit_storage", Versions.V1_3);
            case Capability.DenormPreserve, Capability.DenormFlushToZero, Capability.SignedZeroInfNanPreserve ->
                extension("SPV_KHR_float_controls", Versions.V1_4);
            case Capability.ShaderNonUniform,
                    Capability.RuntimeDescriptorArray,
                    Capability.InputAttachmentArrayDynamicIndexing,
                    Capability.UniformTexelBufferArrayDynamicIndexing,
                    Capability.StorageTexelBufferArrayDynamicIndexing ->
                extension("SPV_EXT_descriptor_indexing", Versions.V1_5);
            case Capability.VulkanMemoryModel -> extension("SPV_KHR_vulkan_memory_model", Versions.V1_5);
            case Capability.PhysicalStorageBufferAddresses ->
                extension("SPV_KHR_physical_storage_buffer", Versions.V1_5);
            case Capability.DemoteToHelperInvocation -> extension("SPV_EXT_demote_to_helper_invocation", Versions.V1_6);
            case Capability.DotProduct -> extension("SPV_KHR_integer_dot_product", Versions.V1_6);
            case Capability.ComputeDerivativeGroupQuadsKHR, Capability.ComputeDerivativeGroupLinearKHR ->
                either("SPV_KHR_compute_shader_derivatives", "SPV_NV_compute_shader_derivatives");
            case Capability.FragmentBarycentricKHR ->
                either("SPV_KHR_fragment_shader_barycentric", "SPV_NV_fragment_shader_barycentric");
            default -> {
                String name = lastingExtension(capability);
                if (name != null) {
                    extension(name, Versions.NEVER);
                }
            }
        }
    }

    /** Declares one of two extensions that give the same capability. */
    private void either(String preferred, String other) {
        extension(!allows(preferred) && allows(other) ? other : preferred, Versions.NEVER);
    }

    /** The extension that gives a capability in every version, if one does. */
    private static @Nullable String lastingExtension(int capability) {
        return switch (capability) {
            case Capability.FragmentShadingRateKHR -> "SPV_KHR_fragment_shading_rate";
            case Capability.SampleMaskPostDepthCoverage -> "SPV_KHR_post_depth_coverage";
            case Capability.RayQueryKHR -> "SPV_KHR_ray_query";
            case Capability.RayTracingKHR -> "SPV_KHR_ray_tracing";

            case Capability.ShaderClockKHR -> "SPV_KHR_shader_clock";
            case Capability.QuadControlKHR -> "SPV_KHR_quad_control";
            case Capability.StencilExportEXT -> "SPV_EXT_shader_stencil_export";
            case Capability.Int64ImageEXT -> "SPV_EXT_shader_image_int64";
            case Capability.ShaderViewportIndexLayerEXT -> "SPV_EXT_shader_viewport_index_layer";
            case Capability.FragmentFullyCoveredEXT -> "SPV_EXT_fragment_fully_covered";

            case Capability.MeshShadingEXT -> "SPV_EXT_mesh_shader";
            case Capability.FragmentShaderSampleInterlockEXT,
                    Capability.FragmentShaderPixelInterlockEXT,
                    Capability.FragmentShaderShadingRateInterlockEXT -> "SPV_EXT_fragment_shader_interlock";
            case Capability.AtomicFloat32AddEXT, Capability.AtomicFloat64AddEXT -> "SPV_EXT_shader_atomic_float_add";
            case Capability.AtomicFloat16AddEXT -> "SPV_EXT_shader_atomic_float16_add";
            case Capability.AtomicFloat16MinMaxEXT,
                    Capability.AtomicFloat32MinMaxEXT,
                    Capability.AtomicFloat64MinMaxEXT -> "SPV_EXT_shader_atomic_float_min_max";
            case Capability.GroupNonUniformPartitionedEXT -> "SPV_NV_shader_subgroup_partitioned";
            case Capability.ShaderViewportMaskNV -> "SPV_NV_viewport_array2";
            default -> null;
        };
    }
}
