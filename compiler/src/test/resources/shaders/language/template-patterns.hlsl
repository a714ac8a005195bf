// options: stage=compute
// expect output: int 0 1 1 2 1 6 2 9 4 3 1
RWStructuredBuffer<int> output;

template <typename T> struct IsConst { static const int value = 0; };
template <typename T> struct IsConst<const T> { static const int value = 1; };
typedef const float Fixed;

// The more demanding specialization wins, wherever it stands.
template <typename T> struct Rank { };
template <typename T> struct Rank<T[2]> { static const int value = 2; };
template <typename T, int N> struct Rank<T[N]> { static const int value = 1; };

template <typename T> using Triple = vector<T, 3>;
template <typename T> T sum(Triple<T> v) { return v.x + v.y + v.z; }
template <typename T> struct Box { T item; };
template <typename T> using Boxed = Box<T>;
template <typename T> T unbox(Boxed<T> box) { return box.item; }

// Naming an instance does not make it, so it may be specialized later, or be impossible.
typedef Box<uint> Special;
template <> struct Box<uint>;
template <> struct Box<uint> { static const int item = 9; };

template <typename T> struct Traits;
template <typename T> struct Shape { static const int sides = Traits<Shape<T> >::sides; };
template <> struct Traits<float> { static const int sides = 3; };
static const int triangleSides = Traits<float>::sides;
template <> struct Traits<Shape<int> > { static const int sides = 4; };

[numthreads(1, 1, 1)]
void main() {
    output[0] = IsConst<int>::value;
    output[1] = IsConst<const int>::value;
    output[2] = IsConst<Fixed>::value;
    output[3] = Rank<int[2]>::value;
    output[4] = Rank<int[3]>::value;
    output[5] = sum(int3(1, 2, 3));
    Box<int> box = { 2 };
    output[6] = unbox(box);
    output[7] = Special::item;
    output[8] = Shape<int>::sides;
    output[9] = triangleSides;
    output[10] = IsConst<const Box<void> >::value;
}
