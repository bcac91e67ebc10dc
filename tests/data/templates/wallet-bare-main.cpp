#include <bits/stdc++.h>
#define int long long
#define endl '\n'
#define pb push_back
#define all(x) (x).begin(), (x).end()
using namespace std;
const int N = 2e5 + 5, inf = 1e18;
int a[N], n, m;
void solve() {
    cin >> n >> m;
    if ((n + m) % 2 == 0) return void(cout << "Bob" << endl);
    cout << "Alice" << endl;
}
main() {
    ios_base::sync_with_stdio(0); cin.tie(0); cout.tie(0);
    if (fopen("task.inp", "r")) { freopen("task.inp", "r", stdin); freopen("task.out", "w", stdout); }
    int t = 1;
    cin >> t;
    while (t--) solve();
}
