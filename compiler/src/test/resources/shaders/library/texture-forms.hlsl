// options: stage=pixel
// contains unoptimized: OpImageSparseSampleImplicitLod
// contains unoptimized: OpImageSparseDrefGather
// contains unoptimized: OpImageSparseRead
// contains unoptimized: MinLod
// contains unoptimized: OpImageQueryLod
// contains unoptimized: OpImageQuerySamples
Texture2D<float4> plain;
Texture2DArray<float> layers;
TextureCubeArray<float> cubes;
Texture2DMS<int2> samples;
RWTexture3D<float> volume;
SamplerState filter;
SamplerComparisonState comparer;

float4 main(float4 at : TEXCOORD, nointerpolation int2 offset : OFFSET) : SV_Target {
    uint a, b, c;
    float4 sum = plain.Sample(filter, at.xy, int2(1, 1), 2, a);
    sum += plain.GatherCmpRed(comparer, at.xy, at.z, offset, -offset, offset, 0, b);
    sum += plain.GatherAlpha(filter, at.xy, int2(1, 0), int2(0, 1), int2(1, 1), int2(2, 2));
    sum += layers.SampleCmpLevel(comparer, at.xyz, at.w, 1, int2(1, 0));
    sum += cubes.SampleCmpGrad(comparer, at, 0.5, at.xyz, at.zyx, 1);
    sum += cubes.CalculateLevelOfDetailUnclamped(filter, at.xyz);
    sum.xy += samples.sample[1][offset] + samples.GetSamplePosition(offset.x);
    sum += volume.Load(offset.xyx, c);
    return CheckAccessFullyMapped(a) && CheckAccessFullyMapped(b) && CheckAccessFullyMapped(c) ? sum : 0;
}
