// The patch constant function does not see what the control point function did to the statics.
// draw: vertex=vs hull=hs domain=ds pixel=ps count=3
// expect target 2x1: float 6 1 15 1  6 1 15 1
struct Point { float4 position : SV_Position; float2 seen : SEEN; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float2 seen : PATCH; };
struct Pixel { float4 position : SV_Position; float4 color : COLOR; };
static float total = 5;

float2 add(float amount) {
    static float calls;
    total += amount;
    return float2(total, ++calls);
}

Point vs(uint i : SV_VertexID) {
    Point result = {i == 1 ? 3 : -1, i == 2 ? 3 : -1, 0, 1, 0, 0};
    return result;
}

Patch constants() {
    Patch patch = {1, 1, 1, 1, add(1)};
    return patch;
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("constants")]
Point hs(InputPatch<Point, 3> points, uint i : SV_OutputControlPointID) {
    Point result = {points[i].position, add(10)};
    return result;
}

[domain("tri")]
Pixel ds(Patch patch, float3 at : SV_DomainLocation, OutputPatch<Point, 3> points) {
    Pixel pixel = {points[0].position * at.x + points[1].position * at.y + points[2].position * at.z, patch.seen, points[0].seen};
    return pixel;
}

float4 ps(Pixel pixel) : SV_Target { return pixel.color; }
