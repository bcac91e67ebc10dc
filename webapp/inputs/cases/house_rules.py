"""Finds a house rule in a sheet. To pass it over would give the winners of another game."""

import re

from webapp.inputs.lines import Line
from webapp.problems.problem import Problem, Rule

_NOT_THE_JUDGES = r" (to move )?(los[est]\w*|losing|wins? (no|false|0))\b"


def names_a_rule(text: str, problem: Problem) -> bool:
    return any(re.search(rf"\b({rule.pattern})\b", _words(text)) for rule in problem.rules)


def refuse_house_rule(text: str, line: Line, problem: Problem) -> None:
    """It takes a rule's name and a value other than the judge's. So “Last: Lee” sets none."""
    for rule in problem.rules:
        if _sets(rule, _words(text)):
            raise line.error(
                f"it seems to change the house rule “{rule.label}”. Many cases are solved under "
                "the judge's rules only. Delete the rule, or rename it if it is something else."
            )


def _sets(rule: Rule, words: str) -> bool:
    if rule.options:
        return bool(re.search(rf"\b({rule.pattern}){_NOT_THE_JUDGES}|\bmis[eè]re\b", words))
    found = re.finditer(rf"\b({rule.pattern})\b\D*(?P<value>\d+(\.\d+)?)", words)
    return any(float(each["value"]) != rule.default for each in found)


def _words(text: str) -> str:
    return " ".join(re.findall(r"\d+\.\d+|\d+|[^\W\d_]+", text.lower()))
