// options: library target=vulkan_1_2
// contains: ShaderRecordBufferKHR
// lacks: DescriptorSet
struct Record { float4 color; };
struct Payload { float4 color; };
[[vk::shader_record_ext]] ConstantBuffer<Record> record;

[shader("miss")]
void miss(inout Payload payload) {
    payload.color = record.color;
}
