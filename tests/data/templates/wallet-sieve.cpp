#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
const int MX = 3000001;
vector<bool> prime(MX, true);
ll fact[200001];
void precompute() {
    for (ll i = 2; i * i < MX; i++) if (prime[i]) for (ll j = i * i; j < MX; j += i) prime[j] = false;
    fact[0] = 1;
    for (int i = 1; i <= 200000; i++) fact[i] = fact[i - 1] * i % 998244353;
}
int main() {
    auto begin = chrono::high_resolution_clock::now();
    precompute();
    int t; cin >> t;
    for (int tc = 1; tc <= t; tc++) {
        ll a, b; cin >> a >> b;
        cout << (abs(a - b) % 2 ? "Alice\n" : "Bob\n");
    }
    cerr << "Time: " << chrono::duration_cast<chrono::milliseconds>(chrono::high_resolution_clock::now() - begin).count() << "\n";
}
