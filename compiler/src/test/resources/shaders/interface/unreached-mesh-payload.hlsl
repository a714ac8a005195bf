// What only another entry point hands on is ordinary shared memory here.
// options: stage=amplification target=vulkan_1_2
// contains: %scratch = OpVariable %_ptr_Workgroup_
// contains: %own = OpVariable %_ptr_TaskPayloadWorkgroupEXT_
struct Payload { uint level; };
groupshared Payload own;
groupshared Payload scratch;

void other() {
    DispatchMesh(1, 1, 1, scratch);
}

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
    InterlockedMax(scratch.level, i);
    GroupMemoryBarrierWithGroupSync();
    own = scratch;
    DispatchMesh(1, 1, 1, own);
}
