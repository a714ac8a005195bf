// options: stage=compute target=vulkan_1_1
// contains: OpGroupNonUniformPartition
// contains: OpBitwiseAnd
RWStructuredBuffer<uint4> lanes;

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
    lanes[i] = WaveMatch(float2x2(lanes[i]));
}
