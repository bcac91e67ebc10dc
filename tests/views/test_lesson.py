import re
from itertools import product

import pytest

from tests.brute_force import coin_successors, searcher
from tests.reading import numbers
from tests.support import marked_cells, step_link


def test_the_judges_text_appears_under_the_judges_rules_only(get):
    for phrase in ("y // 4", "losingPlayer", "Common mistakes", "judge's range"):
        assert phrase in get("/coin-game?x=200&y=7&target=115").words()
        assert phrase not in get("/coin-game?x=200&y=7&last=loses").words()


def cells_of(page, selector):
    return {tuple(map(int, cell["value"].split("."))): cell.text for cell in page.select(selector)}


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize(
    "rules", [(75, 10, 115), (25, 10, 115), (75, 10, 180), (20, 10, 115), (5, 10, 115), (2, 3, 120)]
)
def test_the_table_and_its_leads_agree_with_a_search(get, rules, last):
    link = "/coin-game?x=4&y=9&x_value={}&y_value={}&target={}&last=".format(*rules) + last
    successors = coin_successors(*rules)
    wins, cells = searcher(successors, last == "wins"), cells_of(get(link), "#method button")
    assert cells == {at: "LW"[wins(at)] for at in cells}
    assert (0, 0) in cells
    for at in list(cells)[::11]:
        page = get(f"{link}&cell={at[0]}.{at[1]}")
        assert set(cells_of(page, "#method [aria-current]")) == {at}
        assert set(cells_of(page, "#method .lead")) == set(successors(at))
        assert f"{at} is {cells[at]}" in page.words("#picked")
        if lead := numbers(r"leads to \(#, #\)", page.words("#picked")):
            assert lead in successors(at)
            assert f"{lead}, which is {cells[lead]}" in page.words("#picked")


@pytest.mark.parametrize("query", ["a=0&b=3", "a=3&b=2", "a=4&b=0"])
def test_the_table_opens_at_the_position_and_leads_where_the_replay_does(get, query):
    page = get(f"/wallet-exchange?{query}&move=1")
    a, b = page.hook("position").split(",")
    assert page.words("#picked").startswith("({}, {}) is".format(*query[2::4]))
    assert f"({a}, {b}), which is" in page.words("#picked")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("a=4&b=4", "it has two moves. Each leads to (3, 4)"),
        ("a=0&b=4", "its only move leads to (3, 0)"),
        ("a=3&b=1", "every move leads to a W"),
    ],
)
def test_the_table_counts_a_cells_moves(get, query, said):
    assert said in get(f"/wallet-exchange?{query}").words("#picked")


@pytest.mark.parametrize(("query", "is_off"), [("x=5&y=15", False), ("x=7&y=26", True)])
def test_a_position_off_the_table_is_told_so(get, query, is_off):
    page = get(f"/coin-game?{query}")
    assert ("is off this small table" in page.words("#picked")) == is_off
    assert bool(page.select("#method [aria-current], #method .lead")) != is_off


def check_tells_no_reason(get, link):
    first, last = get(link), get(f"{link}&move=99")
    assert (first.hook("winner"), bool(last.hook("winner"))) == (None, True)
    for page in (first, last, get(step_link(first, 99))):
        assert not re.search(r"\b(odd|even|too few|enough for|run out)\b", str(page))


@pytest.mark.parametrize("game", ["coin-game", "wallet-exchange"])
def test_the_class_guesses_without_being_told_why(get, game):
    link = get(f"/lesson-plan?game={game}").select(".plan li")[1].a["href"]
    assert link.startswith(f"/{game}")
    check_tells_no_reason(get, link)


@pytest.mark.parametrize("link", ["/{}", "/{}/debug", "/{}/debug?language=other"])
@pytest.mark.parametrize("game", ["coin-game", "wallet-exchange"])
def test_three_hints_open_in_order_and_nothing_else_tells(get, game, link):
    page = get(link.format(game))
    assert page.select("[data-hint='1'] > [data-hint='2'] > [data-hint='3']")
    assert not page.select("[data-hint][open]")
    for anchor in page.select("[data-hint] a"):
        check_tells_no_reason(get, anchor["href"])
    page.select_one("[data-hint]").decompose()
    assert not re.search(r"odd|even\b|% 2|// 4|four 10s|enough for|runs? out", page.words())


def test_every_link_of_the_lesson_plan_opens(get):
    links = get(get("/").select_one("a[href*=lesson]")["href"]).select("main a")
    assert {get(link["href"]).status for link in links} == {200}


def test_the_whole_map_is_dark_exactly_where_alice_wins(client, get):
    source = get("/coin-game?x=12&y=45&x_value=25").select_one(".whole-map input[type=image]")[
        "src"
    ]
    wins = searcher(coin_successors(25, 10, 115), True)
    assert marked_cells(client.get(source).text, 100) == set(
        filter(wins, product(range(1, 101), repeat=2))
    )


def test_the_map_marks_the_position_and_its_period(get):
    page = get("/coin-game?x=12&y=45&x_value=25")
    spots = [
        (float(each["cx"]) + 0.5, 100.5 - float(each["cy"])) for each in page.select(".echo, .here")
    ]
    assert sorted(spots) == [(4 * k, 6 + 13 * k) for k in range(1, 8)]


def test_a_click_on_the_map_opens_that_position(client):
    reply = client.get("/coin-game/map?x_value=25&300.x=118&300.y=70")
    assert reply.location == "/coin-game?x=40&y=77&x_value=25"


@pytest.mark.parametrize(
    ("game", "ideas"),
    [
        ("coin-game", ["How many ways", "For how many moves", "odd or even"]),
        ("wallet-exchange", ["Can you still move", "make the game longer", "odd or even"]),
    ],
)
def test_the_hints_go_from_a_move_to_the_length_to_the_winner(get, game, ideas):
    page = get(f"/{game}")
    for number, idea in enumerate(ideas, 1):
        assert page.words(f"[data-hint='{number}'] > summary").startswith(f"Hint {number}")
        assert idea in page.words(f"[data-hint='{number}'] > p")
    assert "Alice makes moves 1, 3, 5 and so on. Bob makes moves 2, 4, 6." in page.words()
