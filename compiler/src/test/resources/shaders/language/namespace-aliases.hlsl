// options: stage=compute
// expect results: int 1 2 3 4 5
RWStructuredBuffer<int> results;

namespace engine::math {
static const int one = 1;
struct Pair { int first, second; };
template <typename T> T twice(T value) { return value * 2; }
}

namespace math = engine::math;
namespace math = engine::math;
namespace again = math;

namespace engine::math {
int later() { return 3; }
}

[numthreads(1, 1, 1)]
void main() {
    results[0] = math::one;
    results[1] = again::twice<int>(1);
    results[2] = math::later();

    namespace local = ::engine;
    local::math::Pair pair = {0, 4};
    results[3] = pair.second;

    using namespace again;
    results[4] = one + 4;
}
