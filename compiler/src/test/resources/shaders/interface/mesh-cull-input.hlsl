// The pixel shader shares the primitives' struct, in which SV_CullPrimitive takes no location and is false.
// options: target=vulkan_1_3
// draw: mesh=mesh pixel=shade count=1
// expect target 2x1: float 0 4 0 0  0 4 0 0
struct Face { bool culled : SV_CullPrimitive; uint material : MATERIAL; };

[outputtopology("triangle")] [numthreads(3, 1, 1)]
void mesh(uint i : SV_GroupIndex, out vertices float4 corners[3] : SV_Position, out indices uint3 lists[1], out primitives Face faces[1]) {
    SetMeshOutputCounts(3, 1);
    corners[i] = float4(i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1);
    if (i == 0) {
        lists[i] = uint3(0, 1, 2);
        faces[i].culled = false;
        faces[i].material = 4 + i;
    }
}

float4 shade(Face face) : SV_Target { return float4(face.culled, face.material, 0, 0); }
