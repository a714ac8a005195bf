package dev.hlslj.testing;

import static dev.hlslj.testing.Device.check;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_READ_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_MEMORY_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_ACCESS_TRANSFER_WRITE_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_GENERAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_1D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_1D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_1D_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_3D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_HOST_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLE_COUNT_1_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_GEOMETRY_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK10.vkBindImageMemory;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPipelineBarrier;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateImage;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyBuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyImage;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkFreeMemory;
import static org.lwjgl.vulkan.VK10.vkGetBufferMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetImageMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK10.vkMapMemory;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
import static org.lwjgl.vulkan.VK12.VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT;
import static org.lwjgl.vulkan.VK12.vkGetBufferDeviceAddress;

import dev.hlslj.reflect.ShaderEntry;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.ToIntFunction;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.EXTMeshShader;
import org.lwjgl.vulkan.KHRRayTracingPipeline;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferDeviceAddressInfo;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkImageViewCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateFlagsInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** One command buffer, and the Vulkan objects that live as long as it does. */
final class Submission implements AutoCloseable {
    /** A buffer that the host can see. */
    record Buffer(long handle, ByteBuffer bytes, long address) {}

    private static final int EVERY_USE = VK_BUFFER_USAGE_TRANSFER_SRC_BIT
            | VK_BUFFER_USAGE_TRANSFER_DST_BIT
            | VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT
            | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

    final Device device = Device.get();
    final VkDevice vk = device.handle;
    final MemoryStack stack = MemoryStack.create(1 << 18).push();
    final VkCommandBuffer commands;

    private final Deque<Runnable> cleanups = new ArrayDeque<>();
    private final List<Runnable> lastCommands = new ArrayList<>();
    private final List<Runnable> readbacks = new ArrayList<>();

    Submission() {
        long pool = create(
                out -> vkCreateCommandPool(
                        vk,
                        VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(device.queueFamily),
                        null,
                        out),
                handle -> vkDestroyCommandPool(vk, handle, null));
        PointerBuffer pointer = stack.mallocPointer(1);
        check(vkAllocateCommandBuffers(
                vk,
                VkCommandBufferAllocateInfo.calloc(stack)
                        .sType$Default()
                        .commandPool(pool)
                        .commandBufferCount(1),
                pointer));
        commands = new VkCommandBuffer(pointer.get(0), vk);
        check(vkBeginCommandBuffer(
                commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
    }

    long create(ToIntFunction<LongBuffer> creation, LongConsumer destruction) {
        LongBuffer out = stack.mallocLong(1);
        check(creation.applyAsInt(out));
        long handle = out.get(0);
        cleanups.push(() -> destruction.accept(handle));
        return handle;
    }

    /** A buffer that starts with these bytes. They hold its contents again after {@link #submit}. */
    Buffer buffer(byte[] contents) {
        Buffer buffer = buffer(Math.max(contents.length, 4), EVERY_USE);
        buffer.bytes.put(0, contents);
        readbacks.add(() -> buffer.bytes.get(0, contents));
        return buffer;
    }

    Buffer buffer(long size, int usage) {
        long buffer = create(
                out -> vkCreateBuffer(
                        vk,
                        VkBufferCreateInfo.calloc(stack)
                                .sType$Default()
                                .size(size)
                                .usage(usage | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT),
                        null,
                        out),
                handle -> vkDestroyBuffer(vk, handle, null));
        VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
        vkGetBufferMemoryRequirements(vk, buffer, needs);
        long memory = memory(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        check(vkBindBufferMemory(vk, buffer, memory, 0));
        PointerBuffer mapped = stack.mallocPointer(1);
        check(vkMapMemory(vk, memory, 0, size, 0, mapped));
        long address = vkGetBufferDeviceAddress(
                vk, VkBufferDeviceAddressInfo.calloc(stack).sType$Default().buffer(buffer));
        return new Buffer(buffer, MemoryUtil.memByteBuffer(mapped.get(0), (int) size), address);
    }

    private long memory(VkMemoryRequirements needs, int properties) {
        VkPhysicalDeviceMemoryProperties offered = VkPhysicalDeviceMemoryProperties.calloc(stack);
        vkGetPhysicalDeviceMemoryProperties(device.physical, offered);
        int type = 0;
        while ((needs.memoryTypeBits() & (1 << type)) == 0
                || (offered.memoryTypes(type).propertyFlags() & properties) != properties) {
            type++;
        }
        VkMemoryAllocateInfo info = VkMemoryAllocateInfo.calloc(stack)
                .sType$Default()
                .allocationSize(needs.size())
                .memoryTypeIndex(type)
                .pNext(VkMemoryAllocateFlagsInfo.calloc(stack)
                        .sType$Default()
                        .flags(VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT));
        return create(out -> vkAllocateMemory(vk, info, null, out), handle -> vkFreeMemory(vk, handle, null));
    }

    /** The view of an image in the general layout, whose texels are copied in now and back out at the end. */
    long image(Data data, int viewType, int format, int usage) {
        boolean volume = viewType == VK_IMAGE_VIEW_TYPE_3D;
        boolean line = viewType == VK_IMAGE_VIEW_TYPE_1D || viewType == VK_IMAGE_VIEW_TYPE_1D_ARRAY;
        boolean cube = viewType == VK_IMAGE_VIEW_TYPE_CUBE || viewType == VK_IMAGE_VIEW_TYPE_CUBE_ARRAY;
        int layers = volume ? 1 : data.depth();
        VkExtent3D extent = VkExtent3D.calloc(stack).set(data.width(), data.height(), volume ? data.depth() : 1);
        VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                .sType$Default()
                .flags(cube ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0)
                .imageType(volume ? VK_IMAGE_TYPE_3D : line ? VK_IMAGE_TYPE_1D : VK_IMAGE_TYPE_2D)
                .format(format)
                .extent(extent)
                .mipLevels(1)
                .arrayLayers(layers)
                .samples(VK_SAMPLE_COUNT_1_BIT)
                .usage(usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT);
        long image = create(out -> vkCreateImage(vk, info, null, out), handle -> vkDestroyImage(vk, handle, null));
        VkMemoryRequirements needs = VkMemoryRequirements.calloc(stack);
        vkGetImageMemoryRequirements(vk, image, needs);
        check(vkBindImageMemory(vk, image, memory(needs, 0), 0));
        VkImageSubresourceRange range =
                VkImageSubresourceRange.calloc(stack).set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, layers);
        vkCmdPipelineBarrier(
                commands,
                VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                VK_PIPELINE_STAGE_TRANSFER_BIT,
                0,
                null,
                null,
                VkImageMemoryBarrier.calloc(1, stack)
                        .sType$Default()
                        .dstAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                        .newLayout(VK_IMAGE_LAYOUT_GENERAL)
                        .image(image)
                        .subresourceRange(range));
        long staging = buffer(data.bytes()).handle;
        VkBufferImageCopy.Buffer copy = VkBufferImageCopy.calloc(1, stack)
                .imageExtent(extent)
                .imageSubresource(it -> it.set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, layers));
        vkCmdCopyBufferToImage(commands, staging, image, VK_IMAGE_LAYOUT_GENERAL, copy);
        barrier();
        lastCommands.add(() -> vkCmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_GENERAL, staging, copy));
        return create(
                out -> vkCreateImageView(
                        vk,
                        VkImageViewCreateInfo.calloc(stack)
                                .sType$Default()
                                .image(image)
                                .viewType(viewType)
                                .format(format)
                                .subresourceRange(range),
                        null,
                        out),
                handle -> vkDestroyImageView(vk, handle, null));
    }

    /** Makes all that was written so far visible to all that follows. */
    void barrier() {
        vkCmdPipelineBarrier(
                commands,
                VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT,
                0,
                VkMemoryBarrier.calloc(1, stack)
                        .sType$Default()
                        .srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT)
                        .dstAccessMask(VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT),
                null,
                null);
    }

    /** Fills in one stage of a pipeline. */
    void stage(VkPipelineShaderStageCreateInfo stage, int[] module, ShaderEntry entry) {
        ByteBuffer code = MemoryUtil.memAlloc(module.length * 4);
        code.asIntBuffer().put(module);
        cleanups.push(() -> MemoryUtil.memFree(code));
        long shader = create(
                out -> vkCreateShaderModule(
                        vk,
                        VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code),
                        null,
                        out),
                handle -> vkDestroyShaderModule(vk, handle, null));
        stage.sType$Default()
                .module(shader)
                .pName(stack.UTF8(entry.name()))
                .stage(
                        switch (entry.stage()) {
                            case VERTEX -> VK_SHADER_STAGE_VERTEX_BIT;
                            case HULL -> VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;
                            case DOMAIN -> VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
                            case GEOMETRY -> VK_SHADER_STAGE_GEOMETRY_BIT;
                            case PIXEL -> VK_SHADER_STAGE_FRAGMENT_BIT;
                            case COMPUTE -> VK_SHADER_STAGE_COMPUTE_BIT;
                            case AMPLIFICATION -> EXTMeshShader.VK_SHADER_STAGE_TASK_BIT_EXT;
                            case MESH -> EXTMeshShader.VK_SHADER_STAGE_MESH_BIT_EXT;
                            case RAY_GENERATION -> KHRRayTracingPipeline.VK_SHADER_STAGE_RAYGEN_BIT_KHR;
                            case INTERSECTION -> KHRRayTracingPipeline.VK_SHADER_STAGE_INTERSECTION_BIT_KHR;
                            case ANY_HIT -> KHRRayTracingPipeline.VK_SHADER_STAGE_ANY_HIT_BIT_KHR;
                            case CLOSEST_HIT -> KHRRayTracingPipeline.VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR;
                            case MISS -> KHRRayTracingPipeline.VK_SHADER_STAGE_MISS_BIT_KHR;
                            case CALLABLE -> KHRRayTracingPipeline.VK_SHADER_STAGE_CALLABLE_BIT_KHR;
                        });
    }

    /** Makes a pipeline and binds it. */
    long pipeline(int bindPoint, ToIntFunction<LongBuffer> creation) {
        long pipeline = create(creation, handle -> vkDestroyPipeline(vk, handle, null));
        vkCmdBindPipeline(commands, bindPoint, pipeline);
        return pipeline;
    }

    /** Runs the commands, and copies every buffer and image back to the bytes that it came from. */
    void submit() {
        barrier();
        lastCommands.forEach(Runnable::run);
        barrier();
        check(vkEndCommandBuffer(commands));
        synchronized (device.queue) {
            check(vkQueueSubmit(
                    device.queue,
                    VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
                    VK_NULL_HANDLE));
            check(vkQueueWaitIdle(device.queue));
        }
        readbacks.forEach(Runnable::run);
    }

    @Override
    public void close() {
        cleanups.forEach(Runnable::run);
        stack.close();
    }
}
