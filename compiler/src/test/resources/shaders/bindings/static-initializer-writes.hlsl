// Nothing reads `fraction`, but its initializer writes to what is read, and so uses `input`.
// options: stage=compute conventions=glslang bindings.autoMap
// given input: float 2.5
// expect results: float 2
StructuredBuffer<float> input;
RWStructuredBuffer<float> results;
static float whole;
static float fraction = modf(input[0], whole);

[numthreads(1, 1, 1)]
void main() {
    results[0] = whole;
}
