// options: stage=compute
// given matrices: float 0*8
// expect results: uint 32
row_major StructuredBuffer<float2x3> matrices;
RWStructuredBuffer<uint> results;

[numthreads(1, 1, 1)]
void main() {
    uint count;
    matrices.GetDimensions(count, results[0]);
}
