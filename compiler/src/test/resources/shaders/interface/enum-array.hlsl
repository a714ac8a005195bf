// options: stage=vertex
// interface: in location=0 int[2]
// interface: out location=0 int[2]
enum Side { LEFT, RIGHT };

float4 main(Side sides[2] : SIDES, out Side passed[2] : SIDES) : SV_Position {
    passed = sides;
    return 0;
}
