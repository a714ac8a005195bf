// options: conventions=glslang stage=compute bindings.autoMap
// options: conventions=glslang stage=compute bindings.autoMap debugInfo=rich
// given Used: float 1 0 0 0 2 3
// expect results: float 3
// interface: Used.b offset=20 float
// lacks: Variable %_ptr_Uniform_Unused
cbuffer Used { float a[2]; float b; }; // warning: scalar-block-layout
cbuffer Unused { float c[2]; float d; };
RWStructuredBuffer<float> results;

[numthreads(1, 1, 1)]
void main() { results[0] = b; }
