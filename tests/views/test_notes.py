"""Some sentences are true only at times. Each is there when it is true, and at no other time."""

import pytest

from tests.support import Page
from webapp.problems import WALLET_EXCHANGE

PLAY = "/coin-game/play?x=3&y=18&x_value=25"
JUDGE = "/coin-game/debug?language=other&check=1"
MARKS = "".join("A" if (a + b) % 2 else "B" for a, b in WALLET_EXCHANGE.full_set)
ALL_TAPS = "".join(f"&c{number}=Bob" for number in range(1, 17))
ONE_WRONG = "A" + MARKS[1:]


@pytest.mark.parametrize(
    ("note", "true_at", "false_at"),
    [
        ("outside the judge's range", "?x=101&y=7", ["?x=100&y=7", "?x=101&y=7&x_value=25"]),
        ("No move yet", "?x=2&y=7", ["?x=2&y=7&move=1", "?x=0&y=7"]),
        (
            "look for a pattern",
            "?x=2&y=7&hide=why&move=1",
            ["?x=2&y=7&hide=why", "?x=2&y=7&hide=1&move=1"],
        ),
        ("off this map", "?x=101&y=7", ["?x=100&y=7"]),
        ("Go back to try", "?x=3&y=18&x_value=25&move=9", ["?x=2&y=7&move=1", "?x=0&y=0"]),
        ("is stuck", "?x=2&y=7&move=1&hide=1", ["?x=2&y=7&embed=1"]),
        ("You win", "/play?x=1&y=4&picks=0", ["/play?x=1&y=4&side=bob", "/play?x=1&y=4"]),
        ("Alice was the side to pick", "/play?x=1&y=4&side=bob", ["/play?x=1&y=4&picks=0"]),
        ("Bob was the side to pick", "/play?x=2&y=8&picks=0", ["/play?x=2&y=8&hints=1"]),
        ("question 5.", "/quiz?seed=7&draft=1&send=1&q1=Bob&q2=1&q3=Bob&q4=1", ["/quiz?seed=7"]),
        ("Check my answers", "/quiz?seed=7", ["/quiz?seed=7&done=1"]),
        ("The link's “side”", "/play?x=1&y=4&side=carol", ["/play?x=1&y=4"]),
        ("outside the judge's range", "/batch?cases=101+4", ["/batch?cases=100+4"]),
        ("The table shows", "/batch?cases=" + "1+4%0A" * 1001, ["/batch?cases=1+4"]),
    ],
    ids=lambda each: each[:30] if isinstance(each, str) else "",
)
def test_a_note_on_a_page(get, note, true_at, false_at):
    assert note in get(f"/coin-game{true_at}").words()
    for link in false_at:
        assert note not in get(f"/coin-game{link}").words()


@pytest.mark.parametrize(
    ("picks", "said"),
    [("1", "Alice wins too"), ("0.0", "Alice would have won")],
)
def test_two_players_are_told_whether_best_play_ends_the_same(get, picks, said):
    page = get(f"{PLAY}&side=both&picks={picks}")
    assert page.words("#advice") == f"With best play on both sides, {said}."


def test_only_a_part_of_the_judges_cases_is_called_a_part(get):
    assert "only the 2 cases that you answered" in get(f"{JUDGE}&c1=Bob&c2=Bob").words()
    assert "that you answered" not in get(JUDGE + ALL_TAPS).words()


@pytest.mark.parametrize(
    ("fields", "heading", "searches"),
    [
        ({"marks": MARKS}, "Every answer is right", False),
        ({"marks": MARKS.lower()}, "The winners are right, but not the way", False),
        ({"marks": ONE_WRONG}, "The smallest wrong case is (1, 1).", True),
        ({"marks": "-", "fault": "crash"}, "Line 3 gave an error here", True),
        ({"marks": "-", "fault": "deep"}, "We could not finish the run", False),
        ({"marks": "", "fault": "compile"}, "Line 3 did not compile here", False),
        ({"marks": "", "fault": "python-2"}, "Your code did not run here", False),
        ({"marks": "AAA", "unplaced": 1}, "3 answers for 1,000 cases", True),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_stands_under_a_reports_heading(client, fields, heading, searches):
    page = Page(client.post("/wallet-exchange/debug", data=fields | {"line": 3}))
    is_right, words = heading.startswith("Every"), page.words(".report")
    assert page.words(".headline h2").startswith(heading)
    assert bool(page.select("#fix")) == searches
    assert ("Try it on" in words) == is_right
    assert ("which answer belongs to which case" in words) == ("unplaced" in fields)
    assert "no proof" not in words


@pytest.mark.parametrize(
    ("slug", "marks", "said"),
    [
        ("wallet-exchange", "B", "There is 1 answer for 1,000 cases. The first line of the input"),
        ("wallet-exchange", "BA", "There are 2 answers for 1,000 cases. The output ends"),
        ("coin-game", "B", "There is 1 answer for 10,000 cases. The output ends"),
    ],
)
def test_only_a_lone_answer_hints_at_the_count_of_cases(client, slug, marks, said):
    assert said in Page(client.post(f"/{slug}/debug", data={"marks": marks})).words(".report")
