// options: stage=compute target=vulkan_1_2
// contains: Coherent
[numthreads(1, 1, 1)]
void main(uint3 group : SV_GroupID) {
    globallycoherent RWStructuredBuffer<uint> counts = ResourceDescriptorHeap[0];
    counts[group.x] = counts[group.y];
}
