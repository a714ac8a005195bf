// Before HLSL 2021 a loop's variable outlives the loop, but not the branch or the loop that this is the body of.
// options: stage=compute languageVersion=2018
RWStructuredBuffer<uint> data;

[numthreads(1, 1, 1)]
void main() {
    if (data[0]) for (uint inBranch = 0; inBranch < data[1]; inBranch++) data[2]++;
    data[3] = inBranch; // error: unknown-name
    for (uint row = 0; row < 2; row++) for (uint column = 0; column < 2; column++) data[2]++;
    data[4] = row;
    data[5] = column; // error: unknown-name
}
