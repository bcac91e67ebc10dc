"""Finds a house rule in a sheet. To pass it over would give the winners of another game."""

import re

from webapp.inputs.lines import Line
from webapp.inputs.rows import as_number
from webapp.problems.problem import Problem, Rule

_NOT_THE_JUDGES = r" (to move )?(los[est]\w*|losing|wins? (no?|f|false|0))\b"
# A number is kept whole, since 115,000 and -115 are not 115.
_NUMBER = r"(?:(?<!\w)[-−])?\d+(?:[-+*/^.,' ]\d+)*(?:e[+-]?\d+|[km]\b)?"
_NUMBER_IN_WORDS = re.compile(
    r"zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million"
    r"|penny|nickel|dime|quarter"
)


def names_a_rule(text: str, problem: Problem) -> bool:
    words = _words(text)
    return any(re.search(rf"\b({rule.pattern})\b", words) for rule in problem.rules)


def refuse_house_rule(text: str, line: Line, problem: Problem) -> None:
    """It takes a rule's name and a value other than the judge's. So “Last: Lee” sets none."""
    words = _words(text)
    for rule in problem.rules:
        if _sets(rule, words):
            raise line.error(
                f"it seems to change the house rule “{rule.label}”. Many cases are solved under "
                "the judge's rules only. Delete the rule, or rename it if it is something else."
            )


def _sets(rule: Rule, words: str) -> bool:
    if rule.options:
        return bool(re.search(rf"\b({rule.pattern}){_NOT_THE_JUDGES}|\bmis[eè]re\b", words))
    for name in re.finditer(rf"\b({rule.pattern})\b", words):
        value = next(filter(_is_a_number, _split(words[name.end() :])), None)
        if value and as_number(value) != rule.default:
            return True
    return False


def _is_a_number(word: str) -> bool:
    return any(map(str.isnumeric, word)) or bool(_NUMBER_IN_WORDS.fullmatch(word))


def _split(text: str) -> list[str]:
    return re.findall(rf"{_NUMBER}|[^\W\d_]+", text.lower())


def _words(text: str) -> str:
    return " ".join(_split(text))
