// options: library target=vulkan_1_3
// contains: BuiltIn PrimitiveTriangleIndicesEXT
// contains: BuiltIn PrimitiveLineIndicesEXT
// contains: BuiltIn PrimitiveId
// contains: Workgroup
struct Vertex { float4 position : SV_Position; float2 uv : UV; };
struct Count { uint value; };
struct Weights { float values[4]; };
groupshared Count count;
groupshared Weights weights;

[shader("amplification")] [numthreads(1, 1, 1)]
void sendCount() {
    count.value = 1;
    DispatchMesh(1, 1, 1, count);
}

[shader("amplification")] [numthreads(1, 1, 1)]
void sendWeights() {
    InterlockedAdd(count.value, 1);
    DispatchMesh(count.value, 1, 1, weights);
}

[shader("mesh")] [outputtopology("triangle")] [numthreads(1, 1, 1)]
void triangles(out vertices float4 corners[3] : SV_Position, out indices uint3 faces[1], out primitives uint ids[1] : SV_PrimitiveID) {
    SetMeshOutputCounts(3, 1);
    corners[0] = 1;
    faces[0] = uint3(0, 1, 2);
    ids[0] = 7;
}

[shader("mesh")] [outputtopology("line")] [numthreads(1, 1, 1)]
void lines(out vertices Vertex ends[8], out indices uint2 pairs[4]) {
    SetMeshOutputCounts(8, 4);
    ends[7].uv = 2;
    pairs[3] = uint2(6, 7);
}
