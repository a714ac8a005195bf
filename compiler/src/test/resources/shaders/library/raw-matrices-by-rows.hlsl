// options: stage=compute legacyRawMatrixOrder
// given words: float 1 2 3 4 5 6
// expect results: float 4 5 6
ByteAddressBuffer words;
RWStructuredBuffer<float3> results;

[numthreads(1, 1, 1)]
void main() {
    results[0] = words.Load<float2x3>(0)[1];
}
