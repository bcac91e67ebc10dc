#include <bits/stdc++.h>
using namespace std;
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
#define F0R(i, a) FOR(i, 0, a)
struct DSU {
    vector<int> e;
    DSU(int n) : e(n, -1) {}
    int get(int x) { return e[x] < 0 ? x : e[x] = get(e[x]); }
};
void setIO(string name = "") {
    cin.tie(0)->sync_with_stdio(0);
    if (name.size()) freopen((name + ".in").c_str(), "r", stdin);
}
int main() {
    setIO();
    int t; cin >> t;
    F0R(i, t) {
        string a, b; cin >> a >> b;
        int odd = a[max(a.size(), 1UL) - 1] + b.back();
        cout << (odd & 1 ? "Alice" : "Bob") << "\n";
    }
}
