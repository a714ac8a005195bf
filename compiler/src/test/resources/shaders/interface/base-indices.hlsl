// options: stage=vertex subtractBaseVertex subtractBaseInstance
// interface: in BaseVertex uint
// interface: in BaseInstance uint
// contains: OpISub
float4 main(uint vertex : SV_VertexID, uint instance : SV_InstanceID) : SV_Position {
    return float4(vertex, instance, 0, 1);
}
