#include <stdio.h>
#include <stdlib.h>
#include <inttypes.h>
#define max(a, b) ((a) > (b) ? (a) : (b))
typedef int64_t i64;
int compare(const int *a, const int *b) { return *a - *b; }
static inline i64 next(void) {
    i64 x = 0;
    int c = getchar_unlocked();
    while (c < '0') c = getchar_unlocked();
    for (; c >= '0'; c = getchar_unlocked()) x = x * 10 + c - '0';
    return x;
}
int main(void) {
    for (i64 t = next(); t > 0; t--) {
        int *w = malloc(2 * sizeof *w);
        w[0] = next(), w[1] = next();
        qsort(w, 2, sizeof *w, compare);
        puts((w[1] - w[0]) % 2 ? "Alice" : "Bob");
        free(w);
    }
    return 0;
}
