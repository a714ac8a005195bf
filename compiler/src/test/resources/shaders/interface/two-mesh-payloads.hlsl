// Vulkan allows one payload variable, so each of these is copied to it.
// options: stage=amplification target=vulkan_1_2
// contains: Workgroup
struct Payload { uint level; };
groupshared Payload near;
groupshared Payload far;

[numthreads(1, 1, 1)]
void main(uint3 group : SV_GroupID) {
    near.level = 1;
    far.level = 2;
    if (group.x == 0) {
        DispatchMesh(1, 1, 1, near);
    } else {
        DispatchMesh(1, 1, 1, far);
    }
}
