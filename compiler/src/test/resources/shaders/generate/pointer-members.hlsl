// options: stage=compute target=vulkan_1_2
// given memory: float 1 2 3 4 5 6  uint 1 0x321 0 0
// expect memory: float 1 2 30 4 5 6  uint 0 0x341 4
// expect results: float 3 1 2
struct Item {
    float2x3 matrixByColumns;
    bool flag;
    uint low : 4;
    uint middle : 4;
    uint high : 4;
    uint count;
    void bump() { InterlockedAdd(count, 1); }
};
struct Roots { vk::BufferPointer<Item> item; };
[[vk::push_constant]] Roots roots;
RWStructuredBuffer<float> results;

[numthreads(4, 1, 1)]
void main(uint i : SV_GroupIndex) {
    roots.item.Get().bump();
    if (i != 0) return;
    Item copy = roots.item.Get();
    results[0] = copy.matrixByColumns[0][1];
    results[1] = copy.flag;
    results[2] = vk::RawBufferLoad<Item>((uint64_t)roots.item).middle;
    roots.item.Get().matrixByColumns._m01 = 30;
    roots.item.Get().flag = false;
    roots.item.Get().middle += 2;
}
