// What the judges' compilers offer unasked, and the calls from compiled code to clang.js.
// C++ reads this once and keeps it precompiled. Rare and slow headers are added by clang.js.
#ifdef __cplusplus
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace std {  // Two helpers of GCC's library that solutions often use.
template <class T> T __gcd(T a, T b) { return gcd(a, b); }
template <class T> int __lg(T n) { return 63 - countl_zero((unsigned long long)n); }
}
#else
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif
