// A function that the entry point never reaches leaves no code, and its resource takes no binding.
// options: stage=pixel conventions=glslang bindings.autoMap
// lacks: unreached
// lacks: Sin
// interface: sampled_image second set=0 binding=0
Texture2D first;
Texture2D second;

float4 unreached() {
    return sin(first.Load(0));
}

float4 main() : SV_Target {
    return second.Load(0);
}
