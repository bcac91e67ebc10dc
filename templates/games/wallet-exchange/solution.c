#include <stdio.h>

int main(void) {
    int cases;
    scanf("%d", &cases);
    while (cases--) {
        long long a, b;
        scanf("%lld %lld", &a, &b);
        // Each move removes one coin, and only the last coin ends the game.
        puts((a + b) % 2 ? "Alice" : "Bob");
    }
    return 0;
}
