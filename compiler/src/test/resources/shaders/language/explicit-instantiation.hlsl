// options: stage=compute
// expect results: float 4 3 7 5
RWStructuredBuffer<float> results;

template <typename T> T twice(T value) { return value * 2; }
template <typename T> static const T five = 5;

namespace store {
template <typename T> struct Box {
    T value;
    T get() { return value; }
    template <typename U> U as() { return (U)value; }
};
}

template int twice<int>(int);
template float twice(float value);
template uint2 twice(uint2);
template struct store::Box<int>;
template int store::Box<int>::get();
template float store::Box<int>::as<float>();
template const int five<int>;

[numthreads(1, 1, 1)]
void main() {
    store::Box<int> box = {7};
    results[0] = twice(2);
    results[1] = twice(1.5f);
    results[2] = box.get();
    results[3] = five<int>;
}
