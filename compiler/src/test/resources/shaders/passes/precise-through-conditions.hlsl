// options: stage=compute define=CASE=1
// options: stage=compute define=CASE=2
// options: stage=compute define=CASE=3
// options: stage=compute define=CASE=4
// options: stage=compute define=CASE=5
// options: stage=compute define=CASE=6
// options: stage=compute define=CASE=7
// options: stage=compute define=CASE=8
// The only arithmetic on floats is in a condition, which an infinity makes true unless the product is folded.
// contains: NoContraction
// contains: OpFMul
RWStructuredBuffer<float> numbers;

#define IS_WILD isnan(numbers[0] * 0)

struct Marked {
    precise float value;
};

static float flag;

void raise() {
    flag = 1;
}

void raiseUnlessWild(inout float value) {
    if (numbers[1] > 0) {
        if (IS_WILD) return;
    }
    value = 1;
}

float chosen() {
    if (IS_WILD) return 1;
    return 2;
}

[numthreads(1, 1, 1)]
void main() {
    precise float result = 0;
#if CASE == 1
    if (IS_WILD) result = 1;
#elif CASE == 2
    result = IS_WILD ? numbers[1] : numbers[2];
#elif CASE == 3
    result = IS_WILD && numbers[1] > 0;
#elif CASE == 4
    for (int i = 1; i < 9; i++) {
        result = numbers[i];
        if (IS_WILD) break;
    }
#elif CASE == 5
    raiseUnlessWild(result);
#elif CASE == 6
    result = chosen();
#elif CASE == 7
    if (IS_WILD) raise();
    result = flag;
#else
    Marked marked = {0};
    if (IS_WILD) marked.value = 1;
    numbers[4] = marked.value;
#endif
    numbers[3] = result;
}
