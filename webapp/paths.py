"""Where each of a game's pages is, for its route and for the links to it (docs/links.md)."""

from enum import StrEnum


class Page(StrEnum):
    """What follows the game's name in the path."""

    RESULT = ""
    STEP = "/step"
    JSON = ".json"
    PICTURE = ".png"
    ANIMATION = ".gif"
    MAP = "/map.svg"
    MAP_CLICK = "/map"
    PLAY = "/play"
    QUIZ = "/quiz"
    WORKSHEET = "/worksheet"
    DEBUG = "/debug"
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
