#pragma GCC optimize("O3,unroll-loops")
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#include <cstdio>
#include <immintrin.h>
#define re register
#define il inline
char buf[1 << 21], *p1 = buf, *p2 = buf;
#define gc() (p1 == p2 && (p2 = (p1 = buf) + fread(buf, 1, 1 << 21, stdin), p1 == p2) ? EOF : *p1++)
il int read() {
    re int x = 0; re char c = gc();
    while (c < '0' || c > '9') c = gc();
    while (c >= '0' && c <= '9') x = (x << 3) + (x << 1) + (c ^ 48), c = gc();
    return x;
}
int main() {
    for (re int t = read(); t; --t) puts((read() ^ read()) & 1 ? "Alice" : "Bob");
    return 0;
}
