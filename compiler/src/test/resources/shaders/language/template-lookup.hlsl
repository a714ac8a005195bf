// A template means the names that were declared before it, and those that its arguments' types lead to.
// options: stage=compute
// expect output: int 1 3 2 7 4
RWStructuredBuffer<int> output;

int kind(float value) { return 1; }
template <typename T> int kindOf(T value) { return kind(value); }
int kind(int value) { return 2; }

struct Late { };
int kind(Late value) { return 3; }

namespace outer {
    static const int bias = 1;
    namespace inner {
        template <typename T> T biased(T value) { return value + bias; }
        static const int bias = 5;
    }
}

namespace first { static const int limit = 7; }
namespace second { static const int limit = 8; }
using namespace first;
template <typename T> T limited() { return limit; }
using namespace second;

template <bool B, typename T> struct enable_if { };
template <typename T> struct enable_if<true, T> { typedef T type; };
template <int N> typename enable_if<(N > 1), int>::type count();
template <int N> typename enable_if<(N <= 1), int>::type count() { return 1; }
template <int N> typename enable_if<(N > 1), int>::type count() { return 1 + count<N - 1>(); }

[numthreads(1, 1, 1)]
void main() {
    int number = 0;
    Late late;
    output[0] = kindOf(number);
    output[1] = kindOf(late);
    output[2] = outer::inner::biased(1);
    output[3] = limited<int>();
    output[4] = count<4>();
}
