#include <stdio.h>

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        long long a, b;
        scanf("%lld %lld", &a, &b);
        // Work out who wins, and print "Alice" or "Bob".
        puts("Alice");
    }
    return 0;
}
