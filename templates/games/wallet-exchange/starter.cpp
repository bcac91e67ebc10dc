#include <iostream>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        long long a, b;
        cin >> a >> b;
        // Work out who wins, and print "Alice" or "Bob".
        cout << "Alice" << "\n";
    }
}
