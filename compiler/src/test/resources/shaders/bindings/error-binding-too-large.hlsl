// options: stage=pixel bindings.shifts=texture,-1,2147483647
// options: stage=pixel bindings.shifts=texture,-1,2147483647 conventions=glslang
Texture2D last : register(t0);
Texture2D beyond : register(t2); // error: binding-too-large

float4 main() : SV_Target {
    return last.Load(0) + beyond.Load(0);
}
