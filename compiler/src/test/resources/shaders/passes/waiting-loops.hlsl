// options: stage=compute define=FLAG=words[0]
// options: stage=compute define=FLAG=raw.Load(0)
// options: stage=compute define=FLAG=image[0]
// options: stage=compute define=FLAG=ready
// options: stage=compute define=FLAG=words[0] target=vulkan_1_2 vulkanMemoryModel
// The loop computes nothing, but what follows must not run before another invocation has set the flag.
// contains: OpLoopMerge
globallycoherent RWStructuredBuffer<uint> words;
globallycoherent RWByteAddressBuffer raw;
globallycoherent RWTexture1D<uint> image;
groupshared uint ready;

[numthreads(64, 1, 1)]
void main(uint thread : SV_GroupIndex) {
    for (uint tries = 0; FLAG == 0; tries++) {
    }
    DeviceMemoryBarrier();
    words[2 + thread] = words[1];
}
