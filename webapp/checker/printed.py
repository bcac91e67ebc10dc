"""Reads the output that someone pasted or uploaded from a terminal.

static/runner/worker/judge/answers.js decides the same for a run in the browser, and
tests/data/answers.json holds both to one table.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from webapp.checker.output import Fault, Output, Stray
from webapp.inputs import InputError, quoted
from webapp.inputs.answers import miscount, names_in
from webapp.inputs.lines import Line, filled_lines
from webapp.problems.problem import Problem
from webapp.simulation.game import PLAYERS, Player, Position

_DRIVER_CRASH = "! "  # How a driver starts the line of a case that threw,
_DRIVER_NO_TEXT = "? "  # and of one that returned something other than text.
_JOINED = re.compile("(alice|bob){2}", re.IGNORECASE)
_NO_VALUE = ("None", "null", "undefined")
_EMPTY_STRING = re.compile(r'(?m)^""(?=\r?$)')
_ONE_STRING = re.compile(r'"([^"\\]|\\.)+"')
_CUT_OFF = {name[:length] for name in PLAYERS for length in range(1, len(name))}
_STOPPED = re.compile(r"killed|terminated|interrupt|time limit|\^C", re.IGNORECASE)
_CRASH = re.compile(r"traceback|error|exception|fault|terminat|abort", re.IGNORECASE)
_CUSTOM_TEST_FOOTER = re.compile(r"=====\s*Used:.*\s*$")
_AS_PRINTED = re.compile(r"\s*(?:(?:Alice|Bob)(?:\s+|$))+")
_AS_RETURNED = re.compile(r'\s*(?:Output:\s*)?"(?:Alice|Bob)"\s*')


class Reading(NamedTuple):
    """One line. It has answers, or says why a case has none, or is stray text."""

    line: Line
    answers: Sequence[Player | None]
    fault: Fault | None = None


def count_answers(text: str) -> int:
    return _count(_readings(text))


def read_output(text: str, cases: Sequence[Position], problem: Problem) -> Output:
    """Tries the layouts of an output in turn, from the one that leaves least to guess."""
    readings = _readings(text)
    answers = _count(readings)
    if answers > len(cases):
        hint = " Was this output pasted after an older one? Empty the box first."
        raise InputError(f"{miscount(answers, len(cases))}{hint * (answers % len(cases) == 0)}")
    if answers == len(cases):  # Any other lines stand between the answers.
        return _gather(readings, cases, problem)
    in_sentences = [_with_names_in_sentences(reading) for reading in readings]
    if _count(in_sentences) == len(cases):  # As in "Alice wins".
        return _gather(in_sentences, cases, problem)
    if _has_a_line_for_each(len(cases), text, readings):  # Some lines are empty, or no answer.
        return _gather(_line_by_line(readings, len(cases)), cases, problem)
    return _read_short(readings, cases, problem)


def read_custom_test(text: str, cases: Sequence[Position], problem: Problem) -> Output:
    """What Codeforces shows after a custom test. It must answer every case."""
    text = _CUSTOM_TEST_FOOTER.sub("", text)
    output = read_output(text, cases, problem)
    answers = sum(answer is not None for answer in output.answers)
    if answers != len(cases):
        raise miscount(answers, len(cases))
    return output


def _count(readings: list[Reading]) -> int:
    return sum(len(reading.answers) for reading in readings)


def _with_names_in_sentences(reading: Reading) -> Reading:
    return reading if reading.answers else Reading(reading.line, _names_anywhere(reading.line.text))


def _names_anywhere(text: str) -> list[Player]:
    return [PLAYERS[name == "bob"] for name in re.findall("alice|bob", text.lower())]


def _readings(text: str) -> list[Reading]:
    # A line of two quotes would be passed over as an empty row.
    return [_read_line(line) for line in filled_lines(_EMPTY_STRING.sub("''", text))]


def _read_line(line: Line) -> Reading:
    text = line.text.strip()
    if text in PLAYERS:
        return Reading(line, [text])
    if text in _NO_VALUE:
        return Reading(line, [None], Fault("no-value", text))
    if text == "''":
        return Reading(line, [None], Fault("empty"))
    if text.startswith(_DRIVER_CRASH):
        return Reading(line, [None], Fault("crash", text.removeprefix(_DRIVER_CRASH)))
    if text.startswith(_DRIVER_NO_TEXT):
        return Reading(line, [None], Fault("other", text.removeprefix(_DRIVER_NO_TEXT)))
    if not _ONE_STRING.fullmatch(text):
        return Reading(line, names_in(text) or [])
    names = _names_anywhere(text)
    return Reading(line, names) if len(names) == 1 else Reading(line, [None], Fault("other", text))


def _has_a_line_for_each(cases: int, text: str, readings: list[Reading]) -> bool:
    """Empty lines count, since each may be a case that got an empty string."""
    return bool(readings) and readings[-1].line.number <= cases <= len(text.splitlines())


def _line_by_line(readings: list[Reading], cases: int) -> list[Reading]:
    rows = [Reading(Line(number + 1, ""), [None], Fault("silent")) for number in range(cases)]
    for reading in readings:
        line = reading.line
        is_one_answer = len(reading.answers) == 1
        other = Reading(line, [None], Fault("other", line.text))
        rows[line.number - 1] = reading if is_one_answer else other
    return rows


def _read_short(readings: list[Reading], cases: Sequence[Position], problem: Problem) -> Output:
    """Too few answers. They are the first ones only if something shows that the program ended."""
    for index, (line, answers, _) in enumerate(readings):
        if answers:
            continue
        before = _gather(readings[:index], cases, problem)
        is_cut_off = index == len(readings) - 1 and line.text.strip() in _CUT_OFF
        if is_cut_off or any(_STOPPED.search(each.line.text) for each in readings[index:]):
            return before._replace(fault=before.fault or Fault("stopped"))
        if _CRASH.search(line.text):
            return before._replace(fault=before.fault or Fault("crash", line.text))
        case = len(before.answers)
        raise line.error(
            f"{quoted(line.text)} is neither Alice nor Bob. It stands in the place of case "
            f"{case + 1:,}, {cases[case]}. Print one answer for each case, and nothing else."
        )
    output = _gather(readings, cases, problem)
    return output._replace(is_placed=output.fault is not None)


def _gather(readings: list[Reading], cases: Sequence[Position], problem: Problem) -> Output:
    # LeetCode shows a returned string in quotes, and that may be where own cases were run.
    may_be_quoted = problem.has_driver and cases is not problem.full_set
    minds_spaces = problem.has_driver and _is_padded_unevenly(readings)
    answers: list[Player | None] = []
    fault = misspelt = ignored = None
    for line, given, line_fault in readings:
        fault = fault or line_fault
        is_clean = (
            line.text in PLAYERS
            or (_AS_PRINTED.fullmatch(line.text) and not minds_spaces)
            or (_AS_RETURNED.fullmatch(line.text) and may_be_quoted)
        )
        if not is_clean and not line_fault:
            stray = _stray(min(len(answers), len(cases) - 1), line, bool(given))
            if not given and problem.has_driver:
                ignored = ignored or stray
            else:
                misspelt = misspelt or stray
        answers += given
    return Output(answers, fault, misspelt, ignored)


def _stray(case: int, line: Line, has_answers: bool) -> Stray:
    if not has_answers:
        return Stray(case, line.text, line.number, "extra")
    if _JOINED.search(line.text):
        return Stray(case, line.text[:20] + "…" * bool(line.text[20:]), line.number, "joined")
    return Stray(case, line.text, line.number)


def _is_padded_unevenly(readings: list[Reading]) -> bool:
    """A space beside only one of the names was returned with it, and not added by the printing."""
    inner = readings[1:-1]  # Copying often adds or drops a space at either end of the text.
    spellings = {line.text for line, _, _ in inner if line.text.strip() in PLAYERS}
    return len({text in PLAYERS for text in spellings}) == 2
