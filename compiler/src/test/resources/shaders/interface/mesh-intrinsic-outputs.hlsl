// options: stage=mesh target=vulkan_1_2
// contains: Sin
// contains: Cos
// contains: ModfStruct
struct Vertex { float4 position : SV_Position; float clip : SV_ClipDistance; };

void fill(uint i, out vertices Vertex corners[3]) {
    sincos(i, corners[i].clip, corners[i].position.x);
}

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void main(uint i : SV_GroupIndex, out vertices Vertex corners[3], out indices uint3 faces[1]) {
    SetMeshOutputCounts(3, 1);
    fill(i, corners);
    modf(i * 0.5, corners[2 - i].clip);
    faces[0] = uint3(0, 1, 2);
}
