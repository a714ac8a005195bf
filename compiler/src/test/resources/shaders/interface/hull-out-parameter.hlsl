// A control point that is an `out` parameter reaches the patch constant function too.
// options: stage=hull
// contains: OpLoad %v3float
struct Point { float3 position : A; };
struct Constants { float edges[2] : SV_TessFactor; };

Constants constants(OutputPatch<Point, 2> after) {
    return (Constants)after[1].position.x;
}

[domain("isoline")] [partitioning("integer")] [outputtopology("line")]
[outputcontrolpoints(2)] [patchconstantfunc("constants")]
void main(uint id : SV_OutputControlPointID, out Point made) {
    made.position = id;
}
