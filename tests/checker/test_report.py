"""What a report decides to say."""

import re

import pytest

from tests.brute_force import coin_successors, searcher
from tests.reading import coins
from tests.support import Page
from webapp.checker.output import DOUBTS, FAULT_KINDS, Fault, Output
from webapp.checker.report import Report
from webapp.problems import WALLET_EXCHANGE

CASES = WALLET_EXCHANGE.full_set
RIGHT = ["Alice" if (a + b) % 2 else "Bob" for a, b in CASES]
NEVER_SWAPS = ["Alice" if a > b else "Bob" for a, b in CASES]


def report(answers, kind=None, language=None, ran_here=True):
    output = Output(answers, kind and Fault(kind, line=3))
    return Report(WALLET_EXCHANGE, CASES, RIGHT, output, language, ran_here=ran_here)


@pytest.mark.parametrize(
    ("answers", "kind", "lead", "trouble", "small_right", "searches"),
    [
        (RIGHT, None, "right", None, False, False),
        ([], "compile", "cannot_run", "compile", False, False),
        ([None] * 1000, "python-2", "cannot_run", "python_2", False, False),
        ([None, *RIGHT[1:]], "silent", "unanswered", "silent", False, True),
        (RIGHT[:900], "long-game", "unanswered", "long_game", True, False),
        (NEVER_SWAPS[:900], "long-game", "wrong", "long_game", False, True),
        ([*RIGHT[:900], None], "deep", "unanswered", "deep", True, False),
        ([*RIGHT[:900], None], "slow", "unanswered", "slow", True, False),
        (RIGHT[:900] + NEVER_SWAPS[900:], None, "wrong", None, True, True),
        (RIGHT[:899], None, "unanswered", "missing", False, True),
        (RIGHT, "crash", "bad_end", "crash", False, True),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_leads(answers, kind, lead, trouble, small_right, searches):
    made = report(answers, kind)
    assert (made.lead, made.trouble) == (lead, trouble)
    assert (made.are_small_cases_right, made.is_worth_a_search) == (small_right, searches)


@pytest.mark.parametrize(
    ("kind", "line"), [(None, 0), ("crash", 3), ("deep", 0), ("slow", 0), ("large", 0)]
)
def test_no_line_is_blamed_for_a_limit_of_the_browser(kind, line):
    assert report([*RIGHT[:900], None], kind).faulty_line == line


@pytest.mark.parametrize("kind", FAULT_KINDS)
@pytest.mark.parametrize("marks", ["", "B-", "BA"])
def test_every_fault_is_told_and_only_ours_are_hedged(client, kind, marks):
    fields = {"marks": marks, "fault": kind, "line": 3, "language": "py"}
    page = Page(client.post("/wallet-exchange/debug", data=fields))
    assert page.hook("diagnosis") in ("error", "incomplete")
    assert "Answers are missing" not in page.words(".report") or kind == "long-game"
    hedges = page.select("[data-ours]:not([data-optional]) a[href$='language=other&in=py']")
    assert len(hedges) == (kind in ("python-2", "throw", "deep", "size"))
    is_error = not hedges and kind not in ("no-value", "empty", "other", "silent", "stopped")
    assert ("Then our runner differs" in page.words(".report")) == is_error
    one = client.post("/wallet-exchange/debug/case?a=1&b=2", data=fields | {"marks": "-"})
    assert Page(one).words(".trouble, h2")


def test_a_report_on_a_wrong_word_names_both_right_ones(client):
    in_small_letters = "".join("ba"[(a + b) % 2] for a, b in CASES)
    for fields in ({"marks": in_small_letters}, {"marks": "-", "fault": "other", "line": 0}):
        page = Page(client.post("/wallet-exchange/debug", data=fields))
        assert "Alice or Bob" in page.words(".report")


@pytest.mark.parametrize(("language", "is_named"), [("py", False), ("cpp", True), (None, True)])
def test_a_bug_is_named_only_in_a_language_that_can_have_it(language, is_named):
    answers = ["Alice" if a > b and (a - b) % 2 else "Bob" for a, b in CASES]
    suspects = report(answers, language=language, ran_here=False).diagnosis.suspects
    assert any("-1" in suspect.says for suspect in suspects) == is_named


@pytest.mark.parametrize("name", ["Alice", "Bob"])
def test_one_answer_for_all_is_told_just_that(client, name):
    page = Page(client.post("/wallet-exchange/debug", data={"marks": name[0] * 1000}))
    assert page.words(".finding") == f"It always says {name}."
    assert "same answers as" not in page.words(".report")


@pytest.mark.parametrize("case", [(1, 3), (2, 8), (3, 100), (100, 100)])
@pytest.mark.parametrize("mark", "AB")
def test_the_true_game_of_one_case(client, case, mark):
    link = "/coin-game/debug/case?x={}&y={}".format(*case)
    page, successors = Page(client.post(link, data={"marks": mark})), coin_successors(75, 10, 115)
    winner = "Alice" if searcher(successors, True)(case) else "Bob"
    assert ("is right" in page.words(".notice")) == (mark == winner[0])
    assert page.hook("steps") == client.get(link).text == "{},{}".format(*case)
    at, moves = case, page.select(".true-game li")
    for number, move in enumerate(moves):
        text = " ".join(move.text.split())
        taken = coins(rf"{('Alice', 'Bob')[number % 2]} takes @\.", text, (75, 10))
        at = at[0] - taken[0], at[1] - taken[1]
        assert text.endswith(str(at))
    assert not successors(at)
    assert f"{winner} wins." in page.words(".true-game")
    assert bool(page.select(".true-game a")) == bool(moves) != ("Nobody can move" in page.text)


def test_a_long_true_game_keeps_both_ends(client):
    page = Page(client.post("/wallet-exchange/debug/case?a=1e9&b=1", data={"marks": "A"}))
    assert "⋮ 999,999,991 more moves 999,999,997. Alice" in page.words(".true-game")
    assert "1,000,000,001. Alice's wallet is empty. She swaps" in page.words(".true-game")


@pytest.mark.parametrize(
    ("pasted", "said"),
    [
        ("Bob Alice Alice Bob Bob Bob Alice Bob\n\n=====\nUsed: 15 ms, 0 KB", "8 of 8 right"),
        ("Bob\r\nBob\r\nAlice\r\nBob\r\nBob\r\nBob\r\nAlice\r\nBob", "wrong case is (1, 2)"),
        ("bob Alice Alice Bob Bob Bob Alice Bob", "A judge would reject"),
        ("Bob Alice", "There are 8 cases but 2 answers"),
    ],
)
def test_the_judges_output_can_be_pasted(get, pasted, said):
    fields = {"language": "other", "check": 1, "c1": "Alice", "out1": pasted}
    page = get("/wallet-exchange/debug", query_string=fields)
    assert said in page.words()
    assert page.select_one("#out1").text.split() == pasted.split()


@pytest.mark.parametrize("language", ["cpp", "c", "java", "js", "py"])
def test_the_language_is_carried_to_the_terminal(get, language):
    door = get(f"/coin-game/debug?language=other&in={language}").select_one("a[href*=batch]")
    assert [each["value"] for each in get(door["href"]).select("[checked]")] == [language]


@pytest.mark.parametrize("doubt", DOUBTS)
def test_right_answers_with_a_doubt_are_not_called_right(client, doubt):
    fields = {"marks": "".join(name[0] for name in RIGHT), "doubt": doubt, "language": "py"}
    page = Page(client.post("/wallet-exchange/debug", data=fields))
    ours = None if doubt in ("warning", "time") else ""
    assert (page.hook("diagnosis"), page.hook("ours")) == ("unknown", ours)
    assert not re.search("Try it on|Every answer is right|faulty line", page.words(".report"))


def test_the_tasks_examples_are_true(get):
    assert get("/coin-game/debug").words("[data-task] pre") == 'winningPlayer(4, 11) → "Bob"'
    example = get("/wallet-exchange/debug").select("[data-task] pre")
    assert [each.text.split() for each in example] == [["2", "1", "4", "3", "1"], ["Alice", "Bob"]]


@pytest.mark.parametrize(
    ("answers", "kind", "stops_before", "faulty"),
    [
        (RIGHT[:30], "stopped", 31, None),
        ([*RIGHT[:30], None], "crash", None, 31),
        (RIGHT[:900], "long-game", None, None),
        ([], "stopped", None, None),
        (RIGHT, None, None, None),
    ],
    ids=["stopped", "crashed", "too slow", "no output", "whole"],
)
def test_the_end_of_the_answers_is_told_in_one_way(answers, kind, stops_before, faulty):
    made = report(answers, kind)
    numbers = [case and case.number for case in (made.stops_before, made.faulty)]
    assert numbers == [stops_before, faulty]


@pytest.mark.parametrize(
    ("says_alice", "with_code"),
    [(lambda a, b: a > b, True), (lambda a, b: a % 2 or b % 2 == 0, False)],
    ids=["an idea", "a slip"],
)
def test_with_the_code_at_hand_only_a_whole_idea_is_named(says_alice, with_code):
    answers = ["Alice" if says_alice(*case) else "Bob" for case in CASES]
    assert report(answers, ran_here=False).finding == "suspects"
    made = report(answers)
    assert (made.finding == "suspects") == bool(made.refutation) == with_code


@pytest.mark.parametrize(
    ("own", "said", "diagnosis"),
    [
        ("B", "right.", "right"),
        ("A", "wrong.", "unknown"),
        ("-", "no answer.", "unknown"),
        ("b", "a judge would reject", "unknown"),
    ],
)
def test_code_that_fails_its_own_case_is_not_called_right(client, own, said, diagnosis):
    fields = {"marks": "".join(name[0] for name in RIGHT), "own": own, "language": "js"}
    page = Page(client.post("/wallet-exchange/debug?a=83&b=91", data=fields))
    assert page.words(".own-case").startswith(f"Your case, (83, 91): {said}")
    assert page.hook("diagnosis") == diagnosis
    assert ("/dev/stdin" in page.words(".report")) == (diagnosis == "right")


def test_an_own_case_is_not_judged_where_the_reading_of_the_code_is_in_doubt(client):
    fields = {"marks": "".join(name[0] for name in RIGHT), "own": "A", "doubt": "only-64-bits"}
    page = Page(client.post("/wallet-exchange/debug?a=83&b=91", data=fields))
    assert page.words(".report h2") == "The answers are right, with one catch"
    assert not page.select(".own-case")


@pytest.mark.parametrize(
    ("cases", "said"), [("", "the full set of 1,000 cases."), ("2\n1 1\n1 2", "your own 2 cases.")]
)
def test_a_terminals_report_begins_with_the_cases_that_it_checked(client, cases, said):
    fields = {"set": "full", "cases": cases, "answers": "Bob\nAlice"}
    page = Page(client.post("/wallet-exchange/batch", data=fields))
    assert page.words(".report > :first-child") == f"We checked your output against {said}"


def test_the_judges_route_marks_each_wrong_answer_and_no_other(client):
    taps = "&".join(f"c{number}=Bob" for number in range(1, 9))
    page = Page(client.get(f"/wallet-exchange/debug?language=other&{taps}"))
    rows = page.select("[data-case]:has([checked])")
    is_odd = [sum(map(int, row["data-case"].split(","))) % 2 == 1 for row in rows]
    assert [row.has_attr("aria-invalid") for row in rows] == is_odd
    assert len(page.select("[data-case][aria-invalid=true]")) == sum(is_odd) > 0
