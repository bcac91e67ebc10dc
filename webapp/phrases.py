"""Numbers as they are written in sentences, messages and lists."""

from webapp.simulation.game import Position

_ONES = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def grouped(number: int) -> str:
    return f"{number:,}"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def spelled(number: int) -> str:
    """A count below 100 as a word, so that it does not run into the coin's value after it."""
    if number < len(_ONES):
        return _ONES[number]
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_ONES[ones]}" if ones else "")


def pair(position: Position) -> str:
    """A comma stands between the counts, so thin spaces group the digits of a long one."""
    counts = (f"{n:,}".replace(",", "\u202f") if n > 9999 else str(n) for n in position)
    return f"({', '.join(counts)})"
