struct Vertex { float a : A; };
[maxvertexcount(1)]
void main(point Vertex input[1], inout PointStream<Vertex> first, inout PointStream<Vertex> second) {
    PointStream<Vertex> copy = second;
    copy.Append((Vertex)0); // error: stream-ambiguous
}
