// options: stage=pixel target=vulkan_1_2 strictFloats denormals=preserve
// contains: NoContraction
// contains: SignedZeroInfNanPreserve 32
// contains: DenormPreserve 32
float4 main(float4 a : A, float4 b : B) : SV_Target {
    return a * b + a;
}
