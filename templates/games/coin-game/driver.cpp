// What LeetCode includes for you.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstring>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif
#include <unistd.h>
using namespace std;

// Only answers go to the file. What your code prints goes to the screen.
FILE *const answersFile = fdopen(dup(1), "w");
const int printsGoToScreen = dup2(2, 1);

void writeAnswer(string line) {
    replace(line.begin(), line.end(), '\n', ' ');
    fprintf(answersFile, "%.44s\n", line.c_str());
    fflush(answersFile);
}

// The compiler keeps whichever of these two names a method that exists.
template <class S>
auto askSolution(S s, int x, int y, int) -> decltype(string(s.winningPlayer(x, y))) {
    return s.winningPlayer(x, y);
}
template <class S>
auto askSolution(S s, int x, int y, long) -> decltype(string(s.losingPlayer(x, y))) {
    return s.losingPlayer(x, y);
}

template <class S>
void askEveryCase() {
    for (int crash : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) {
        signal(crash, [](int) {
            writeAnswer("! The program crashed");
            _Exit(1);
        });
    }
    for (int x = 1; x <= 100; x++) {
        for (int y = 1; y <= 100; y++) {
            try {
                string answer = askSolution(S(), x, y, 0);
                // Quotes show a space, or an empty string.
                writeAnswer(answer == "Alice" || answer == "Bob" ? answer : '"' + answer + '"');
            } catch (const exception &error) {
                writeAnswer(string("! ") + error.what());
            } catch (...) {
                writeAnswer("! It threw an exception");
            }
        }
    }
}

// YOUR CODE HERE

signed main() { askEveryCase<Solution>(); }
