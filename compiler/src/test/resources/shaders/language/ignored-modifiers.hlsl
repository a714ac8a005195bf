// options: stage=compute conventions=glslang bindings.autoMap
struct Tile { groupshared float depth; }; // warning: ignored-modifier
void count(static int calls) { } // warning: ignored-modifier

[numthreads(1, 1, 1)]
void main() { }
