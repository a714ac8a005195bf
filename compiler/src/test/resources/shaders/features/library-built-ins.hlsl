// A built-in needs what its own stage asks for, and not what it would in the library's other stages.
// options: library target=vulkan_1_2
// lacks: OpCapability Geometry
struct Payload { uint primitive; };
[shader("closesthit")] void hit(inout Payload payload, BuiltInTriangleIntersectionAttributes at) { payload.primitive = PrimitiveIndex(); }
[shader("pixel")] float4 shade() : SV_Target { return 1; }
