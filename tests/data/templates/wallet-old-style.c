#include <stdio.h>
a, b;
main(t) {
    for (scanf("%d", &t); t--; puts(a + b & 1 ? "Alice" : "Bob")) scanf("%d%d", &a, &b);
    return 0;
}
