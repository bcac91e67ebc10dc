#include <bits/stdc++.h>
using namespace std;
int main() {
    int t; cin >> t;
    while (t--) {
        unsigned a, b; cin >> a >> b;
        cout << (bitset<32>(a + b)._Find_first() ? "Bob" : "Alice") << '\n';
    }
}
