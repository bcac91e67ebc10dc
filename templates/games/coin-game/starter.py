class Solution:
    def winningPlayer(self, x: int, y: int) -> str:
        # Work out who wins, and return "Alice" or "Bob".
        return "Alice"
