class Solution:
    def winningPlayer(self, x, y):
        names = ["Alice", "Bob"]
        while x >= 2 and y >= 5:
            x, y = x - 1, y - 4
            names.reverse()
        return names[0]
