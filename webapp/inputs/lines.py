"""A pasted or uploaded text as numbered lines, within the limits."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import StringIO
from itertools import islice
from typing import NamedTuple

import webencodings

from webapp.inputs import InputError

MAX_BYTES = 1_000_000
MAX_CASES = 20_000
TEXT_LIMIT = f"{MAX_BYTES // 10**6} MB and {MAX_CASES:,} cases"
TOO_LARGE = f"That is too large: the limit is {TEXT_LIMIT}. Send it in parts."
TOO_MANY = f"That is too many: the limit is {MAX_CASES:,} cases. Send them in parts."

_MAX_LINES = 2 * MAX_CASES + 100  # Two lines a case, and room for a title.
_BINARY = re.compile(r"[\x00-\x06]|^%PDF-")
_EMPTY = re.compile(r'[\s,;|"]*|\|[-:|\s]*|```\w*\s*')


class Line(NamedTuple):
    number: int
    text: str

    def error(self, message: str) -> InputError:
        return InputError(f"Line {self.number}: {message}")

    @contextmanager
    def at_fault(self) -> Iterator[None]:
        """Names this line in any InputError from within."""
        try:
            yield
        except InputError as fault:
            raise self.error(str(fault)) from None


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    text = str(webencodings.decode(data, "utf-8")[0])
    if _BINARY.search(text):
        raise InputError("That file is not text. If it is a spreadsheet, save it as CSV.")
    return text


def is_empty(text: str) -> bool:
    return bool(_EMPTY.fullmatch(text))


def filled_lines(text: str) -> list[Line]:
    """The lines that hold more than spaces, separators or a Markdown fence or rule."""
    if len(text.encode()) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    numbered = enumerate(StringIO(text.removeprefix("\ufeff"), newline=None), 1)
    filled = (Line(number, line.rstrip("\n")) for number, line in numbered if not is_empty(line))
    lines = list(islice(filled, _MAX_LINES + 1))
    if len(lines) > _MAX_LINES:
        raise InputError(TOO_MANY)
    return lines
