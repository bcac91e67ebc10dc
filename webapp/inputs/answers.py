"""The winners that a text names."""

import re

from webapp.inputs import InputError
from webapp.phrases import counted
from webapp.simulation.game import PLAYERS, Player

_NAMES = {player.lower(): player for player in PLAYERS}
_LABEL = re.compile(r"^(output|case #?\d+) ?:", re.IGNORECASE)
_WORD = re.compile(r"alice|bob|[^\s,;.!\"'`“”‘’\[\]]+", re.IGNORECASE | re.ASCII)


def names_in(line: str) -> list[Player] | None:
    """None if the line has any word that is not a name."""
    words = _WORD.findall(_LABEL.sub("", line.strip()).lower())
    return [_NAMES[word] for word in words] if set(words) <= set(_NAMES) else None


def miscount(answers: int, cases: int) -> InputError:
    return InputError(
        f"There {'is' if cases == 1 else 'are'} {counted(cases, 'case')} but "
        f"{counted(answers, 'answer')}. Give one answer for each case."
    )
