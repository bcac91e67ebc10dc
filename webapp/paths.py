"""Where each of a game's pages is, for its route and for the links to it (docs/links.md)."""

from collections.abc import Mapping
from enum import StrEnum
from urllib.parse import quote_plus


class Page(StrEnum):
    """What follows the game's name in the path."""

    WATCH = ""
    STEP = "/step"
    JSON = ".json"
    PICTURE = ".png"
    ANIMATION = ".gif"
    MAP = "/map.svg"
    MAP_CLICK = "/map"
    PLAY = "/play"
    QUIZ = "/quiz"
    WORKSHEET = "/worksheet"
    CODE = "/debug"
    CASE = "/debug/case"
    BATCH = "/batch"
    EDGE_CASES = "/edge-cases.txt"
    EDGE_WINNERS = "/edge-cases-expected.txt"
    FULL_SET = "/full-set.txt"
    FULL_SET_WINNERS = "/full-set-expected.txt"
    SOLUTION = "/solution."  # And then a language's extension.
    DRIVER = "/driver."

    @property
    def route(self) -> str:
        return f"/<game:problem>{self}"


def with_query(path: str, params: Mapping[str, object], **more: object) -> str:
    """`params` may be users' text. A list repeats its name, and None leaves it out."""
    pairs = [
        f"{_quoted(name)}={_quoted(each)}"
        for name, value in {**params, **more}.items()
        if value is not None
        for each in (value if isinstance(value, list) else [value])
    ]
    return f"{path}?{'&'.join(pairs)}" if pairs else path


def _quoted(value: object) -> str:
    """Most values are plain numbers or words. urlencode is slow to find that out."""
    text = str(value)
    return text if text.isalnum() and text.isascii() else quote_plus(text)
