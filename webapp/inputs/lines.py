"""A pasted or uploaded text as numbered lines, within the limits."""

import re
from itertools import islice
from typing import NamedTuple

import webencodings

from webapp.inputs import InputError

MAX_BYTES = 1_000_000
MAX_CASES = 20_000
TOO_LARGE = "That is too large: the limit is 1 MB and 20,000 cases. Send it in parts."
TOO_MANY = "That is too many: the limit is 20,000 cases. Send them in parts."

_MAX_LINES = 2 * MAX_CASES + 100  # Two lines a case, and room for a title.
_EMPTY = re.compile(r'[\s,;|"]*|```\w*')


class Line(NamedTuple):
    number: int
    text: str

    def error(self, message: str) -> InputError:
        return InputError(f"Line {self.number}: {message}")


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    return str(webencodings.decode(data, "utf-8")[0])


def filled_lines(text: str) -> list[Line]:
    """The lines that hold more than spaces, separators or a Markdown fence."""
    if len(text.encode()) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    numbered = enumerate(text.removeprefix("\ufeff").splitlines(), 1)
    filled = (Line(number, line) for number, line in numbered if not _EMPTY.fullmatch(line))
    lines = list(islice(filled, _MAX_LINES + 1))
    if len(lines) > _MAX_LINES:
        raise InputError(TOO_MANY)
    return lines
