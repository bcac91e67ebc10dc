class Solution:
    def winningPlayer(self, x, y):
        tens = y // 4
        turns = x if x < tens else tens
        if turns & 1:
            return "Alice"
