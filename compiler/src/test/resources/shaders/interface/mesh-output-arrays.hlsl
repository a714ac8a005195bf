// options: target=vulkan_1_3
// options: target=vulkan_1_3 conventions=glslang
// draw: mesh=mesh pixel=shade count=1
// expect target 2x1: float 0 1 10 11  0 1 10 11
struct Light { float a : A; float b : B; };
struct Vertex { float4 position : SV_Position; Light lights[2]; };

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void mesh(uint i : SV_GroupIndex, out vertices Vertex corners[3], out indices uint3 faces[1]) {
    SetMeshOutputCounts(3, 1);
    corners[i].position = float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
    for (int k = 0; k < 2; k++) {
        corners[i].lights[k].a = k * 10;
        corners[i].lights[k].b = k * 10 + 1;
    }
    uint3 all[1] = {uint3(0, 1, 2)};
    faces = all;
}

float4 shade(Vertex v) : SV_Target { return (float4)v.lights; }
