// options: stage=pixel bindings.flattenArrays
// interface: sampled_image layers[2] set=0 binding=2
// interface: sampled_image after set=0 binding=3
Texture2D layers[3];
Texture2D after;

float4 main() : SV_Target {
    return layers[2].Load(0) + after.Load(0);
}
