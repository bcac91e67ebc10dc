#include <bits/stdc++.h>
using namespace std;
#ifdef LOCAL
#include "algo/debug.h"
#else
#define debug(...) 42
#endif
template <class A, class B> ostream& operator<<(ostream& out, const pair<A, B>& p) { return out << p.first << ' ' << p.second; }
template <class T> istream& operator>>(istream& in, vector<T>& v) { for (auto& e : v) in >> e; return in; }
template <class... T> void read(T&... t) { (cin >> ... >> t); }

int main() {
  ios::sync_with_stdio(false);
  cin.tie(0);
  int tt;
  read(tt);
  while (tt--) {
    vector<int> w(2);
    cin >> w;
    debug(w);
    cout << (accumulate(w.begin(), w.end(), 0LL) & 1 ? "Alice" : "Bob") << '\n';
  }
  return 0;
}
