// options: stage=pixel conventions=glslang bindings.autoSampledTextures
// interface: combined_image_sampler albedo set=0 binding=2
// lacks optimized: OpTypeSampler
Texture2D albedo : register(t2);
SamplerState filter : register(s5);

float4 main(float2 uv : UV) : SV_Target {
    return albedo.Sample(filter, uv);
}
