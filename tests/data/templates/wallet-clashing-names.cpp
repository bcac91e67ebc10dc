#include <iostream>
using namespace std;
long long solve() {
    long long a, b;
    cin >> a >> b;
    cout << ((a + b) % 2 ? "Alice" : "Bob") << endl;
    return 0;
}
int y1, next, prev;
int main() {
    int t;
    cin >> t;
    do solve(); while (--t);
}
