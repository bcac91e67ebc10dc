#include <iostream>
#include <algorithm>
using namespace std;
int main() {
    int t;
    cin >> t;
    int sum[t + 1] = {0};
    string names[t];
    for (int i = 0; i < t; i++) {
        int a, b;
        cin >> a >> b;
        sum[i] += a + b;
        names[i] = sum[i] % 2 ? "Alice" : "Bob";
    }
    for (int i = 0; i < t; i++) cout << names[i] << endl;
}
