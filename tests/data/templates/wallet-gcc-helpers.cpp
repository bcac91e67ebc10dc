#include <bits/stdc++.h>
using namespace std;
#define sz(x) (int)(x).size()
#define trav(a, x) for (auto& a : x)
#define tr(it, c) for (__typeof((c).begin()) it = (c).begin(); it != (c).end(); ++it)
#define mx(a, b) ({ __typeof__(a) _a = (a), _b = (b); _a > _b ? _a : _b; })
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());
long long lcm2(long long a, long long b) { return a / __gcd(a, b) * b; }
int bits(long long x) { return __lg(x) + __builtin_popcountll(x); }
void mixup(vector<int>& v) { random_shuffle(v.begin(), v.end()); }
const long double PI = acosl(-1), HALF = M_PI / 2;
__int128 wide(long long a) { return (__int128)a * a; }
int main() {
    int t; scanf("%d", &t);
    while (t--) {
        int a, b; scanf("%d%d", &a, &b);
        printf("%s\n", __builtin_ctz(mx(a, b) + min(a, b)) ? "Bob" : "Alice");
    }
}
