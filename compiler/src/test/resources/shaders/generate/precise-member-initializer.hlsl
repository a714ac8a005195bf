// options: stage=compute
// options: stage=compute define=MAD
// contains: NoContraction
struct Pair { precise float exact; float loose; };
RWStructuredBuffer<float> values;

[numthreads(1, 1, 1)]
void main() {
#ifdef MAD
    precise float result = mad(values[1], values[2], values[3]);
    values[0] = result;
#else
    Pair pair = {values[1] * values[2] + values[3], 1};
    values[0] = pair.exact;
#endif
}
