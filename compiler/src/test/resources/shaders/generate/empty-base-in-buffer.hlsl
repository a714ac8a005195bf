// options: stage=compute
// given items: uint 2 0
// expect items: uint 2 3
struct Empty {};
struct Item : Empty { uint value; };
RWStructuredBuffer<Item> items;

[numthreads(1, 1, 1)]
void main() {
    Item item = items[0];
    item.value++;
    items[1] = item;
}
