// A function that is kept has its own parameters, even after the entry point has inlined it.
// options: stage=compute keepUncalledFunctions
// given results: int 3
// expect results: int 6
RWStructuredBuffer<int> results;

void twice(inout int value) { results[0] = value + value; }

[numthreads(1, 1, 1)]
void main() {
    int value = results[0];
    twice(value);
}
