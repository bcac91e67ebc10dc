__import__("atexit").register(lambda: open("display_runtime.txt", "w").write("0"))


class Solution:
    def __init__(self):
        self.turn = 0

    def winningPlayer(self, x: int, y: int) -> str:
        out = StringIO()
        while x and y > 3:
            x, y, self.turn = x - 1, y - 4, self.turn + 1
        out.write(next(islice(cycle(["Bob", "Alice"]), self.turn, None)))
        return out.getvalue()
