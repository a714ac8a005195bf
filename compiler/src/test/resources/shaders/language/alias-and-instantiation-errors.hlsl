// options: stage=compute
namespace first {}
namespace second {}
struct Plain {};

namespace missing = nowhere; // error: not-a-namespace
namespace typed = Plain; // error: not-a-namespace
namespace first = second; // error: redefinition
static int unreported = missing::value;

template <typename T> T twice(T value) { return value * 2; }
template <typename T> float width(T value) { return value.width; } // error: unknown-member
template <typename T> struct Box { T value; };
int plain(int value) { return value; }

template float width(Plain);
template float twice(int); // error: invalid-instantiation
template int plain(int); // error: invalid-instantiation
template int twice(int value) { return 0; } // error: invalid-instantiation
template struct Plain; // error: invalid-instantiation
template struct Box<int, int>; // error: wrong-template-arguments

[numthreads(1, 1, 1)]
void main() {}
