// The member keeps its room, so that those after it are where the host expects them.
// options: stage=compute
// options: stage=compute conventions=glslang bindings.autoMap
// given Settings: int 1 2 3
// expect output: int 2 3
cbuffer Settings {
    int first;
    groupshared int second; // warning: ignored-modifier
    int third;
};
RWStructuredBuffer<int> output;

[numthreads(1, 1, 1)]
void main() {
    output[0] = second;
    output[1] = third;
}
