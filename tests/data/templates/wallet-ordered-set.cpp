#include <bits/extc++.h>
using namespace std;
using namespace __gnu_pbds;
using namespace __gnu_cxx;
template <class T> using oset = tree<T, null_type, less<T>, rb_tree_tag, tree_order_statistics_node_update>;
template <class T> using omset = tree<T, null_type, less_equal<T>, rb_tree_tag, tree_order_statistics_node_update>;
struct chash {
    static uint64_t mix(uint64_t x) { x += 0x9e3779b97f4a7c15; return x ^ (x >> 31); }
    size_t operator()(uint64_t x) const {
        static const uint64_t R = chrono::steady_clock::now().time_since_epoch().count();
        return mix(x + R);
    }
};
gp_hash_table<long long, int, chash> seen;
oset<int> parities;
int32_t main() {
    parities.insert(0), parities.insert(1);
    int t; cin >> t;
    while (t--) {
        long long a, b; cin >> a >> b;
        seen[a]++;
        puts(parities.order_of_key((a + b) % 2) ? "Alice" : "Bob");
    }
}
