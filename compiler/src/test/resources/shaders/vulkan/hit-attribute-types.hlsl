// options: library target=vulkan_1_2
struct Near { float depth; };
struct Far { float2 uv; };
[shader("intersection")] void intersect() { // error: handed-on-types
    ReportHit(1, 0, (Near)1);
    ReportHit(2, 0, (Far)2);
}
