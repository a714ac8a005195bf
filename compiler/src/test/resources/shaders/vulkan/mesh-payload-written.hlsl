// options: stage=mesh target=vulkan_1_2
struct Payload { uint first; };

[outputtopology("point")] [numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex, in payload Payload given, out vertices float4 points[4] : SV_Position) {
    SetMeshOutputCounts(4, 0);
    given.first += i; // error: mesh-payload-written
    points[i] = given.first;
}
