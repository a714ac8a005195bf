// options: stage=mesh target=vulkan_1_2
struct Vertex { float4 position : SV_Position; float clip : SV_ClipDistance; };

void fill(out Vertex corners[1]) {
    corners[0] = (Vertex)1;
}

[outputtopology("point")] [numthreads(1, 1, 1)]
void main(out vertices Vertex corners[1]) {
    fill(corners); // error: entry-parameter
}
