// options: stage=compute conventions=glslang bindings.autoMap bindings.groupByRegisterClass bindings.shifts=unordered_access,-1,8
// interface: sampled_image picture set=0 binding=0
// interface: storage_buffer numbers set=0 binding=1
// interface: storage_buffer results set=0 binding=8
Texture2D picture;
StructuredBuffer<float4> numbers;
RWStructuredBuffer<float4> results;

[numthreads(1, 1, 1)]
void main() {
    results[0] = picture.Load(0) + numbers[0];
}
