// options: stage=compute
struct Tile { groupshared float depth; }; // error: misplaced-modifier
groupshared float height() { return 1; } // error: misplaced-modifier
void count(static int calls) { } // error: misplaced-modifier
static uniform float exposure; // error: misplaced-modifier
[[vk::constant_id(0)]] groupshared int lanes; // error: misplaced-declaration

struct Counter { static int total; static const int step = 1; static int steps[2]; static int other; };
int Counter::total = 1;
int Counter::total = 2; // error: redefinition
const int Counter::step = 2; // error: redefinition
int Counter::steps[] = { 1, 2 };
float3 Counter::other = 1; // error: conflicting-declaration

enum Flags { Top = 0x80000000, All = ~0, Beyond = 0x100000000 }; // error: invalid-dimension

namespace a { static int seed; typedef int Index; }
namespace b { static int seed; typedef int Index; }
using namespace a;
using namespace b;

struct Opaque;
ByteAddressBuffer bytes;

[shader("node")] void node() { } // error: unsupported-feature

[numthreads(1, 1, 1)]
void main() {
    [[vk::constant_id(1)]] const int local = 1; // error: misplaced-declaration
    Index first = a::seed;
    Index second = seed; // error: ambiguous-name
    (Opaque)0; // error: incomplete-type
    bytes.Load<Opaque>(0); // error: incomplete-type
    bytes.Load<int[]>(0); // error: incomplete-type
    bytes.Load<int, 4>(0); // error: wrong-template-arguments
}
