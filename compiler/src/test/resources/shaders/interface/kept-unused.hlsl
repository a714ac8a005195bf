// options: stage=pixel keepUnusedResources keepUnusedStageVariables
// interface: in location=0 float2
// interface: sampled_image idle set=0 binding=3
Texture2D idle : register(t3);

float4 main(float2 uv : UV) : SV_Target {
    return 0;
}
