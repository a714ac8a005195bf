// What a using-directive brings in overloads what is around it, and hides nothing that is nearer.
// options: stage=compute
// expect output: int 2 1 30 10 1 2 5
RWStructuredBuffer<int> output;

namespace maths {
    static const int scale = 10;
    int kind(float value) { return 1; }
}
int kind(int value) { return 2; }

namespace lights {
    static const int scale = 30;
    int own() { using namespace maths; return scale; }
}

namespace base { int pick(float value) { return 1; } }
namespace more { using namespace base; int pick(int value) { return 2; } }

[numthreads(1, 1, 1)]
void main() {
    using namespace maths;
    output[0] = kind(1);
    output[1] = kind(1.5f);
    output[2] = lights::own();
    output[3] = scale;
    {
        using namespace more;
        output[4] = pick(1.5f);
        output[5] = pick(1);
    }
    int scale = 5;
    {
        using namespace lights;
        output[6] = scale;
    }
}
