// options: stage=domain
struct Point { float3 position : POSITION; };
struct Factors { float edges[4] : SV_TessFactor; float inside[2] : SV_InsideTessFactor; };

[domain("quad")]
float4 main(Factors factors, const OutputPatch<Point, 16> patch) : SV_Position {
    static_assert(patch.Length == 16 && factors.edges.Length == 4);
    return float4(patch[patch.Length - 1].position, 1);
}
