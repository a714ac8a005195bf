// Arithmetic in full precision stays so when its result is converted to a minimum precision.
// options: stage=pixel
// lacks: RelaxedPrecision
float4 main(float far : A, float near : B) : SV_Target {
    return float4((min16float)(far - near), min16float2(float2(far, near) * near), +(min16float)sqrt(far));
}
