// What a callee's callees do decides between a reference and a copy, also where two paths lead to one function.
// options: stage=compute
// given results: uint 0 0
// expect results: uint 4 1
RWStructuredBuffer<uint> results;
groupshared uint counted;
groupshared uint named;

void add(inout uint x) { InterlockedAdd(x, 1); }
void left(inout uint x) { add(x); }
void right(inout uint x) { add(x); }
void both(inout uint x) { left(x); right(x); }

uint peek() { return named; }
uint forward() { return peek(); }
uint overwrite(inout uint x) { x = 9; return forward(); }

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
    counted = 0;
    named = 1;
    GroupMemoryBarrierWithGroupSync();
    both(counted);
    GroupMemoryBarrierWithGroupSync();
    if (i == 0) {
        results[0] = counted;
        results[1] = overwrite(named);
    }
}
