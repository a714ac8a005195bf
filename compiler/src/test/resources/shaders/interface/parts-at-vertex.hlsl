// options: stage=pixel
// interface: in location=0 float3[3][2]
// interface: in location=2 float2x2[3]
struct Corner {
    nointerpolation float3 colors[2] : COLOR;
    nointerpolation float2x2 frame : FRAME;
};

float4 main(Corner corner, uint i : INDEX) : SV_Target {
    return float4(GetAttributeAtVertex(corner.colors[i].z, 1), GetAttributeAtVertex(corner.frame[1], 2), 1);
}
