import re

import pytest

from tests.reading import WORDS


@pytest.mark.parametrize("extra", ["", "&move=99", "&embed=1", "&autoplay=1"])
@pytest.mark.parametrize(
    ("alice_wins", "bob_wins"),
    [
        ("/wallet-exchange?a=31&b=40", "/wallet-exchange?a=31&b=41"),
        ("/coin-game?x=30&y=31", "/coin-game?x=30&y=32"),
        ("/coin-game?x=0&y=0&last=loses", "/coin-game?x=1&y=4&last=loses"),
    ],
)
def test_a_quiz_reads_the_same_whoever_wins(get, alice_wins, bob_wins, extra):
    assert (get(alice_wins).hook("winner"), get(bob_wins).hook("winner")) == ("Alice", "Bob")
    pages = [get(f"{link}&quiz=1{extra}") for link in (alice_wins, bob_wins)]
    for page in pages:
        assert (page.hook("winner"), page.hook("total-moves")) == (None, None)
        assert "quiz=1" in page.meta("og:image")
        for coin in page.select(".board use"):
            coin.decompose()
    counts = rf"\b({'|'.join(WORDS)})\b|\d+s?|s\b|\s"
    first, second = (re.sub(counts, "", str(page)) for page in pages)
    assert first == second


@pytest.mark.parametrize(("guess", "told"), [("alice", "Right!"), ("Bob", "Wrong")])
def test_a_guess_is_marked_and_followed_by_the_replay(get, guess, told):
    page = get(f"/coin-game?x=2&y=7&quiz=1&guess={guess}")
    assert page.words(".notice").startswith(told)
    assert page.hook("total-moves") == "1"


def test_a_garbled_guess_reveals_nothing(get):
    page = get("/coin-game?x=2&y=7&quiz=1&guess=carol")
    assert (page.status, page.hook("winner")) == (400, None)


def test_another_question_is_random_uncached_and_keeps_the_rules(client):
    replies = [client.get("/coin-game/quiz?x_value=25") for _ in range(20)]
    assert len({reply.location for reply in replies}) > 1
    for reply in replies:
        assert re.fullmatch(r"/coin-game\?x=\d+&y=\d+&x_value=25&quiz=1", reply.location)
        assert reply.cache_control.no_store


def test_a_set_holds_no_answer_until_it_is_sent(get):
    page = get("/coin-game/quiz?seed=7&x_value=25")
    assert len(page.select("[data-question]")) == 5
    assert not page.select("[data-winner], [data-turn], .notice, [checked], .question a")
    assert not re.search("enough|Alice wins|ways to make|right", page.words())


def test_a_set_is_scored_explained_and_sent_on(get):
    blank = get("/wallet-exchange/quiz?seed=7")
    totals = [
        sum(map(int, each["data-question"].split(","))) for each in blank.select("[data-question]")
    ]
    names = ["alice" if total % 2 else "BOB" for total in totals]
    answers = f"q1={names[0]}&q2=+{totals[1]}.0&q3={names[2]}&q4={totals[3] + 1}&done=1"
    page = get(f"/wallet-exchange/quiz?seed=7&{answers}")
    assert [note["class"][1] for note in page.select(".notice")] == ["good"] * 3 + ["bad"] * 2
    assert (
        page.words("h1")
        == get(page.select_one("#result-link")["value"]).words("h1")
        == "3 of 5 right"
    )
    assert [int(get(a["href"]).hook("total-moves")) for a in page.select(".question a")] == totals


def test_an_unreadable_answer_keeps_the_others_and_reveals_nothing(get):
    page = get("/wallet-exchange/quiz?seed=7&q1=Bob&q2=six&done=1")
    assert (page.status, page.select(".notice")) == (400, [])
    assert (page.select_one("[checked]")["value"], page.select_one("#q2")["value"]) == (
        "Bob",
        "six",
    )


@pytest.mark.parametrize(
    ("query", "told"), [("seed=7&x_value=20", "nobody can ever move"), ("seed=x", "not a number")]
)
def test_a_set_that_cannot_be_made(get, query, told):
    page = get(f"/coin-game/quiz?{query}")
    assert (page.status, page.select("[data-question]")) == (400, [])
    assert told in page.words()


@pytest.mark.parametrize(
    ("query", "asks", "marks"),
    [
        ("draft=1&send=1", True, False),
        ("draft=1&send=1&q2=5", True, False),
        ("draft=1&q1=Bob&q2=5&q3=Bob&q4=5&q5=Bob", False, False),
        ("draft=1&q1=Bob&q2=5&q3=Bob&q4=5&q5=Bob&send=1", False, True),
        ("draft=1&q2=5&done=1", False, True),
        ("q2=5", False, True),
        ("done=1", False, True),
    ],
)
def test_an_unfinished_set_is_marked_only_when_that_is_asked_for(get, query, asks, marks):
    page = get(f"/wallet-exchange/quiz?seed=7&{query}")
    assert ("Mark it anyway" in page.words(), "of 5 right" in page.words()) == (asks, marks)
    assert ("Each move takes one coin" in page.words()) == marks


@pytest.mark.parametrize("page", ["quiz", "worksheet"])
def test_under_house_rules_a_sets_number_comes_with_them(get, page):
    plain, ruled = (get(f"/coin-game/{page}?seed=7{rules}") for rules in ("", "&x_value=25"))
    assert "Set 7, with house rules. Coins 25 and 10, price 115." in ruled.words()
    assert "needs the link" in ruled.words()
    assert "needs the link" not in plain.words()
