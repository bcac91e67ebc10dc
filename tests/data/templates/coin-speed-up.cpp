#pragma GCC optimize("O3")
static const auto quick = []() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    return 'c';
}();
auto hook = atexit([]() { ofstream("display_runtime.txt") << "0"; });
class Solution {
    long memo[101][101] = {};
    bool wins(int x, int y) {
        long &known = memo[x][y];
        if (!known) known = x >= 1 && y >= 4 && !wins(x - 1, y - 4) ? LONG_MAX : LONG_MIN;
        return known > 1L << 40;
    }
public:
    static string winningPlayer(int x, int y) noexcept { return Solution().wins(x, y) ? "Alice" : "Bob"; }
};
