// Component i is component i of a gather with offset i, whether or not the offsets are constants.
// options: stage=compute
// given texture 4x4: float 0 0 0 0 1 0 0 0 2 0 0 0 3 0 0 0 10 0 0 0 11 0 0 0 12 0 0 0 13 0 0 0 20 0 0 0 21 0 0 0 22 0 0 0 23 0 0 0 30 0 0 0 31 0 0 0 32 0 0 0 33 0 0 0
// given one: int 1
// expect results: float 22 32 11 1  22 32 11 1  21 22 12 11  21 22 12 11
Texture2D<float> texture; // Each texel is ten times its row, plus its column.
SamplerState nearest;
StructuredBuffer<int> one;
RWStructuredBuffer<float4> results;

[numthreads(1, 1, 1)]
void main() {
    int n = one[0];
    results[0] = texture.GatherRed(nearest, 0.5, int2(1, 0), int2(0, 1), int2(-1, 0), int2(0, -1));
    results[1] = texture.GatherRed(nearest, 0.5, int2(n, 0), int2(0, n), int2(-n, 0), int2(0, -n));
    results[2] = texture.GatherRed(nearest, 0.5, 0, 0, 0, 0);
    results[3] = texture.GatherRed(nearest, 0.5);
}
