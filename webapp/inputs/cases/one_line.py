"""Cases in a field of one line, where a browser has turned each line break into a space."""

import re

from webapp.inputs import InputError
from webapp.inputs.cases import read_cases
from webapp.inputs.cases.judge_pages import INPUT
from webapp.problems.problem import Problem
from webapp.simulation.game import Position

# All up to the next word. A letter is no word in “y =”, “1e9”, “7k” or “2 x 10^9”, and what
# changes a number belongs to it, as in “7 million” or “7 * n”. The ++ never steps back.
_VALUES = (
    r"(?:[-+*/^] ?[a-z]\b|[\W\d_⁰¹²³⁴-⁹]|\b[a-z](?= ?[=＝])|(?<=\d)\w|x(?= ?\d)"
    r"|thousand|[mb]illion)++"
)
_AFTER_INPUT = re.compile(rf"(?<![a-z])(?:{INPUT})(?: ?copy)?[:： ]*({_VALUES})")
_BARE_NUMBER = re.compile(r"\d(\S*\d)?")
_GROUP_OF_A_NUMBER = re.compile(r"[ ;|],?0\d")  # No count is written 000 or 050.


def cases_in(text: str, problem: Problem) -> list[Position]:
    """What follows “Input”, or else the game's two names, or else numbers and nothing more."""
    text = " ".join(text.lower().split())
    names = re.compile(rf"(?<![a-z_])(?:{'|'.join(problem.fields)}) ?[=＝]{_VALUES}")
    # An error message above the heading may quote a line of the program.
    named = names.findall(re.split(INPUT, text)[-1]) or names.findall(text)
    parts = [part for part in _AFTER_INPUT.findall(text) if re.search(r"\d", part)]
    if not parts and (named or re.fullmatch(_VALUES, text)):
        parts = [" ".join(named) or text]
    try:
        return [case for part in parts for case in read_cases(_in_lines(part), problem).positions]
    except InputError:
        return []


def _in_lines(part: str) -> str:
    if "=" not in part and _GROUP_OF_A_NUMBER.search(part):
        return ""
    words = part.split()
    if not all(map(_BARE_NUMBER.fullmatch, words)):
        return re.sub(r"(?<=[)\]]),? ", "\n", part)  # After each “(5, 13)”.
    count = [words.pop(0)] if len(words) % 2 else []
    return "\n".join(count + [" ".join(words[at : at + 2]) for at in range(0, len(words), 2)])
