import re

import pytest

from tests.support import HUGE

THOUSAND_WAYS = "/coin-game/play?x=5000&y=5000&x_value=1&y_value=1&target=1000"


def follow(get, page, selector):
    return get(page.select_one(selector)["href"])


def test_right_play_wins_and_one_wrong_move_loses(get):
    start = get("/coin-game/play?x=3&y=18&x_value=25")
    assert (start.hook("winner"), start.select(".tag")) == (None, [])
    assert follow(get, start, "[data-choice='0,14']").hook("winner") == "Alice"
    lost = follow(get, start, "[data-choice='2,9']")
    assert lost.hook("winner") == "Bob"
    assert "Move 1, you. Alice takes one 25" in lost.words("#story")
    assert "Move 2, the computer. Bob takes" in lost.words("#story")
    assert "Move 1 lost the game" in lost.words()
    for way_back in ("#take-back", "#retry", "#restart"):
        assert follow(get, lost, way_back).hook("position") == "3,18"


def test_hints(get):
    page = follow(get, get("/coin-game/play?x=3&y=18&x_value=25"), "#hints")
    assert [tag.text for tag in page.select("[data-choice] .tag")] == ["✗ losing", "✓ winning"]


def test_bob_from_the_middle_of_a_replay(get):
    page = get("/wallet-exchange/play?a=1&b=4&move=2&side=Bob")
    assert (page.hook("move"), page.hook("position")) == ("3", "2,0")
    assert "no move changes who wins" not in page.words()
    assert "no move changes who wins" in follow(get, page, "#hints").words()
    page = follow(get, page, "[data-choice='0,1']")
    assert "no move changes who wins" in page.words()
    assert (page.hook("move"), page.hook("winner")) == ("5", "Alice")


@pytest.mark.parametrize(
    ("link", "choice"),
    [
        (f"/coin-game/play?x={HUGE}&y={HUGE - 7}&x_value=25&hints=1", "#choice-1"),
        (f"/wallet-exchange/play?a={HUGE}&b={HUGE - 7}&side=bob&move=4", "#choice-2"),
    ],
)
def test_the_link_stays_bounded_and_exact(get, link, choice):
    page = get(link)
    made = int(page.hook("move"))
    for turn in range(1, 101):
        before, page = page, follow(get, page, choice)
        assert int(page.hook("move")) == made + 2 * turn
        assert len(page.hook("address")) < 300
    assert str(get(page.hook("address")).svg) == str(page.svg)
    assert follow(get, page, "#take-back").hook("position") == before.hook("position")
    assert ("Move 1 lost the game" in page.words()) == ("hints" in link)


def test_a_thousand_ways_are_paged_or_typed(get):
    page = get(THOUSAND_WAYS)
    assert len(page.select("[data-choice]")) == 8
    assert follow(get, page, "#later").select_one("[data-choice]")["data-choice"] == "4992,4008"
    assert "takes 617 gold coins and 383 silver" in get(f"{THOUSAND_WAYS}&take=617").words("#story")
    refused = get(f"{THOUSAND_WAYS}&take=3".replace("y_value=1", "y_value=2"))
    assert refused.status == 400
    assert "nearest take 2 and 4" in refused.words("#take-error")


@pytest.mark.parametrize(
    "edit",
    [
        *("picks=7", "picks=0.0.0.0.0", "picks=a", "side=carol", "move=x", "skip=-1", "take=2"),
        *("base=99.99", "base=7.31.swapped", "base=7.30", "base=1", "slip=11.44"),
    ],
)
def test_an_edited_link_gets_a_message(get, edit):
    page = get(f"/coin-game/play?x=11&y=44&x_value=25&{edit}")
    assert page.status == 400
    assert page.words(".notice.bad")


@pytest.mark.parametrize("query", ["", "?x=0&y=0&start=1", "?x=7&y=26&start=1", "?x=a&y=26"])
def test_the_start_of_a_match_tells_no_result(get, query):
    page = get(f"/coin-game/play{query}")
    assert [each.text for each in page.select("[name=side]")] == [
        "Go first",
        "Go second",
        "Two players",
    ]
    assert not re.search("(Alice|Bob) wins|enough|runs out|too few", page.words())


def test_a_finished_game_offers_new_numbers_under_the_same_rules(client, get):
    link = get("/coin-game/play?x=0&y=0&x_value=25&hints=1").select_one("#another")["href"]
    starts = {client.get(link).location for _ in range(30)}
    assert all(re.fullmatch(r"[^&]+&y=\d+&x_value=25&start=1", each) for each in starts)
    assert {get(each.replace("/play", "")).hook("winner") for each in starts} == {"Alice", "Bob"}


def test_hints_do_not_carry_into_a_game_of_two_players(get):
    links = get("/coin-game/play?x=1&y=4&hints=1&picks=0").select("a[href*='start=']")
    assert len(links) >= 3
    assert not [link for link in links if "hints" in link["href"]]
    assert not get("/coin-game/play?x=3&y=18&hints=1&start=1").select("[name=hints]")


def test_restart_forgets_a_slip_that_the_link_carried(get):
    page = get("/coin-game/play?x=11&y=44&x_value=25&hints=1&base=9.26&slip=11.44")
    assert "Move 1 lost the game" in page.words()
    restarted = follow(get, page, "#restart")
    assert (restarted.status, restarted.select(".notice")) == (200, [])


def test_trying_again_keeps_the_earlier_moves(get):
    again = follow(get, get("/coin-game/play?x=19&y=70&x_value=25&hints=1&picks=1.1.0"), "#retry")
    assert (again.hook("move"), again.select("#retry")) == ("4", [])
    assert follow(get, again, "#take-back").hook("move") == "2"


@pytest.mark.parametrize(
    ("link", "moves", "winner"),
    [
        ("/coin-game/play?x=5&y=20", 5, "Alice"),
        ("/coin-game/play?x=3&y=18&x_value=25", 2, "Bob"),
        ("/wallet-exchange/play?a=30&b=32", 62, "Bob"),
    ],
)
def test_two_people_take_turns_and_learn_nothing_until_the_end(get, link, moves, winner):
    page = get(f"{link}&side=both")
    for made in range(moves):
        assert page.words("h1") == f"Your move, {('Alice', 'Bob')[made % 2]}"
        assert not re.search("wins|winning|enough|runs out|moves? left", page.words())
        before, page = page, follow(get, page, "#choice-1")
    assert (page.hook("winner"), page.words("h1")) == (winner, f"{winner} wins")
    assert follow(get, page, "#take-back").hook("position") == before.hook("position")


def test_the_page_of_moves_is_in_the_address(get):
    later = follow(get, get(THOUSAND_WAYS), "#later")
    assert get(later.hook("address")).words(".choices") == later.words(".choices")


@pytest.mark.parametrize(
    ("query", "winner"),
    [("picks=0", None), ("picks=0.0", "Bob"), ("picks=0.0&hide=1", None)],
)
def test_the_replay_tells_the_winner_only_after_the_match(get, query, winner):
    page = get(f"/coin-game/play?x=2&y=9&side=both&{query}")
    assert follow(get, page, "nav[aria-label='This game'] a").hook("winner") == winner


@pytest.mark.parametrize(
    ("link", "price", "values"),
    [
        ("/coin-game/play?x=5&y=20", "115", "75,10"),
        ("/coin-game/play?x=9&y=6&x_value=25&target=140", "140", "25,10"),
        ("/wallet-exchange/play?a=2&b=3", "1", "1,1"),
    ],
)
def test_tapped_coins_are_counted_up_to_the_price(get, link, price, values):
    page = get(link)
    assert (page.hook("price"), page.hook("values")) == (price, values)
