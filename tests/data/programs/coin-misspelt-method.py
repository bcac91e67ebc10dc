class Solution:
    def winning_player(self, x, y):
        return ["Bob", "Alice"][min(x, y // 4) % 2]
