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
    assert "Move 1, you. Alice takes 1 × 25" in lost.words("#story")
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
    assert "all moves are alike" in page.words()
    page = follow(get, page, "[data-choice='0,1']")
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
        assert len(page.hook("page")) < 300
    assert str(get(page.hook("page")).svg) == str(page.svg)
    assert follow(get, page, "#take-back").hook("position") == before.hook("position")
    assert ("Move 1 lost the game" in page.words()) == ("hints" in link)


def test_a_thousand_ways_are_paged_or_typed(get):
    page = get(THOUSAND_WAYS)
    assert len(page.select("[data-choice]")) == 8
    assert follow(get, page, "#later").select_one("[data-choice]")["data-choice"] == "4992,4008"
    assert "takes 617 gold and 383 silver" in get(f"{THOUSAND_WAYS}&take=617").words("#story")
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
