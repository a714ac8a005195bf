// options: stage=mesh target=vulkan_1_2
struct Vertex { float4 position : SV_Position; float4 color : COLOR; };

[outputtopology("triangle")]
[numthreads(3, 1, 1)]
void main(uint i : SV_GroupIndex, out vertices Vertex corners[3], out indices uint3 faces[1]) {
    SetMeshOutputCounts(3, 1);
    corners[i].position = i;
    corners[i].color = corners[2 - i].position; // error: mesh-output-read
    faces[0] = uint3(0, 1, 2);
}
