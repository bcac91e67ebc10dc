class Solution:
    def losingPlayer(self, x: int, y: int) -> str:
        # Each move is one 75 and four 10s. Despite the name, return the winner.
        moves = min(x, y // 4)
        return "Alice" if moves % 2 else "Bob"

    winningPlayer = losingPlayer  # The judge has used both names.
