// options: stage=geometry
// contains: OpEmitStreamVertex %uint_1
// lacks: OpEmitStreamVertex %uint_0
// contains: OpEndStreamPrimitive %uint_0
struct Vertex { float a : A; };
void emit(inout PointStream<Vertex> stream) { stream.Append((Vertex)0); }
void both(inout PointStream<Vertex> filled, inout PointStream<Vertex> ended) {
    emit(filled);
    ended.RestartStrip();
}

[maxvertexcount(1)]
void main(point Vertex input[1], inout PointStream<Vertex> first, inout PointStream<Vertex> second) {
    both(second, first);
}
