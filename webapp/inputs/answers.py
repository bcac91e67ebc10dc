"""A program's output as a list of winners."""

import re

from webapp.inputs import InputError, quoted
from webapp.inputs.lines import filled_lines
from webapp.phrases import counted
from webapp.simulation.game import PLAYERS, Player

_NAMES = {player.lower(): player for player in PLAYERS}
_LABEL = re.compile(r"^(output|case #?\d+) ?:", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;\"'`“”‘’\[\]]+")


def read_answers(text: str, cases: int) -> list[Player]:
    """One answer for each of so many cases."""
    answers = []
    for line in filled_lines(text):
        for word in _WORD.findall(_LABEL.sub("", line.text.strip())):
            if word.lower() not in _NAMES:
                raise line.error(f"{quoted(word)} is neither Alice nor Bob.")
            answers.append(_NAMES[word.lower()])
    if len(answers) != cases:
        raise InputError(
            f"There {'is' if cases == 1 else 'are'} {counted(cases, 'case')} but "
            f"{counted(len(answers), 'answer')}. Give one answer for each case."
        )
    return answers
