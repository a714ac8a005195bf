// options: stage=compute
// lacks optimized: OpLoopMerge
RWStructuredBuffer<uint> links;
groupshared uint counts[64];

[numthreads(64, 1, 1)]
void main(uint thread : SV_GroupIndex) {
    uint sum = 0;
    for (uint i = 0; i < 64; i++) {
        sum += counts[i];
    }
    uint last = thread;
    while (links[last] != 0) {
        last = links[last];
    }
    links[thread] = 0;
}
