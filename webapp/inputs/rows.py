"""What one line of a file of cases can mean."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from webapp.inputs import InputError, quoted
from webapp.inputs.lines import Line
from webapp.inputs.numbers import read_number
from webapp.simulation.game import MAX_COUNT, Position

MAX_LINE = 1000
SEPARATORS = ";\t|, "

_NAMED = re.compile(r"(?:input:?\s*)?([a-z])\s*=([^=]+)\b([a-z])\s*=([^=]+)", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[,\s]0\d\d")  # 1,000 is not the case (1, 0).


class Row(NamedTuple):
    """A line as one number, as a case, as either (1,200) or, with a `fault`, as neither."""

    line: Line
    single: int | None
    pair: Position | None
    fault: str = ""


def read_count(text: str) -> int:
    try:
        return read_number(text, 0, MAX_COUNT)
    except InputError as error:
        raise InputError(f"{quoted(text.strip())} cannot be read. {error}") from None


def split(text: str, separator: str) -> list[str]:
    """The cells of a line, without their quotes."""
    if len(text) > MAX_LINE:
        raise InputError(f"it is longer than {MAX_LINE:,} characters.")
    if separator == " ":
        return [cell.strip('",') for cell in text.split()]
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def read_row(line: Line, fields: tuple[str, str]) -> Row:
    text = line.text.strip().strip("()[],;| \t")
    try:
        if "=" in text and len(text) <= MAX_LINE:
            return Row(line, None, _named_pair(text, fields))
        single = None
        with suppress(InputError):
            single = read_count(text.strip('"'))
        if single is not None and (text.isdecimal() or _THOUSANDS.fullmatch(text)):
            return Row(line, single, None)
        try:
            pair = _plain_pair(text)
        except InputError:
            if single is None:
                raise
            return Row(line, single, None)
        # Both judges' users put a space between two numbers: 1 200 is a case.
        return Row(line, None if " " in text else single, pair)
    except InputError as fault:
        return Row(line, None, None, str(fault))


def _named_pair(text: str, fields: tuple[str, str]) -> Position:
    found = _NAMED.fullmatch(text)
    values = {found[1].lower(): found[2], found[3].lower(): found[4]} if found else {}
    if set(values) != set(fields):
        raise InputError("write a named case as “{} = 2, {} = 7”.".format(*fields))
    first, second = (read_count(values[name].strip().rstrip(",;")) for name in fields)
    return first, second


def _plain_pair(text: str) -> Position:
    """The one case that some separator makes of the text."""
    marks = [mark for mark in SEPARATORS if mark in text or mark == " "]
    splits = [[cell for cell in split(text, mark) if cell] for mark in marks]
    pairs, faults = set(), []
    for first, second in (cells for cells in splits if len(cells) == 2):
        try:
            pairs.add((read_count(first), read_count(second)))
        except InputError as fault:
            faults.append(fault)
    if len(pairs) == 1:
        return pairs.pop()
    if pairs:
        raise InputError(f"{quoted(text)} splits in two ways. Put a semicolon between the numbers.")
    if faults:
        raise faults[0]
    most = max(map(len, splits))
    if most < 2:
        read_count(text)
    raise InputError(f"{quoted(text)} has {most} values, and a case has two.")
