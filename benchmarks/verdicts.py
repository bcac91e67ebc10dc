"""The closed form against two searches, for coins of 25 and 10 and a price of 115."""

import sys
import time
from collections.abc import Callable
from functools import cache

from easyAI import Negamax, TranspositionTable

from benchmarks.measure import report, seconds
from webapp.simulation.coin_game import CoinGame
from webapp.simulation.game import Position

START = (4001, 12003)
WAYS = ((1, 9), (3, 4))


def memoised_search() -> bool:
    @cache
    def wins(x: int, y: int) -> bool:
        for i, j in WAYS:  # noqa: SIM110 - any() would make the rival slower than it need be.
            if i <= x and j <= y and not wins(x - i, y - j):
                return True
        return False

    return wins(*START)


class EasyCoins:
    """The game as easyAI wants it, with unmake_move so that it need not copy."""

    def __init__(self) -> None:
        self.x, self.y = START

    def possible_moves(self) -> list[Position]:
        return [(i, j) for i, j in WAYS if i <= self.x and j <= self.y]

    def make_move(self, move: Position) -> None:
        self.x, self.y = self.x - move[0], self.y - move[1]

    def unmake_move(self, move: Position) -> None:
        self.x, self.y = self.x + move[0], self.y + move[1]

    def switch_player(self) -> None:
        """Both players have the same moves, and the score is the mover's."""

    def is_over(self) -> bool:
        return not self.possible_moves()

    def scoring(self) -> int:
        return -100

    def ttentry(self) -> Position:
        return self.x, self.y


def easyai_search() -> bool:
    # win_score lets it stop at the first win that it finds, as the memoised search does.
    negamax = Negamax(sum(START), win_score=100, tt=TranspositionTable())
    negamax(EasyCoins())
    return bool(negamax.alpha > 0)


def run() -> None:
    sys.setrecursionlimit(100_000)
    game = CoinGame(25, 10, 115)
    small, huge = seconds(
        lambda: game.mover_wins(START), lambda: game.mover_wins((10**15, 10**15 - 7)), calls=20_000
    )
    rivals: dict[str, Callable[[], bool]] = {
        "memoised search": memoised_search,
        "easyAI Negamax": easyai_search,
    }
    for name, search in rivals.items():
        began = time.perf_counter()
        if search() != game.mover_wins(START):
            raise RuntimeError(f"{name} names another winner")
        took = time.perf_counter() - began
        report(f"{name} / verdict", took / small, f"{took:.2f} s / {small * 1e6:.1f} µs", 100_000)
    report("verdict at 10^15 / at (4001, 12003)", huge / small, f"{huge * 1e6:.1f} µs", high=1.5)
