#include <stdio.h>
int main() {
    int t, a, b;
    int odd(int n) { return n % 2; }
    scanf("%d", &t);
    while (t-- && scanf("%d %d", &a, &b)) puts(odd(a + b) ? "Alice" : "Bob");
    return 0;
}
