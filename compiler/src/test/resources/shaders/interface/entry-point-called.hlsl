// The callee writes to its caller's payload, and not to that of its own entry point.
// options: library target=vulkan_1_2
// contains: %float_7
struct Payload { float value; };
struct Hit { float2 at; };

[shader("miss")]
void miss(inout Payload payload) {
    payload.value += 7;
}

[shader("closesthit")]
void hit(inout Payload payload, Hit hit) {
    miss(payload);
}
