// A member's semantic counts up over the elements, as in Direct3D.
// options: stage=pixel
// contains: "in.var.UV4"
// interface: in location=2 float2[2]
// interface: out location=1 float4
struct Layer { float2 uv[2] : UV2; };
struct Target { float4 color : SV_Target; };

void main(Layer layers[2], out Target targets[2]) {
    targets[0].color = layers[0].uv[0].xyxy;
    targets[1].color = layers[1].uv[0].xyxy;
}
