// An argument before one that is converted on its way out is still evaluated first, and just once.
// options: stage=compute
// options: stage=compute conventions=glslang bindings.autoMap
// given input: float 2.5
// expect results: float 2 5 1 0 1 7 3
StructuredBuffer<float> input;
RWStructuredBuffer<float> results;

void tenfold(float value, out float result) {
    result = 10 * value;
}

void both(out float first, out float second) {
    first = 7;
    second = 3;
}

[numthreads(1, 1, 1)]
void main() {
    float whole = 9;
    int numbers[2] = {1, 1};
    tenfold(modf(input[0], whole), numbers[0]);
    results[0] = whole;
    results[1] = numbers[0];

    int i = 0;
    tenfold(i, numbers[i++]);
    results[2] = i;
    results[3] = numbers[0];

    float reals[2] = {1, 1};
    both(reals[i], numbers[i--]);
    results[4] = reals[0];
    results[5] = reals[1];
    results[6] = numbers[1];
}
