package example;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import example.SunflowerShader.Expand;
import example.SunflowerShader.Frame;
import example.SunflowerShader.Place;
import example.SunflowerShader.Seeds;
import example.SunflowerShader.Shade;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** The pipeline and its descriptors. Every number that must agree with the shader comes from the generated class. */
final class SunflowerPipeline {
    private final Gpu gpu;
    private final long layout;
    private final long descriptors;
    private final long pipeline;

    SunflowerPipeline(Gpu gpu, Canvas canvas, Gpu.HostBuffer seeds) {
        this.gpu = gpu;
        try (MemoryStack stack = stackPush()) {
            var binding = VkDescriptorSetLayoutBinding.calloc(1, stack)
                    .binding(Seeds.BINDING)
                    .descriptorType(Seeds.DESCRIPTOR_TYPE)
                    .descriptorCount(Seeds.DESCRIPTOR_COUNT)
                    .stageFlags(Seeds.STAGES);
            var setInfo = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(binding);
            long setLayout = gpu.make(
                    out -> vkCreateDescriptorSetLayout(gpu.device, setInfo, null, out),
                    VK10::vkDestroyDescriptorSetLayout);
            var constants = VkPushConstantRange.calloc(1, stack)
                    .stageFlags(Frame.STAGES)
                    .size(Frame.SIZE);
            var layoutInfo = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(setLayout))
                    .pPushConstantRanges(constants);
            layout = gpu.make(
                    out -> vkCreatePipelineLayout(gpu.device, layoutInfo, null, out), VK10::vkDestroyPipelineLayout);
            descriptors = describe(seeds, setLayout, stack);
            pipeline = pipeline(canvas, stack);
        }
    }

    void draw(VkCommandBuffer commands, ByteBuffer frame, int seeds) {
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        vkCmdBindDescriptorSets(
                commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layout, Seeds.SET, new long[] {descriptors}, null);
        vkCmdPushConstants(commands, layout, Frame.STAGES, 0, frame);
        vkCmdDraw(commands, seeds, 1, 0, 0);
    }

    private long describe(Gpu.HostBuffer seeds, long setLayout, MemoryStack stack) {
        var sizes = VkDescriptorPoolSize.calloc(1, stack)
                .type(Seeds.DESCRIPTOR_TYPE)
                .descriptorCount(1);
        var poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(sizes);
        long pool =
                gpu.make(out -> vkCreateDescriptorPool(gpu.device, poolInfo, null, out), VK10::vkDestroyDescriptorPool);
        var setInfo = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(pool)
                .pSetLayouts(stack.longs(setLayout));
        long[] set = new long[1];
        Gpu.check(vkAllocateDescriptorSets(gpu.device, setInfo, set));
        var buffer =
                VkDescriptorBufferInfo.calloc(1, stack).buffer(seeds.handle()).range(VK_WHOLE_SIZE);
        var write = VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(set[0])
                .dstBinding(Seeds.BINDING)
                .descriptorType(Seeds.DESCRIPTOR_TYPE)
                .descriptorCount(1)
                .pBufferInfo(buffer);
        vkUpdateDescriptorSets(gpu.device, write, null);
        return set[0];
    }

    private long pipeline(Canvas canvas, MemoryStack stack) {
        var stages = VkPipelineShaderStageCreateInfo.calloc(3, stack);
        fill(stages.get(0), Place.STAGE, Place.ENTRY_POINT, Place.code(), stack);
        fill(stages.get(1), Expand.STAGE, Expand.ENTRY_POINT, Expand.code(), stack);
        fill(stages.get(2), Shade.STAGE, Shade.ENTRY_POINT, Shade.code(), stack);
        var viewport = VkViewport.calloc(1, stack)
                .width(canvas.width)
                .height(canvas.height)
                .maxDepth(1);
        var scissor = VkRect2D.calloc(1, stack).extent(extent -> extent.set(canvas.width, canvas.height));
        var blend = VkPipelineColorBlendAttachmentState.calloc(1, stack).colorWriteMask(0xF);
        var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pStages(stages)
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_POINT_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pViewports(viewport)
                        .pScissors(scissor))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(blend))
                .layout(layout)
                .renderPass(canvas.renderPass);
        return gpu.make(
                out -> vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, info, null, out), VK10::vkDestroyPipeline);
    }

    private void fill(
            VkPipelineShaderStageCreateInfo info, int stage, String entryPoint, ByteBuffer code, MemoryStack stack) {
        var moduleInfo = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
        long module =
                gpu.make(out -> vkCreateShaderModule(gpu.device, moduleInfo, null, out), VK10::vkDestroyShaderModule);
        // moduleInfo holds only the address, which does not keep the buffer from being collected.
        Reference.reachabilityFence(code);
        info.sType$Default().stage(stage).module(module).pName(stack.UTF8(entryPoint));
    }
}
