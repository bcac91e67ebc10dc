"""The numbers on one line of a file of cases."""

import csv
import re
from contextlib import suppress

from webapp.inputs import InputError, quoted
from webapp.inputs.lines import Line
from webapp.inputs.numbers import read_number
from webapp.phrases import counted
from webapp.simulation.game import MAX_COUNT

SEPARATORS = ";\t|, "
COLUMN_MARKS = SEPARATORS[:3]  # The separators that never stand inside a number.

_THOUSANDS = re.compile(r"[1-9]\d{0,2}[,\s]0\d\d")  # 1,000 is not the case (1, 0).
_DECIMAL_COMMA = re.compile(r"\d+,\d+")
_SCIENTIFIC = re.compile(r"\d[.,](\d*[1-9])0*e\+(\d{1,3})", re.IGNORECASE)
_BRACKETS = re.compile(r"^\s*[(\[]+|[)\]]{1,2}[,;]?\s*$")
_NAME = re.compile(r"(?<![a-z\d_])([a-z])\s*[=＝]")


def read_count(text: str) -> int:
    text = text.strip()
    # 2.5E+09 is how people write a round number; a longer or larger one was cut by a program.
    found = _SCIENTIFIC.fullmatch(text)
    if found and len(found[1]) < int(found[2]) and (len(found[1]) > 1 or int(found[2]) > 10):
        raise InputError(
            f"a spreadsheet has rounded {quoted(text)}, so its last digit is lost. "
            "Format the column as whole numbers and save it again."
        )
    try:
        return read_number(text, 0, MAX_COUNT)
    except InputError as error:
        raise InputError(f"{quoted(text)} cannot be read. {error}") from None


def as_number(text: str) -> int | None:
    with suppress(InputError):
        return read_number(text.strip().strip('"'), 0, MAX_COUNT)
    return None


def split(text: str, separator: str) -> list[str]:
    """The cells of a line, without their quotes."""
    if separator == " ":
        return [cell for word in text.replace('","', " ").split() if (cell := word.strip('",'))]
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def unbracketed(text: str) -> str:
    return _BRACKETS.sub("", text).strip(" ")


def read_numbers(text: str, separator: str) -> list[int]:
    """One number or two, from a line of a file with this separator."""
    text = unbracketed(text)
    cells = [text] if _THOUSANDS.fullmatch(text) else split(text, separator)
    filled = [cell for cell in cells if cell] or [text]
    if len(filled) == 1:
        filled = _read_lone_cell(filled[0], has_empty_beside=len(cells) > 1)
    if len(filled) > 2:
        raise InputError(f"{quoted(text)} has {len(filled)} values, and a case has two.")
    return [read_count(cell) for cell in filled]


def _read_lone_cell(cell: str, has_empty_beside: bool) -> list[str]:
    """A file may mix separators, so a cell that cannot be one number is split by another."""
    is_number = as_number(cell) is not None
    if has_empty_beside and (is_number or _DECIMAL_COMMA.fullmatch(cell)):
        raise InputError(f"{quoted(cell)} has an empty cell beside it, and a case has two numbers.")
    if not is_number:
        for separator in COLUMN_MARKS + " ,":
            if len(parts := split(cell, separator)) > 1:
                return parts
    return [cell]


def check_count(line: Line, announced: int | None, cases: int) -> None:
    if announced is not None and announced != cases:
        found = f"{cases:,} {'was' if cases == 1 else 'were'} found"
        raise line.error(f"it announces {counted(announced, 'case')}, but {found}.")


def named_values(text: str) -> list[tuple[str, str]]:
    """Each `x = 2` of a line, as ("x", "2")."""
    parts = _NAME.split(text.lower())
    values = (value.strip().rstrip(",;，。|&").strip() for value in parts[2::2])
    return list(zip(parts[1::2], values, strict=True))
