"""Wrong programs that the checker's bugs were not made from, each true where it says Alice.

They are model-written, by spoiling the shapes that people give their solutions. Add no bug for
their sake, or the score will mean nothing.
"""

import math
from collections.abc import Callable
from ctypes import c_float

Program = Callable[[int, int], object]


def by_turns(alice_is_stuck: Program, bob_is_stuck: Program, take: int = 4) -> Program:
    """Each player's move is written out on its own."""

    def run(x: int, y: int) -> bool:
        while not alice_is_stuck(x, y):
            x, y = x - 1, y - take
            if bob_is_stuck(x, y):
                return True
            x, y = x - 1, y - take
        return False

    return run


def recursive(stuck: Program, take: tuple[int, int] = (1, 4), negate: bool = True) -> Program:
    def wins(x: int, y: int) -> bool:
        return not stuck(x, y) and wins(x - take[0], y - take[1]) != negate

    return wins


def for_each_75(first: int, goes_on: Program) -> Program:
    def run(x: int, y: int) -> int:
        return sum(1 for turn in range(first, x) if goes_on(turn, y)) % 2

    return run


def stuck(x: int, y: int) -> bool:
    return x < 1 or y < 4


COIN_GAME: list[Program] = [
    by_turns(stuck, lambda x, y: x < 1 or y <= 4),
    by_turns(stuck, lambda x, y: x < 1 and y < 4),
    by_turns(lambda x, y: x <= 0 or y <= 0, lambda x, y: x <= 0 or y <= 0),
    by_turns(lambda x, y: x < 0 or y < 0, lambda x, y: x < 0 or y < 0),
    by_turns(stuck, stuck, take=3),
    recursive(lambda x, y: x <= 1 or y <= 4),
    recursive(lambda x, y: x < 0 or y < 4),
    recursive(stuck, negate=False),
    recursive(stuck, take=(1, 40)),
    recursive(lambda x, y: x < 1 or y < 10, take=(1, 10)),
    recursive(lambda x, y: x < 2 or y < 4, take=(2, 4)),
    for_each_75(1, lambda turn, y: 4 * turn <= y),
    for_each_75(0, lambda turn, y: 4 * turn < y),
    for_each_75(0, lambda turn, y: 4 * turn <= y),
    for_each_75(0, lambda turn, y: y >= 4),
    lambda x, y: min(x, y) % 2,
    lambda x, y: min(x, math.ceil(y / 4)) % 2 == 0,
    lambda x, y: max(x, y // 4) & 1,
    lambda x, y: min(x, y % 4) % 2,
    lambda x, y: min(x, y // 4) // 2 % 2,
    lambda x, y: (x + y) % 2,
    lambda x, y: min(x, y // 4) % 2 if y > 4 else 0,
    lambda x, y: 75 * x + 10 * y >= 115,
    lambda x, y: min(x // 75, y // 10) % 2,
    lambda x, y: abs(x - y // 4) % 2,
]

WALLET_EXCHANGE: list[Program] = [
    lambda a, b: a + b % 2 == 1,
    lambda a, b: (a + b - 1) % 2,
    lambda a, b: math.fmod(b - a, 2) == 1,
    lambda a, b: a % 2 or b % 2,
    lambda a, b: a % 2 > b % 2,
    lambda a, b: a ^ b,
    lambda a, b: (a ^ b) == 1,
    lambda a, b: (a + b) // 2 == 1,
    lambda a, b: int(f"{a}{b}") % 2 == 0,
    lambda a, b: min(a, b) % 2 == 0,
    lambda a, b: (2 * min(a, b) + (a > b)) % 2,
    lambda a, b: c_float(a).value % 2 != c_float(b).value % 2,
    lambda a, b: (a + b) & 2,
    lambda a, b: a != b and max(a, b) % 2,
    lambda a, b: a >= b and (a + b) % 2 == 0,
]
