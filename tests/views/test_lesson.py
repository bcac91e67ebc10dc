import subprocess
import sys
from itertools import product

import pytest

from tests.support import HUGE
from webapp.phrases import duration
from webapp.problems import COIN_GAME, WALLET_EXCHANGE
from webapp.problems.grading import winners


def test_the_coin_solution_as_shown(get):
    names = {}
    exec(get("/coin-game?x=2&y=7").select_one("#solution").text, names)
    cases, solution = list(product(range(1, 101), repeat=2)), names["Solution"]()
    for method in (solution.losingPlayer, solution.winningPlayer):
        assert [method(*case) for case in cases] == winners(COIN_GAME, cases)


def test_the_wallet_solution_as_shown(get):
    code = get("/wallet-exchange?a=1&b=4").select_one("#solution").text
    cases = (*product(range(1, 31), repeat=2), *WALLET_EXCHANGE.edge_cases)
    given = WALLET_EXCHANGE.judge_input(cases)
    output = subprocess.check_output([sys.executable, "-c", code], input=given, text=True)
    assert output.split() == winners(WALLET_EXCHANGE, cases)


@pytest.mark.parametrize("query", ["x=0&y=7", f"x={HUGE}&y={HUGE - 7}&x_value=25&last=loses"])
def test_each_cell_of_the_map_opens_the_game_that_it_promises(get, query):
    page = get(f"/coin-game?{query}")
    cells = page.select(".map a")
    assert len({cell["href"] for cell in cells}) == 81
    assert [cell["href"] for cell in page.select(".map [aria-current]")] == [f"/coin-game?{query}"]
    for cell in cells[::4]:
        assert get(cell["href"]).hook("winner")[0] == cell.text


def test_the_judges_text_appears_under_the_judges_rules_only(get):
    for phrase in ("y // 4", "losingPlayer", "Common mistakes", "judge's range"):
        assert phrase in get("/coin-game?x=200&y=7&target=115").words()
        assert phrase not in get("/coin-game?x=200&y=7&last=loses").words()


@pytest.mark.parametrize(
    ("seconds", "text"),
    [
        (0.5, "under a second"),
        (200, "about 3 minutes"),
        (2e23, "about 6,300,000,000,000,000 years"),
    ],
)
def test_durations(seconds, text):
    assert duration(seconds) == text
