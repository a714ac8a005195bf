// options: stage=compute target=vulkan_1_2
// given addresses: uint 0 0 0 16
// expect results: int 0 1 1 0 0 1 2
StructuredBuffer<uint64_t> addresses;
RWStructuredBuffer<int> results;

[numthreads(1, 1, 1)]
void main() {
    vk::BufferPointer<int> none = vk::BufferPointer<int>(addresses[0]);
    vk::BufferPointer<int> some = vk::BufferPointer<int>(addresses[1]);
    results[0] = 0;
    if (none) results[0] = 1;
    if (some) results[1] = 1;
    results[2] = !none;
    results[3] = !some;
    results[4] = some && none;
    results[5] = none || some;
    results[6] = some ? 2 : 3;
}
