"""What several test files share."""

import os
import re
from urllib.parse import urlencode

import pytest
from bs4 import BeautifulSoup

from tests.programs import DATA

HUGE = 10**15
FIELDS = {"coin-game": ("x", "y"), "wallet-exchange": ("a", "b")}
COIN, WALLET = FIELDS

EVERY_KIND_OF_PAGE = [
    "/",
    "/coin-game",
    "/coin-game?x=2.5&y=&target=0&last=draws",
    "/coin-game?x=4&y=11&move=2",
    "/coin-game?x=0&y=0",
    f"/coin-game?x={HUGE}&y={HUGE - 7}&x_value=25&last=loses&move={HUGE // 10}",
    f"/coin-game?x={HUGE}&y={HUGE}&x_value=1000&y_value=1&target=1000&move=1",
    f"/wallet-exchange?a={HUGE}&b={HUGE - 1}&move={HUGE}",
    "/wallet-exchange?a=1&b=4&move=soon",
    "/wallet-exchange?a=1&b=4&move=3&embed=1",
    f"/wallet-exchange?a={HUGE}&b={HUGE}&quiz=1",
    "/coin-game?x=2&y=7&quiz=1&guess=bob",
    "/wallet-exchange/play?a=2&b=3&side=bob&hints=1",
    "/coin-game/play?x=3&y=18&x_value=25&picks=0",
    f"/coin-game/play?x={HUGE}&y={HUGE}&x_value=1&y_value=1&target=1000&hints=1&skip=8",
    "/coin-game/play?x=3&y=18&picks=9",
    "/coin-game/play?x=5&y=20&side=both&picks=0",
    "/coin-game?x=100&y=100&move=7",
    "/coin-game?x=12&y=45&x_value=25&move=2",
    "/coin-game?x=5&y=20&hide=1&move=2",
    "/coin-game/quiz?seed=7",
    "/coin-game/quiz?seed=7&x_value=25&q1=bob&q2=1",
    "/coin-game/quiz?seed=7&draft=1&send=1&q2=3",
    "/coin-game/play",
    "/wallet-exchange/play?a=x&b=1",
    "/coin-game/worksheet?x_value=25&w=0.1&check=1",
    "/wallet-exchange/worksheet?key=1",
    "/lesson-plan",
    "/coin-game/debug",
    "/wallet-exchange/debug?language=cpp",
    "/coin-game/debug?language=other&check=1&c1=Alice&c2=Bob&c3=Bob",
    "/wallet-exchange/debug?language=other",
    "/wallet-exchange/debug?language=other&in=java&check=1&out1=Bob",
    "/coin-game/batch",
    "/coin-game/batch?cases=1+one",
    f"/wallet-exchange/batch?cases=1+2%0A{HUGE}+{HUGE}&answers=bob+bob",
    "/wallet-exchange/batch?set=full&answers=" + "Bob+" * 950,
    "/nowhere",
]


SAME_NAME_TWICE = re.compile(r'(Alice|Bob)"?(</\w+>)?\s+or\s+(<\w+>)?"?\1')


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"NOT TESTED: {what} is missing")


def table(name):
    rows = (DATA / name).read_text(encoding="utf-8").splitlines()[1:]
    return [row.split("\t") for row in rows]


def marked_cells(svg, size):
    """The positions that the lines of a pattern's path pass through."""
    cells = set()
    for top, lines in re.findall(r"M0 (\d+)\.5([hm\d ]*)", svg):
        x = 1
        for pen, run in re.findall(r"([hm])(\d+)", lines):
            cells |= {(x + step, size - int(top)) for step in range(int(run)) if pen == "h"}
            x += int(run)
    return cells


class Page(BeautifulSoup):
    def __init__(self, response):
        super().__init__(response.text, "lxml")
        self.status = response.status_code
        assert not SAME_NAME_TWICE.search(response.text)

    def hook(self, name):
        """The value of a data attribute that stands at most once."""
        found = self.select(f"[data-{name}]")
        assert len(found) <= 1
        return found[0][f"data-{name}"] if found else None

    def words(self, selector="main"):
        return " ".join(self.select_one(selector).get_text().split())

    def meta(self, name):
        return self.select_one(f"meta[property='{name}'], meta[name='{name}']")["content"]


def mostly_wider(cases, but):
    """A long list of cases. `make test` runs those in `but`, and `make test-wider` the rest."""
    return [
        each if each in but else pytest.param(*_values(each), marks=pytest.mark.wider)
        for each in cases
    ]


def _values(case):
    return case if isinstance(case, tuple) else (case,)


def step_link(page, move):
    """What htmx asks for."""
    form = page.select_one("#steps")
    fields = [(each["name"], each["value"]) for each in form.select("input")]
    return f"{form['hx-get']}&{urlencode([*fields, ('move', move)])}"
