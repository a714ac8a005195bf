// options: library target=vulkan_1_2
// contains: Flat
[shader("pixel")] float4 shade() : SV_Target { return WaveGetLaneIndex(); }
[shader("compute")] [numthreads(1, 1, 1)] void count() { WaveActiveSum(WaveGetLaneIndex()); }
