import random
import re
from hashlib import sha256
from itertools import product
from struct import pack, unpack

import pytest

from tests.reading import position
from tests.support import Page
from webapp.checker.bugs import compile_program, suspects
from webapp.checker.diagnosis import RIGHT_PROGRAMS
from webapp.checker.runner import PACKAGES
from webapp.problems import PROBLEMS

COIN, WALLET = PROBLEMS
FULL = PROBLEMS[COIN].full_set


def right(slug, first, second):
    return (min(first, second // 4) if slug == COIN else first + second) % 2 == 1


def names(slug, program):
    return ["Alice" if program(*case) else "Bob" for case in PROBLEMS[slug].full_set]


@pytest.fixture
def check(client):
    def post(slug, answers):
        text = answers if isinstance(answers, str) else "\n".join(answers)
        return Page(client.post(f"/{slug}/batch", data={"set": "full", "answers": text}))

    return post


@pytest.mark.parametrize(
    ("slug", "total", "digest"), [(COIN, 10_000, "255f8f390dee"), (WALLET, 1000, "1ba2a8df3fd2")]
)
def test_the_full_set_is_fixed_within_limits_and_passes_its_own_winners(
    client, check, slug, total, digest
):
    problem = PROBLEMS[slug]
    assert len(set(problem.full_set)) == total
    assert problem.within_limits(problem.full_set)
    assert sha256(client.get(f"/{slug}/full-set.txt").data).hexdigest()[:12] == digest
    expected = client.get(f"/{slug}/full-set-expected.txt").text
    assert expected.split() == names(slug, lambda *case: right(slug, *case))
    assert check(slug, expected).hook("diagnosis") == "right"


@pytest.mark.parametrize("slug", PROBLEMS)
def test_bugs_are_made_in_right_programs_and_each_changes_its_program(slug):
    problem = PROBLEMS[slug]
    for shape in RIGHT_PROGRAMS[problem]:
        run = compile_program(shape.code, problem.fields)
        assert all(run(*case) == right(slug, *case) for case in problem.full_set)
        for bug in shape.bugs:
            assert bug.old in shape.code
            run = compile_program(shape.code.replace(bug.old, bug.new, 1), problem.fields)
            assert any(run(*case) != right(slug, *case) for case in problem.full_set), bug


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_every_suspect_runs_and_ends_on_any_case(problem):
    for bugs, case in product((1, 2), [(0, 0), (3, 9), (10**15, 10**15), (10**15, 0)]):
        for suspect in suspects(RIGHT_PROGRAMS[problem], problem.fields, bugs):
            assert suspect.run(*case) in (True, False, None)


def as_float(number):
    return unpack("f", pack("f", number))[0]


@pytest.mark.parametrize(
    ("slug", "program", "said"),
    [
        (
            COIN,
            lambda x, y: min(x, (y - 1) // 4) % 2,
            "stops one move early when y is a multiple of 4",
        ),
        (COIN, lambda x, y: (75 * x + 10 * y) // 115 % 2, "total value by the price"),
        (
            COIN,
            lambda x, y: min(x - 1, (y - 1) // 4) % 2,
            "multiple of 4, and never uses the last 75",
        ),
        (COIN, lambda x, y: not min(x, y // 4) % 2, "the loser"),
        (COIN, lambda x, y: False, "always says Bob"),
        (WALLET, lambda a, b: a + b % 2 == 1, "has no brackets around its sum"),
        (WALLET, lambda a, b: a > b and (a - b) % 2, "gets -1"),
        (WALLET, lambda a, b: as_float(a + b) % 2, "in a float"),
        (WALLET, lambda a, b: b % 2, "ignores a"),
    ],
)
def test_a_mistake_is_named(check, slug, program, said):
    page = check(slug, names(slug, program))
    assert page.hook("diagnosis") == "mistake"
    assert said in page.words(".finding")


def test_the_report_has_the_smallest_case(check):
    page = check(COIN, names(COIN, lambda x, y: min(x, (y - 1) // 4) % 2))
    assert len(page.select(".finding li")) == 2
    assert "//" not in page.words(".report")
    assert page.select_one(".true-game a")["href"] == "/coin-game?x=1&y=4"


def test_a_bug_is_claimed_only_for_the_answers_that_came(check):
    answers = names(COIN, lambda x, y: min(x, (y - 1) // 4) % 2)
    assert check(COIN, answers).words(".finding").startswith("It gives the same")
    gaps = ["None" if y == 9 else name for (_, y), name in zip(FULL, answers, strict=True)]
    assert check(COIN, gaps).words(".finding").startswith("Where it answers, it gives the same")


def test_a_mistake_that_misses_one_answer_is_not_named(check):
    answers = names(WALLET, lambda a, b: a > b)
    answers[700] = {"Alice": "Bob", "Bob": "Alice"}[answers[700]]
    assert check(WALLET, answers).hook("diagnosis") != "mistake"


@pytest.mark.parametrize("slug", PROBLEMS)
@pytest.mark.parametrize("errors", [1, 2, 3, 8, 50, 500])
def test_scattered_errors_get_no_diagnosis(check, slug, errors):
    rng = random.Random(errors)
    for _ in range(2):
        flipped = set(rng.sample(PROBLEMS[slug].full_set, errors))
        answers = names(
            slug, lambda *case, flipped=flipped: right(slug, *case) != (case in flipped)
        )
        assert check(slug, answers).hook("diagnosis") == "unknown"


@pytest.mark.parametrize(
    "spell",
    [str.lower, str.upper, '"{}"'.format, "Case #1: {}".format, "{}.".format, "{} wins".format],
)
def test_what_a_judge_would_reject_for_its_spelling(check, spell):
    answers = names(WALLET, lambda a, b: (a + b) % 2)
    assert check(WALLET, map(spell, answers)).hook("diagnosis") == "spelling"


@pytest.mark.parametrize(
    ("between", "diagnosis"), [(" ", "right"), ("\r\n", "right"), ("", "spelling")]
)
def test_what_stands_between_answers(check, between, diagnosis):
    assert (
        check(WALLET, between.join(names(WALLET, lambda a, b: (a + b) % 2))).hook("diagnosis")
        == diagnosis
    )


@pytest.mark.parametrize(
    ("kept", "end", "said"),
    [
        (0, "", "The output is empty."),
        (31, "Al", "It was stopped before it had answered every case. The output ends before"),
        (31, "Segmentation fault", "It stopped with an error: Segmentation fault"),
        (999, "", "Answers are missing. There are 999 answers for 1,000 cases."),
        (990, "Traceback (most recent call last):\nKeyboardInterrupt", "too slow on large cases"),
    ],
)
def test_output_that_stops_early(check, kept, end, said):
    page = check(WALLET, [*names(WALLET, lambda a, b: (a + b) % 2)[:kept], end])
    assert (page.status, page.hook("diagnosis")) == (200, "incomplete")
    assert page.words(".score") == f"{kept} of 1,000 right"
    assert page.hook("unanswered") == "{},{}".format(*PROBLEMS[WALLET].full_set[kept])
    assert said in page.words(".report")
    assert ("slow" in page.words(".report")) == ("slow" in said)


def test_answers_that_have_moved_up_give_no_false_counterexample(check):
    cases = [case for case in PROBLEMS[WALLET].full_set if case[0] != case[1]]
    page = check(WALLET, ["Alice" if right(WALLET, *case) else "Bob" for case in cases])
    assert page.hook("diagnosis") == "incomplete"
    assert [page.hook(name) for name in ("right", "first-mismatch", "unanswered")] == [None] * 3
    assert "Answers are missing" in page.words(".report")
    assert not re.search("slow|wrong case", page.words(".report"))


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("gap", "said"),
    [("", "printed nothing"), ("None", "returned None"), ('""', "empty string"), ("0", "gave 0")],
)
def test_with_a_line_for_each_case_a_gap_shifts_nothing(check, gap, said, end):
    answers = names(COIN, lambda *case: right(COIN, *case))
    lines = [gap if y < 4 else each for (_, y), each in zip(FULL, answers, strict=True)]
    page = check(COIN, "".join(line + end for line in lines))
    assert (page.hook("right"), page.hook("unanswered")) == ("9700", "1,1")
    assert f"{said} for (1, 1)" in page.words(".report")
    assert page.hook("first-mismatch") is None


@pytest.mark.parametrize(("slug", "diagnosis"), [(COIN, "right"), (WALLET, "spelling")])
def test_a_debug_print_counts_only_where_the_judge_reads_it(check, slug, diagnosis):
    answers = names(slug, lambda *case: right(slug, *case))
    answers.insert(2, "turns 7")
    page = check(slug, answers)
    assert (page.hook("diagnosis"), page.words(".theirs")) == (diagnosis, "turns 7")
    refused = check(slug, answers[:-1][:50])
    assert "Line 3: “turns 7” is neither Alice nor Bob" in refused.words("#answers-error")
    assert "case 3, (1, 3)" in refused.words("#answers-error")


@pytest.mark.parametrize(("bob", "diagnosis"), [("Bob", "spelling"), ("Bob ", "right")])
def test_a_space_beside_one_name_alone_was_returned(check, bob, diagnosis):
    answers = ["Alice " if right(COIN, *case) else bob for case in FULL]
    assert check(COIN, answers).hook("diagnosis") == diagnosis


@pytest.mark.parametrize("slug", PROBLEMS)
@pytest.mark.parametrize("seed", range(8))
def test_what_the_report_says_of_its_cases(client, slug, seed):
    rng, cases = random.Random(seed), PROBLEMS[slug].full_set
    flipped = sorted(rng.sample(range(900), 40))
    said = [right(slug, *case) != (index in flipped) for index, case in enumerate(cases)]
    marks = "".join("A" if alice else "B" for alice in said)
    page = Page(client.post(f"/{slug}/debug", data={"marks": marks}))
    index = min(flipped, key=lambda each: sum(cases[each]))
    given, winner = ("Alice", "Bob") if said[index] else ("Bob", "Alice")
    told = f"smallest wrong case is {cases[index]}. Your program says {given}, but {winner} wins."
    assert told in page.words(".report header")
    assert page.hook("steps") == "{},{}".format(*cases[index])
    assert page.hook("first-mismatch") == str(flipped[0] + 1)
    assert page.hook("right") == str(len(cases) - 40)


@pytest.mark.parametrize(
    "fields",
    [
        *({"marks": "AC"}, {"marks": "A" * 1001}, {"fault": "odd"}, {"fault": "crash"}),
        *({"marks": marks, "unplaced": 1} for marks in ("A-", "A" * 400_000, "A" * 2_000_000)),
    ],
)
def test_marks_that_no_run_sends_are_refused(client, fields):
    assert client.post("/wallet-exchange/debug", data=fields).status_code == 400


@pytest.mark.parametrize("slug", PROBLEMS)
def test_the_groups_for_the_judge_hold_the_cases_that_are_asked(get, slug):
    page = get(f"/{slug}/debug?language=other")
    asked = []
    for group in page.select(".group"):
        cases = [each["data-case"].split(",") for each in group.select("[data-case]")]
        count = [str(len(cases))] if slug == WALLET else []
        assert group.pre.text.split() == count + [number for case in cases for number in case]
        assert len(cases) <= 8
        asked += cases
    assert len(asked) == {COIN: 16, WALLET: 13}[slug]
    # A field keeps its meaning wherever it stands on the page.
    fields = {each["aria-labelledby"]: each["data-case"] for each in page.select("[data-case]")}
    assert [fields[f"c{number}"] for number in (1, 2)] == ["1,1", "1,3" if slug == COIN else "1,2"]
    taps = [
        (name, "Alice" if right(slug, *position(case)) else "Bob") for name, case in fields.items()
    ]
    some, every = (
        get(f"/{slug}/debug", query_string={"language": "other", "check": 1, **dict(each)})
        for each in (taps[:8], taps)
    )
    assert (some.hook("diagnosis"), some.hook("right")) == ("incomplete", "8")
    assert [link["href"] for link in some.select(".report a")] == ["#cases-2"]
    assert every.hook("diagnosis") == "right"
    assert "no proof" in every.words(".report")
    assert get(f"/{slug}/debug?language=other&check=1").status == 400


def test_a_sentence_that_a_method_returns_is_a_matter_of_spelling(check):
    answers = names(COIN, lambda *case: right(COIN, *case))
    assert check(COIN, map('"{} wins"'.format, answers)).hook("diagnosis") == "spelling"


def test_an_output_that_was_pasted_twice_is_told_so(check):
    twice = check(WALLET, names(WALLET, lambda a, b: (a + b) % 2) * 2)
    assert "pasted after an older one" in twice.words("#answers-error")


def test_the_first_group_catches_each_known_bug_that_the_edge_cases_catch(get):
    problem, page = PROBLEMS[COIN], get("/coin-game/debug?language=other")
    first = [position(each["data-case"]) for each in page.select("#cases-1 [data-case]")]
    for suspect in suspects(RIGHT_PROGRAMS[problem], problem.fields, 1):
        fails = {case for case in problem.edge_cases if suspect.run(*case) != right(COIN, *case)}
        assert not fails or fails & set(first), suspect.says


def test_a_worker_may_reach_its_folder_and_the_packages_alone(client, get):
    folder = (
        get("/coin-game/debug")
        .select_one("[type=module]")["src"]
        .replace("pages/code.js", "runner/worker/")
    )
    reply = client.get(f"{folder}main.js?host=coins.example:81")
    (policy,) = reply.headers.getlist("Content-Security-Policy")
    sources = {word for rule in policy.split(";") for word in rule.split()[1:]}
    packages = {f"https://cdn.jsdelivr.net/npm/{name}/" for name in PACKAGES.values()}
    assert sources == {"'none'", "'unsafe-eval'", f"coins.example:81{folder}", *packages}
    assert reply.cache_control.immutable
    assert "*" not in client.get(f"{folder}main.js?host=a+*").headers["Content-Security-Policy"]
    assert client.get("/static/another/runner/worker/main.js").status_code == 404


@pytest.mark.parametrize("page", ["debug", "debug/case"])
def test_a_message_on_the_code_page_names_the_judges_limit(client, page):
    reply = client.get(f"/coin-game/{page}?x=abc&y=4").text
    assert "from 1 to 100." in reply
    assert "10^15" not in reply


def test_a_whole_case_in_one_field_is_run_as_that_case(client):
    typed = "x=83+91&y=7"
    assert client.get(f"/coin-game/debug/case?{typed}").text == "83,91"
    report = client.post(f"/coin-game/debug?{typed}", data={"marks": "A", "own": "B"})
    assert "(83, 91)" in report.text
    assert client.post(f"/coin-game/debug/case?{typed}", data={"marks": "B"}).status_code == 200
