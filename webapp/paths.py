"""Where each of a game's pages is, for its route and for the links to it (docs/links.md)."""

from collections.abc import Mapping
from enum import StrEnum
from urllib.parse import urlencode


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


def with_query(path: str, /, *groups: Mapping[str, object], **more: object) -> str:
    """Builds every link. A later value wins, a list repeats its name, and only None is left out."""
    params = {name: value for group in (*groups, more) for name, value in group.items()}
    query = urlencode([pair for pair in params.items() if pair[1] is not None], doseq=True)
    return f"{path}?{query}" if query else path
