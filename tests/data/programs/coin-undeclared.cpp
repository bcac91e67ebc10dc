class Solution {
public:
    string winningPlayer(int x, int y) {
        values = x < y / 4 ? x : y / 4;
        return values & 1 ? "Alice" : "Bob";
    }
};
