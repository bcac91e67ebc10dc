"""The winners that a text names."""

import re

from webapp.inputs import InputError, quoted
from webapp.inputs.lines import filled_lines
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


# Kept only for programs that were written against the first release.


def read_answers(text: str, cases: int) -> list[Player]:
    answers = []
    for line in filled_lines(text):
        names = names_in(line.text)
        if names is None:
            raise line.error(f"{quoted(line.text)} is neither Alice nor Bob.")
        answers += names
    if len(answers) != cases:
        raise miscount(len(answers), cases)
    return answers
