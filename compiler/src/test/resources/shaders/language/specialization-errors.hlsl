// options: stage=compute
template <typename T> struct Used { int a; };
static Used<int> one;
static Used<int2> two;
template <> struct Used<int> { float b; }; // error: specialized-after-use
template <typename T> struct Used<vector<T, 2> > { float b; }; // error: specialized-after-use
template <> struct Used<Missing> { }; // error: unknown-type
template <> struct Used<int, int> { }; // error: wrong-template-arguments

template <typename A, typename B> struct Pair { };
template <typename A> struct Pair<A, int> { };
template <typename B> struct Pair<int, B> { };
template <> struct Pair<bool, bool> { };
template <> struct Pair<bool, bool> { }; // error: redefinition

template <typename T, typename T> void repeated() { } // error: redefinition
template <typename T> using Endless = Endless<T>;
template <typename T> void take(Endless<T> value, typename T::type other) { }

[numthreads(1, 1, 1)]
void main() {
    Pair<int, int> either; // error: ambiguous-specialization
    Used<row_major float2x2> ordered; // warning: ignored-modifier
    take(1, 2); // error: no-matching-function
}
