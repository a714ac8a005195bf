// options: stage=compute languageVersion=2018
// options: stage=compute conventions=glslang bindings.autoMap
// expect output: float 3 -2 6 3 2 1 5 7 12 32 2 1
RWStructuredBuffer<float> output;

struct Light { float3 direction; float power; };
static Light lights[2] = { float3(1, 0, 0), 2, { 0, 1, 0, 3 } };
static const float2x2 turn = { 0, 1, -1, 0 };
static const int2 taps[] = { { 1, 2 }, { 3, 4 }, int2(5, 6) };

interface ILight { float3 shade(float3 normal); };
class Ambient : ILight { float3 colour; float3 shade(float3 normal) { return colour; } };
class Sun : Ambient { float3 direction; float3 shade(float3 normal); };
float3 Sun::shade(float3 normal) { return dot(normal, direction) * Ambient::shade(normal); }

float digits(float tens, float ones = 2);
float digits(float tens = 1, float ones) { return tens * 10 + ones; }

[numthreads(1, 1, 1)]
void main() {
    output[0] = lights[1].power;
    output[1] = mul(float2(1, 2), turn).x;
    output[2] = taps[2].y;
    output[3] = sizeof(taps) / sizeof(taps[0]);
    float4 colour = 1;
    (float2)colour = 2;
    output[4] = colour.y;
    output[5] = colour.z;
    float3x3 basis = (float3x3)1;
    basis._11_22 = float2(4, 5);
    basis[2] = 7;
    output[6] = basis[1][1];
    output[7] = basis._32;
    output[8] = digits();
    output[9] = digits(3);
    Sun sun = { 1, 1, 1, 0, 2, 0 };
    output[10] = sun.shade(1).x;
    output[11] = ((Light)colour).power;
}
