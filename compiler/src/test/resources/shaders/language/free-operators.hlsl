// An operator outside a struct competes with those inside it.
// options: stage=compute
// expect output: int 12 4 100
RWStructuredBuffer<int> output;

struct Number {
    int value;
    Number operator*(Number other) { Number product = { value * other.value }; return product; }
    int operator/(float divisor) { return 0; }
};
Number operator*(Number number, int factor) { number.value *= factor; return number; }
Number operator*(int factor, Number number) { return number * factor; }
int operator/(Number number, int divisor) { return 100; }

namespace sums {
    Number operator+(Number a, Number b) { a.value += b.value; return a; }
    int twice(Number number) { return (number + number).value; }
}

[numthreads(1, 1, 1)]
void main() {
    Number two = { 2 };
    output[0] = (3 * two * two).value;
    output[1] = sums::twice(two);
    output[2] = two / 2;
}
