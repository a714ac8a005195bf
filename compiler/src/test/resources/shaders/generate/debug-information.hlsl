// options: stage=compute debugInfo=rich_with_source
// options: stage=compute debugInfo=rich conventions=glslang bindings.autoMap
// contains: DebugLocalVariable
// contains: DebugGlobalVariable
// contains: DebugDeclare
// contains optimized: DebugInlinedAt
// given numbers: float 3
// expect results: float 14
struct Pair {
    float2 parts;
    bool used;
};
StructuredBuffer<float> numbers;
RWStructuredBuffer<float> results;

float square(float x) {
    if (x == 0) {
        return 0;
    }
    float product = x * x;
    return product;
}

float sum(RWStructuredBuffer<float> unused, int count) {
    Pair pair = (Pair)0;
    for (int i = 1; i <= count; i++) {
        pair.parts[i % 2] += square(i);
    }
    return pair.parts.x + pair.parts.y;
}

[numthreads(1, 1, 1)]
void main() {
    results[0] = sum(results, int(numbers[0]));
}
