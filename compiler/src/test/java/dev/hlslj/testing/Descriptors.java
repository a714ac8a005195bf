package dev.hlslj.testing;

import static dev.hlslj.testing.Device.check;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_STORAGE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_1D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_1D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCreateBufferView;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroyBufferView;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.hlslj.reflect.ConstantBlock;
import dev.hlslj.reflect.ImageShape;
import dev.hlslj.reflect.Reflection;
import dev.hlslj.reflect.ResourceBinding;
import dev.hlslj.reflect.ScalarType;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferViewCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkSamplerCreateInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;
import org.lwjgl.vulkan.VkWriteDescriptorSetAccelerationStructureKHR;

/** Binds data to the resources that some modules use, and to their push constants, by name. */
final class Descriptors {
    private static final int PUSH_CONSTANT_BYTES = 128;

    private final Submission run;
    private final MemoryStack stack;
    private final Map<String, Data> data;

    /** Each set's resources by binding. Several stages may declare the same one. */
    private final List<Map<Integer, ResourceBinding>> sets = new ArrayList<>();

    private Descriptors(Submission run, Map<String, Data> data) {
        this.run = run;
        this.stack = run.stack;
        this.data = data;
    }

    /** Binds everything, and returns the pipeline's layout. */
    static long bind(Submission run, int bindPoint, List<Reflection> modules, Map<String, Data> data) {
        Descriptors descriptors = new Descriptors(run, data);
        modules.forEach(module -> module.resources().stream()
                .filter(resource -> !resource.stages().isEmpty())
                .forEach(descriptors::add));
        long layout = descriptors.bind(bindPoint);
        for (Reflection module : modules) {
            for (ConstantBlock block : module.blocks()) {
                vkCmdPushConstants(run.commands, layout, VK_SHADER_STAGE_ALL, 0, descriptors.pushConstants(block));
            }
        }
        return layout;
    }

    /** What the test gives for a block, or else the device address of the buffer that it calls {@code memory}. */
    private ByteBuffer pushConstants(ConstantBlock block) {
        if (data.containsKey(block.name()) || !data.containsKey("memory")) {
            return stack.bytes(data(block.name()).bytes());
        }
        return stack.malloc(Long.BYTES)
                .putLong(0, run.buffer(data("memory").bytes()).address());
    }

    private void add(ResourceBinding resource) {
        while (sets.size() <= resource.set()) {
            sets.add(new TreeMap<>());
        }
        ResourceBinding other = sets.get(resource.set()).put(resource.binding(), resource);
        if (other != null && !other.name().equals(resource.name())) {
            throw new IllegalArgumentException(other.name() + " and " + resource.name() + " have the same binding");
        }
    }

    private Data data(String name) {
        return Objects.requireNonNull(data.get(name), () -> "the test gives no data for " + name);
    }

    /** The names of a resource's elements: {@code textures[0]} and so on, as far as they are given. */
    private List<String> elements(ResourceBinding resource) {
        if (resource.count() == 1 && !data.containsKey(resource.name() + "[0]")) {
            return List.of(resource.name());
        }
        List<String> names = new ArrayList<>();
        while (names.size() < Math.max(1, resource.count())
                || (resource.count() == 0 && data.containsKey(resource.name() + "[" + names.size() + "]"))) {
            names.add(resource.name() + "[" + names.size() + "]");
        }
        return names;
    }

    private long bind(int bindPoint) {
        LongBuffer layouts = stack.mallocLong(sets.size());
        sets.forEach(set -> layouts.put(setLayout(set.values())));
        layouts.flip();
        VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                .sType$Default()
                .pSetLayouts(layouts)
                .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                        .stageFlags(VK_SHADER_STAGE_ALL)
                        .size(PUSH_CONSTANT_BYTES));
        long layout = run.create(
                out -> vkCreatePipelineLayout(run.vk, info, null, out),
                handle -> vkDestroyPipelineLayout(run.vk, handle, null));
        if (!sets.isEmpty()) {
            LongBuffer handles = stack.mallocLong(sets.size());
            check(vkAllocateDescriptorSets(
                    run.vk,
                    VkDescriptorSetAllocateInfo.calloc(stack)
                            .sType$Default()
                            .descriptorPool(pool())
                            .pSetLayouts(layouts),
                    handles));
            for (ResourceBinding resource : resources()) {
                List<String> names = elements(resource);
                for (int i = 0; i < names.size(); i++) {
                    write(handles.get(resource.set()), resource, i, names.get(i));
                }
            }
            vkCmdBindDescriptorSets(run.commands, bindPoint, layout, 0, handles, null);
        }
        return layout;
    }

    private List<ResourceBinding> resources() {
        return sets.stream().flatMap(set -> set.values().stream()).toList();
    }

    private long setLayout(Collection<ResourceBinding> resources) {
        VkDescriptorSetLayoutBinding.Buffer bindings = VkDescriptorSetLayoutBinding.calloc(resources.size(), stack);
        for (ResourceBinding resource : resources) {
            bindings.get()
                    .binding(resource.binding())
                    .descriptorType(resource.descriptorType().vulkanValue())
                    .descriptorCount(elements(resource).size())
                    .stageFlags(VK_SHADER_STAGE_ALL);
        }
        VkDescriptorSetLayoutCreateInfo info =
                VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings.flip());
        return run.create(
                out -> vkCreateDescriptorSetLayout(run.vk, info, null, out),
                handle -> vkDestroyDescriptorSetLayout(run.vk, handle, null));
    }

    private long pool() {
        VkDescriptorPoolSize.Buffer sizes =
                VkDescriptorPoolSize.calloc(resources().size(), stack);
        resources()
                .forEach(resource -> sizes.get()
                        .set(
                                resource.descriptorType().vulkanValue(),
                                elements(resource).size()));
        VkDescriptorPoolCreateInfo info = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(sets.size())
                .pPoolSizes(sizes.flip());
        return run.create(
                out -> vkCreateDescriptorPool(run.vk, info, null, out),
                handle -> vkDestroyDescriptorPool(run.vk, handle, null));
    }

    private void write(long set, ResourceBinding resource, int element, String name) {
        VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(set)
                .dstBinding(resource.binding())
                .dstArrayElement(element)
                .descriptorCount(1)
                .descriptorType(resource.descriptorType().vulkanValue());
        VkDescriptorImageInfo.Buffer image =
                VkDescriptorImageInfo.calloc(1, stack).imageLayout(VK_IMAGE_LAYOUT_GENERAL);
        switch (resource.descriptorType()) {
            case UNIFORM_BUFFER, STORAGE_BUFFER ->
                write.pBufferInfo(VkDescriptorBufferInfo.calloc(1, stack)
                        .buffer(run.buffer(data(name).bytes()).handle())
                        .range(VK_WHOLE_SIZE));
            case UNIFORM_TEXEL_BUFFER, STORAGE_TEXEL_BUFFER ->
                write.pTexelBufferView(stack.longs(texelView(resource, name)));
            case SAMPLER -> write.pImageInfo(image.sampler(sampler()));
            case SAMPLED_IMAGE, COMBINED_IMAGE_SAMPLER ->
                write.pImageInfo(
                        image.sampler(sampler()).imageView(imageView(resource, name, VK_IMAGE_USAGE_SAMPLED_BIT)));
            case STORAGE_IMAGE ->
                write.pImageInfo(image.imageView(imageView(resource, name, VK_IMAGE_USAGE_STORAGE_BIT)));
            case ACCELERATION_STRUCTURE ->
                write.pNext(VkWriteDescriptorSetAccelerationStructureKHR.calloc(stack)
                        .sType$Default()
                        .pAccelerationStructures(stack.longs(RayTracing.scene(run, data(name)))));
            case INPUT_ATTACHMENT ->
                throw new IllegalArgumentException("tests cannot bind the input attachment " + name);
        }
        vkUpdateDescriptorSets(run.vk, write, null);
    }

    /** Every sampler takes the nearest texel, and repeats. */
    private long sampler() {
        return run.create(
                out -> vkCreateSampler(run.vk, VkSamplerCreateInfo.calloc(stack).sType$Default(), null, out),
                handle -> vkDestroySampler(run.vk, handle, null));
    }

    private long texelView(ResourceBinding resource, String name) {
        VkBufferViewCreateInfo info = VkBufferViewCreateInfo.calloc(stack)
                .sType$Default()
                .buffer(run.buffer(data(name).bytes()).handle())
                .format(format(resource.image().orElseThrow()))
                .range(VK_WHOLE_SIZE);
        return run.create(
                out -> vkCreateBufferView(run.vk, info, null, out),
                handle -> vkDestroyBufferView(run.vk, handle, null));
    }

    private long imageView(ResourceBinding resource, String name, int usage) {
        ImageShape shape = resource.image().orElseThrow();
        Data texels = data(name);
        int size = texels.width() * texels.height() * texels.depth() * channels(shape) * 4;
        if (texels.bytes().length != size) {
            throw new IllegalArgumentException(name + " needs " + size + " bytes, and has " + texels.bytes().length);
        }
        int type = switch (shape.dimension()) {
            case "1D" -> shape.arrayed() ? VK_IMAGE_VIEW_TYPE_1D_ARRAY : VK_IMAGE_VIEW_TYPE_1D;
            case "2D" -> shape.arrayed() ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
            case "Cube" -> shape.arrayed() ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE;
            default -> VK_IMAGE_VIEW_TYPE_3D;
        };
        return run.image(texels, type, format(shape), usage);
    }

    private static int channels(ImageShape shape) {
        return switch (shape.format().replaceFirst("(f|i|ui)$", "")) {
            case "R32" -> 1;
            case "Rg32" -> 2;
            case "Rgba32", "Unknown" -> 4;
            default -> throw new IllegalArgumentException("tests cannot bind an image of format " + shape.format());
        };
    }

    /** The formats of 32-bit channels are numbered by channel count, and within that as unsigned, signed and float. */
    private static int format(ImageShape shape) {
        return VK_FORMAT_R32_UINT
                + (channels(shape) - 1) * 3
                + List.of(ScalarType.UINT, ScalarType.INT, ScalarType.FLOAT).indexOf(shape.texel());
    }
}
