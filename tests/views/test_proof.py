"""Each row, route and formula of Why it works, against a search."""

import re
from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.brute_force import coin_successors, searcher, wallet_successors, ways_to_pay
from tests.reading import coins, numbers, position
from tests.support import HUGE
from tests.views.test_sentences import NAMES, takes_in, words

values = st.integers(1, 30) | st.integers(1, 1000)
rules = st.tuples(values, values, st.integers(1, 200) | values).filter(lambda r: r[0] != r[1])


def link_of(rules, start):
    return "/coin-game?x={}&y={}&x_value={}&y_value={}&target={}".format(*start, *rules)


@settings(max_examples=60)
@given(rules, st.sampled_from([(0, 0), (7, 26), (HUGE, HUGE)]))
@example((75, 10, 115), (7, 26))
@example((50, 20, 110), (7, 26))
@example((10, 7, 70), (7, 26))
@example((1, 2, 999), (7, 26))
def test_the_tries_find_every_way_to_pay(get, rules, start):
    (gold, silver, price), ways = rules, ways_to_pay(*rules)
    page = get(link_of(rules, start))
    rows, text = page.select("[data-try]"), page.words(".step").replace(",000", "000")
    counts, fitting = [int(row["data-try"]) for row in rows], list(range(price // gold + 1))
    assert (len(rows) <= 12, counts[-1]) == (True, len(fitting))
    assert counts[:-1] == fitting or len(fitting) > 8
    assert ("show only some" in text) == (counts[:-1] != fitting)
    for count, row in zip(counts, rows, strict=True):
        said, rest = words(row.span), price - count * gold
        assert (row["data-makes"] == "true") == (count in dict(ways)) == (row.i.text == "✓")
        assert numbers("That is #, which is too much", said) == (
            (count * gold,) if rest < 0 else None
        )
        assert numbers("# is left", said) == ((rest,) if rest > 0 else None)
        between = numbers(r"But .* (?:is|are) #, and .* are #\.", said)
        assert bool(between) == (rest > silver and count not in dict(ways))
        if between:
            assert between[0] < rest < between[1] == between[0] + silver
            fewer = coins("But @ (?:is|are)", said.replace(",", ""), rules[:2])
            assert fewer == (0, between[0] / silver)
        assert bool(re.search("and one .* is too much", said)) == (0 < rest < silver)
        if rest > 0 and count in dict(ways):
            assert coins(r"which is @\.", said.replace(",", ""), rules[:2]) == (
                0,
                dict(ways)[count],
            )
            drawn = [use["href"] for use in row.select("use")]
            if "×" not in row.svg.text:
                assert drawn == ["#tower0-1"] * count + ["#tower1-1"] * dict(ways)[count]
    assert ("Nobody can ever move" in text) == (not ways)
    assert ("every move is the same" in text) == (len(ways) == 1)
    if len(ways) > 1:
        assert numbers("there are # ways", text) == (len(ways),)
        assert takes_in(text.split("ways to make")[1].replace("with", "take")) == list(dict(ways))


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("rules", [(75, 10, 115), (50, 20, 110), (75, 10, 30), (75, 10, 85)])
@pytest.mark.parametrize("start", [(0, 0), (1, 4), (7, 26), (9, 5)])
def test_the_formula_can_be_worked_out_and_names_the_winner(get, rules, start, last):
    page = get(f"{link_of(rules, start)}&last={last}")
    sum_, result = words(page.select(".formula > code")[-1]).split(" = ")
    assert eval(sum_) == int(result)
    names = re.search(r"gives 1 if (\w+) wins, and 0 if (\w+) wins", page.words(".formula"))
    winner = NAMES[not searcher(coin_successors(*rules), last == "wins")(start)]
    assert (names[1] == winner, names[2] == winner) == (result == "1", result == "0")


@pytest.mark.parametrize(
    ("link", "formula"),
    [("/coin-game?x=7&y=26", "min(x, y // 4) % 2"), ("/wallet-exchange?a=1&b=6", "(a + b) % 2")],
)
def test_the_judges_formula_stands_outside_any_fold(get, link, formula):
    page = get(link)
    assert page.words(".formula > code") == formula
    assert not page.select("details .formula")


@pytest.mark.parametrize(
    "start", [(a, b) for a in range(8) for b in range(8) if a + b <= 9] + [(HUGE, HUGE)]
)
def test_both_routes_are_legal_and_swap_as_their_headings_say(get, start):
    page = get("/wallet-exchange?a={}&b={}".format(*start))
    is_own, text = min(start) > 0 and sum(start) <= 8, page.words(".step")
    assert ("As an example" in text) != is_own
    routes, rescues = page.select("[data-route]"), []
    for route, pick in zip(routes, (0, -1), strict=True):
        stops = [position(each) for each in route["data-route"].split()]
        assert (stops[0] == start, stops[0], stops[-1]) == (
            is_own,
            numbers(r"\(#, #\)", text),
            (0, 0),
        )
        assert [str(sum(at)) for at in stops] == [each.text for each in page.select(".totals p")]
        for made, (before, after) in enumerate(pairwise(stops)):
            turned = -1 if made % 2 else 1
            held, row = before[::turned], route.select("p")[made + 1]
            assert after[::-turned] == wallet_successors(held)[pick]
            assert ("⇄" in row.text) == (held[1] > 0 if pick else held[0] == 0)
            assert len(row.select("use")) == sum(after)
            if held[0] == 0:
                rescues.append((route.select("p")[made], made))
    for row, made in rescues[:1]:
        assert f"After move {made}, {NAMES[made % 2]} must move with an empty wallet" in text
        frame = row.select_one(".rescue")
        assert (frame.find_next("text").text, frame.rect["x"] == "0") == ("0", made % 2 == 0)
    assert len(page.select(".rescue")) == len(rescues[:1])
    assert ("yellow frame" in text) == bool(rescues)


@pytest.mark.parametrize("query", ["hide=1", "hide=1&move=99", "hide=why", "quiz=1"])
@pytest.mark.parametrize("link", ["/coin-game?x=7&y=26", "/wallet-exchange?a=2&b=3"])
def test_a_hidden_result_shows_none_of_it(get, link, query):
    assert not get(f"{link}&{query}").select("#why, [data-try], [data-route], .formula")


@pytest.mark.parametrize(
    "link", ["/coin-game?x=7&y=26", "/coin-game?x=3&y=18&x_value=25", "/wallet-exchange?a=1&b=1"]
)
def test_your_turn_asks_about_other_coins_where_a_choice_matters(get, link):
    question = get(get(link).select_one(".your-turn a")["href"])
    assert (question.words("h1"), question.hook("winner")) == ("Who wins?", None)
    said = question.words("[data-rules]")
    assert said != get(link).words("[data-rules]")
    successors = coin_successors(*numbers("are #s and #s", said), *numbers("exactly #", said))
    start = position(question.hook("position"))
    assert len(set(map(searcher(successors, True), successors(start)))) == 2
