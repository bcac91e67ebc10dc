"""The ways to pay a price with two kinds of coin, found by arithmetic and never listed."""

from collections.abc import Sequence
from math import gcd
from typing import overload

from webapp.simulation.game import Move


class Payments(Sequence[Move]):
    """Evenly spaced moves: each takes more from the first pile and less from the second."""

    def __init__(self, firsts: range, seconds: range) -> None:
        self.firsts = firsts
        self.seconds = seconds

    @classmethod
    def of(cls, first_value: int, second_value: int, price: int) -> "Payments":
        """Every (i, j) with i·first_value + j·second_value = price."""
        unit = gcd(first_value, second_value)
        rise, fall = second_value // unit, first_value // unit
        fewest = price // unit * pow(fall, -1, rise) % rise
        most = -1 if price % unit else (price - fewest * first_value) // second_value
        seconds = range(most, -1, -fall)
        return cls(range(fewest, fewest + rise * len(seconds), rise), seconds)

    def __len__(self) -> int:
        return len(self.firsts)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> "Payments": ...
    def __getitem__(self, index: int | slice) -> "Move | Payments":
        if isinstance(index, slice):
            return Payments(self.firsts[index], self.seconds[index])
        return Move(self.firsts[index], self.seconds[index])

    def affordable(self, x: int, y: int, moves: int = 1) -> tuple[int, int]:
        """The least and greatest sum of the indexes of `moves` payments that fit in (x, y).

        When nothing fits, the least is above the greatest.
        """
        firsts, seconds = self.firsts, self.seconds
        low = -((moves * seconds.start - y) // seconds.step)
        high = (x - moves * firsts.start) // firsts.step
        top = moves * (len(firsts) - 1)
        # Every verdict passes through here, and min() and max() would double its cost.
        return (low if low > 0 else 0), (high if high < top else top)
