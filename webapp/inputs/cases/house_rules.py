"""Finds text that sets a house rule. To pass it over would give the winners of another game.

It is written as in a link, or a whole cell names the rule and its whole value is a number or a
choice. What a sentence means, we cannot know, so the page of winners states the rules that it used.
"""

import re
from collections.abc import Container, Mapping

from webapp.inputs import InputError
from webapp.inputs.lines import Line
from webapp.inputs.rows import SEPARATORS, as_number, split
from webapp.problems import PROBLEMS
from webapp.problems.problem import Problem, Rule

_NUMBER = re.compile(r"[-−]?\d[\d.,' ]*")  # Also one that cannot be a count, such as 7.5.
_NOTE = re.compile(r"\([^()]*\)")  # As in “Price (cents)”.
_RULES = {rule.name: rule for problem in PROBLEMS.values() for rule in problem.rules}
_VALUE = r'[ "$]*((?:[\w+*^/-]|[.,]\d)*)'
_AS_IN_A_LINK = re.compile(rf"(?<![a-z_])({'|'.join(_RULES)}) *[=＝]{_VALUE}")
_AS_IN_A_NOTE = re.compile(rf"(?<![a-z_])({'|'.join(_RULES)}|price) *[=＝:]{_VALUE}")


def linked_rule(text: str, is_field: bool = False) -> Rule | None:
    """One that is set as in `last=loses`, anywhere in the text, and not to the judge's value.

    A field has no room to say what it passed over, so there `price: 50` counts too.
    """
    for name, value in (_AS_IN_A_NOTE if is_field else _AS_IN_A_LINK).findall(text.lower()):
        rule = _RULES.get(name, _RULES["target"])
        # A program may print `last = Bob`, which is no choice of that rule.
        is_choice = not rule.options or value.startswith(tuple(each[:3] for each in rule.options))
        if is_choice and rule.default not in (value, as_number(value)):
            return rule
    return None


class RuleCells:
    """Is shown a sheet row by row. A value follows `=` or `:`, or stands beside or below."""

    def __init__(self, problem: Problem) -> None:
        self.rules = problem.rules
        self.above: dict[int, tuple[Rule, str]] = {}  # By column: a rule, and its other choices.

    def check(self, line: Line, cells: Mapping[int, str], naming: Container[int]) -> None:
        """Only in the columns of `naming` can a cell be a name. A pupil may be called Price."""
        for at, cell in cells.items():
            if at in self.above:
                _refuse_if_set(line, *self.above[at], cell)
            if cell and at in naming:
                name, _, value = cell.replace("=", ":").partition(":")
                if named := self._named(name):
                    self.above[at] = named
                    _refuse_if_set(line, *named, value.strip() or cells.get(at + 1, ""))

    def _named(self, cell: str) -> tuple[Rule, str] | None:
        name = " ".join(re.findall(r"[^\W_]+", _NOTE.sub("", cell.lower())))
        for rule in self.rules:
            for pattern, choices in rule.cells.items():
                if re.fullmatch(pattern, name):
                    return rule, choices
        return None


def check_title(lines: list[Line], problem: Problem) -> None:
    """It has no header that tells its separator. A space parts only a name from its value."""
    for separator in SEPARATORS if problem.rules else "":
        sheet = RuleCells(problem)
        for line in lines:
            cells = split(line.text, separator)
            if separator != " " or len(cells) == 2:
                sheet.check(line, dict(enumerate(cells)), range(len(cells)))


def _refuse_if_set(line: Line, rule: Rule, choices: str, cell: str) -> None:
    value = cell.lower().strip(' "$€£')
    if rule.options:
        is_set = bool(re.fullmatch(choices, value))
    else:
        number = as_number(value)
        is_set = number != rule.default and bool(number is not None or _NUMBER.fullmatch(value))
    if is_set:
        raise refusal(line, rule)


def refusal(line: Line, rule: Rule) -> InputError:
    return line.error(
        f"it seems to change the house rule “{rule.label}”. Many cases are solved under "
        "the judge's rules only. Delete the rule, or rename it if it is something else."
    )
