// options: library target=vulkan_1_2
[shader("pixel")] float4 shade() : SV_Target { return WaveGetLaneIndex(); } // error: built-in-shared
[shader("vertex")] float4 place() : SV_Position { return WaveGetLaneIndex(); }
