"""A pasted or uploaded text as numbered lines, within the limits."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import webencodings

from webapp.inputs import InputError

MAX_BYTES = 1_000_000
MAX_CASES = 20_000
TEXT_LIMIT = f"{MAX_BYTES // 10**6} MB and {MAX_CASES:,} cases"
TOO_LARGE = f"That is too large: the limit is {TEXT_LIMIT}. Send it in parts."
TOO_MANY = f"That is too many: the limit is {MAX_CASES:,} cases. Send them in parts."

MAX_LINES = 10 * MAX_CASES  # A judge's page may spend several on a case. Empty ones do not count.

_BINARY = re.compile(r"[\x00-\x06]|^%PDF-")
_FILLED = re.compile(r'[^\s,;|"].*')
_EMPTY = re.compile(r"\|[-:|\s]*|```\w*\s*")  # Markdown's rules and fences.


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


def with_plain_breaks(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def filled_lines(text: str) -> list[Line]:
    """The lines that hold more than spaces, separators or a Markdown fence or rule."""
    if len(text.encode()) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    text = with_plain_breaks(text)
    lines: list[Line] = []
    number, counted_to = 1, 0
    for found in _FILLED.finditer(text):  # So that empty lines cost next to nothing.
        start = text.rfind("\n", 0, found.start()) + 1
        number += text.count("\n", counted_to, start)
        counted_to, line = start, text[start : found.end()]
        if not _EMPTY.fullmatch(line):
            lines.append(Line(number, line))
        if len(lines) > MAX_LINES:
            raise InputError(
                f"That is too many: the limit is {MAX_LINES:,} lines. Send them in parts."
            )
    return lines
