// options: stage=compute target=vulkan_1_2
// options: stage=compute target=vulkan_1_2 define=RESULT
// contains: Coherent
struct Queue { globallycoherent RWByteAddressBuffer words; };
globallycoherent RWByteAddressBuffer words() { return ResourceDescriptorHeap[0]; }

[numthreads(8, 1, 1)]
void main(uint i : SV_GroupIndex) {
#ifdef RESULT
    words().Store(i * 4, 1);
#else
    Queue queue = {ResourceDescriptorHeap[0]};
    queue.words.Store(i * 4, 1);
#endif
}
