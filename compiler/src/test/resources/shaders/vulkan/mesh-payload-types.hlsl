// options: stage=amplification target=vulkan_1_2
struct Near { float depth; };
struct Far { float2 uv; };
[numthreads(1, 1, 1)] void main(uint group : SV_GroupID) { // error: handed-on-types
    if (group == 0) {
        DispatchMesh(1, 1, 1, (Near)1);
    } else {
        DispatchMesh(1, 1, 1, (Far)2);
    }
}
