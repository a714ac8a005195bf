// options: reciprocalPositionW
// draw: vertex=vs pixel=ps count=3 topology=triangles
// expect target 1x1: float 0.5 0.5 0.25 4
float4 vs(uint id : SV_VertexID) : SV_Position {
    return 4 * float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0.25, 1);
}

float4 ps(float4 position : SV_Position) : SV_Target {
    return position;
}
