package dev.hlslj.lower.resources;

import dev.hlslj.dialect.BindingSettings;
import dev.hlslj.types.ObjectKind;

/** What a kind of resource is to Direct3D's registers and to Vulkan's descriptors. */
public final class DescriptorKinds {
    private DescriptorKinds() {}

    /** The class of register that Direct3D gives this kind of resource. */
    static BindingSettings.Group registerClass(ObjectKind kind) {
        if (kind.family == ObjectKind.Family.SAMPLER) {
            return BindingSettings.Group.SAMPLER;
        }
        if (kind == ObjectKind.CONSTANT_BUFFER) {
            return BindingSettings.Group.CONSTANT_BUFFER;
        }
        return kind.writable ? BindingSettings.Group.UNORDERED_ACCESS : BindingSettings.Group.TEXTURE;
    }

    /** The group that its kind of Vulkan descriptor puts it in. */
    static BindingSettings.Group descriptorGroup(ObjectKind kind) {
        if (kind.isBuffer()) {
            return kind == ObjectKind.CONSTANT_BUFFER
                    ? BindingSettings.Group.CONSTANT_BUFFER
                    : BindingSettings.Group.STORAGE_BUFFER;
        }
        if (kind == ObjectKind.ACCELERATION_STRUCTURE) {
            return BindingSettings.Group.ACCELERATION_STRUCTURE;
        }
        if (kind.family == ObjectKind.Family.SAMPLED_IMAGE) {
            return BindingSettings.Group.COMBINED_SAMPLER;
        }
        return kind.writable ? BindingSettings.Group.IMAGE : registerClass(kind);
    }

    /** Whether one descriptor can serve both kinds: they are aliases, or a texture and its sampler. */
    public static boolean canShareBinding(ObjectKind first, ObjectKind second) {
        if (isSampledThrough(first, second) || isSampledThrough(second, first)) {
            return true;
        }
        return descriptorGroup(first) == descriptorGroup(second) && viewKind(first) == viewKind(second);
    }

    private static boolean isSampledThrough(ObjectKind image, ObjectKind sampler) {
        return sampler.family == ObjectKind.Family.SAMPLER && isSampledImage(image);
    }

    /** Whether a kind is an image that can share a descriptor with a sampler. */
    static boolean isSampledImage(ObjectKind kind) {
        return kind.isImage() && !kind.writable && viewKind(kind) == ObjectKind.Dimension.NONE;
    }

    /** Texel buffers and input attachments are descriptors of their own types. */
    private static ObjectKind.Dimension viewKind(ObjectKind kind) {
        boolean isApart =
                kind.dimension == ObjectKind.Dimension.BUFFER || kind.dimension == ObjectKind.Dimension.SUBPASS;
        return isApart ? kind.dimension : ObjectKind.Dimension.NONE;
    }
}
