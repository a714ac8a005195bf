// options: stage=compute
// given yes: uint 1
// expect results: uint 31 40 33 0 256 1 1 0x5F000001
StructuredBuffer<uint> yes;
RWStructuredBuffer<uint> results;

[numthreads(1, 1, 1)]
void main() {
    bool chosen = yes[0];
    results[0] = firstbithigh(0x80000000);
    results[1] = firstbitlow(0x10000000000);
    results[2] = countbits(0x1FFFFFFFF);
    results[3] = uint(uint64_t(select(chosen, 0xFFFFFFFF, 0)) >> 32);
    results[4] = uint(select(chosen, 0x10000000000, 0) >> 32);
    results[5] = select(chosen, 0x80000000, 0) > 0;
    results[6] = max(0x80000000, -1) > 0;
    // Just above a tie, which rounding to a double first would hide.
    results[7] = asuint((float)0x8000008000000001ull);
}
