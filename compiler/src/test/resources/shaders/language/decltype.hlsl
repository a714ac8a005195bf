// options: stage=compute
// expect results: float 2 2.5 3 0 1
RWStructuredBuffer<float> results;

static int calls;
static __decltype(calls + 1) whole = 5;

template <uint N>
struct Length {
    static const uint value = N;
};

template <typename T, uint N>
Length<N> lengthOf(T elements[N]) {
    calls++;
    return (Length<N>)0;
}

[numthreads(1, 1, 1)]
void main() {
    float unset[3];
    __decltype(whole * 1.0f) real = 2.5;
    using Count = __decltype(lengthOf(unset));
    results[0] = whole / 2;
    results[1] = real;
    results[2] = Count::value;
    results[3] = calls;
    results[4] = (__decltype(real > 0))real;
}
