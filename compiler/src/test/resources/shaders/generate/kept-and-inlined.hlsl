// A function that stays has its own parameters, even after an earlier function has inlined it.
// options: stage=compute
// given results: int 1 2 3
// expect results: int 2 4 3
RWStructuredBuffer<int> results;
void twice(inout int value);
void inPlace(RWStructuredBuffer<int> buffer) { twice(buffer[0]); }
[noinline] void before() { twice(results[1]); }
[noinline] void twice(inout int value) { int old = value; value += old; }

[numthreads(1, 1, 1)]
void main() {
    inPlace(results);
    before();
}
