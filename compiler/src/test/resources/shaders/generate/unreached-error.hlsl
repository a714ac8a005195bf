// options: stage=pixel
// options: stage=pixel conventions=glslang
float unreached() {
    return missing; // error: unknown-name
}

float4 main() : SV_Target {
    return 0;
}
