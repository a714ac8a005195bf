// options: stage=compute
// given angles: float 1 9
// expect angles: float 0.841471 0.540302
RWStructuredBuffer<float> angles;

[numthreads(1, 1, 1)]
void main() {
    RWStructuredBuffer<float> same = angles;
    sincos(angles[0], same[0], angles[1]);
}
