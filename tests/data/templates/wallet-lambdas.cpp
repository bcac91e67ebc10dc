#include <bits/stdc++.h>
using namespace std;
namespace rg = std::ranges;
template <class F> struct y_combinator {
    F f;
    template <class... A> decltype(auto) operator()(A&&... a) { return f(ref(*this), forward<A>(a)...); }
};
bool chmin(auto& a, const auto& b) { return b < a ? a = b, true : false; }
auto speed = [] { ios::sync_with_stdio(0); cin.tie(0); return 0; }();
signed main() {
    cin.exceptions(cin.failbit);
    int t; cin >> t;
    for ([[maybe_unused]] int _ : views::iota(0, t)) {
        array<int, 2> w;
        for (int& x : w) cin >> x;
        auto [a, b] = w;
        cout << array{"Bob", "Alice"}[rg::count_if(w, [](int x) { return x & 1; }) == 1] << "\n";
    }
}
