class Solution:
    def winningPlayer(self, x, y):
        return "Alice" if min(array.array("q", (x, y >> 2))) & 1 else "Bob"
