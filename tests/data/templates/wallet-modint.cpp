#include <bits/stdc++.h>
using i64 = long long;
using u128 = unsigned __int128;
template <class T> constexpr T power(T a, i64 b) {
    T res = 1;
    for (; b; b /= 2, a *= a) if (b % 2) res *= a;
    return res;
}
template <int P> struct MInt {
    int x;
    constexpr MInt(i64 v = 0) : x(v % P) {}
    constexpr MInt& operator*=(MInt r) & { x = 1LL * x * r.x % P; return *this; }
    friend constexpr MInt operator+(MInt l, MInt r) { return MInt(l.x + r.x); }
    friend std::istream& operator>>(std::istream& is, MInt& a) { i64 v; is >> v; a = MInt(v); return is; }
    friend constexpr auto operator<=>(MInt, MInt) = default;
};
using Z = MInt<2>;
void solve() {
    Z a, b;
    std::cin >> a >> b;
    std::cout << (a + b == Z(1) ? "Alice" : "Bob") << "\n";
}
int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int t;
    std::cin >> t;
    while (t--) solve();
}
