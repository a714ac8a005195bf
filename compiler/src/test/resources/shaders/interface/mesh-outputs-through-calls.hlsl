// Each call writes only its own part of an output, whichever thread runs it.
// options: target=vulkan_1_3
// options: target=vulkan_1_3 debugInfo=rich
// draw: mesh=mesh pixel=shade count=1
// expect target 2x1: float 3 4 5 6  3 4 5 6
struct Pair {
    float first : FIRST;
    float second : SECOND;
    void countFrom(float start) { first = start; second = start + 1; }
};
struct Vertex {
    float4 position : SV_Position;
    Pair pair;
    void place(uint i) { position = float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1); }
};
struct Face { nointerpolation float2 value : VALUE; };

void fill(inout Vertex vertex) { vertex.pair.countFrom(3); }
void set(inout float component, float value) { component = value; }
template<typename T, uint N> void put(out T array[N], uint i, T value) { array[i] = value; }

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void mesh(uint i : SV_GroupIndex, out vertices Vertex corners[3], out indices uint3 corner[1], out primitives Face faces[1]) {
    SetMeshOutputCounts(3, 1);
    uint next = i;
    corners[next++].place(i);
    fill(corners[next - 1]);
    if (i == 0) set(faces[0].value.x, 5);
    if (i == 1) set(faces[0].value.y, 6);
    put(corner, 0, uint3(0, 1, 2));
}

float4 shade(Vertex vertex, Face face) : SV_Target { return float4(vertex.pair.first, vertex.pair.second, face.value); }
