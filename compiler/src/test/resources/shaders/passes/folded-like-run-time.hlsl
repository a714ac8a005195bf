// options: stage=compute
// given numbers: float 1e30 3 1 uint 0x7FC00000
// expect results: float 3 3 3 1 1 1
StructuredBuffer<float> numbers;
RWStructuredBuffer<float> results;

[numthreads(1, 1, 1)]
void main() {
    float far = 1e30;
    results[0] = lerp(numbers[0], numbers[1], numbers[2]);
    results[1] = lerp(far, 3, 1);
    results[2] = lerp(1e30f, 3.0f, 1.0f);

    float nan = 0.0f / 0.0f;
    results[3] = step(numbers[2], numbers[3]);
    results[4] = step(1, nan);
    results[5] = step(1, 0.0f / 0.0f);
}
