import random
from hashlib import sha256
from itertools import product
from struct import pack, unpack

import pytest

from tests.support import Page, marked_cells
from webapp.checker.diagnosis import RIGHT_PROGRAMS
from webapp.checker.slips import compile_program, suspects
from webapp.problems import PROBLEMS

COIN, WALLET = PROBLEMS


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
def test_slips_are_made_in_right_programs_and_each_changes_its_program(slug):
    problem = PROBLEMS[slug]
    for shape in RIGHT_PROGRAMS[problem]:
        run = compile_program(shape.code, problem.fields)
        assert all(run(*case) == right(slug, *case) for case in problem.full_set)
        for slip in shape.slips:
            assert slip.old in shape.code
            run = compile_program(shape.code.replace(slip.old, slip.new, 1), problem.fields)
            assert any(run(*case) != right(slug, *case) for case in problem.full_set), slip


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_every_suspect_runs_and_ends_on_any_case(problem):
    for slips, case in product((1, 2), [(0, 0), (3, 9), (10**15, 10**15), (10**15, 0)]):
        for suspect in suspects(RIGHT_PROGRAMS[problem], problem.fields, slips):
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
        (COIN, lambda x, y: False, "always answers Bob"),
        (WALLET, lambda a, b: a + b % 2 == 1, "% binds tighter"),
        (WALLET, lambda a, b: a > b and (a - b) % 2, "give -1"),
        (WALLET, lambda a, b: as_float(a + b) % 2, "in a float"),
        (WALLET, lambda a, b: b % 2, "ignores a"),
    ],
)
def test_a_mistake_is_named(check, slug, program, said):
    page = check(slug, names(slug, program))
    assert page.hook("diagnosis") == "mistake"
    assert said in page.words(".finding")


def test_the_report_has_the_code_the_smallest_case_and_the_picture(check):
    page = check(COIN, names(COIN, lambda x, y: min(x, (y - 1) // 4) % 2))
    assert page.words(".finding + pre") == "while x > 0 and y > 4:"
    assert "Several mistakes fit" in page.words(".grade")
    assert page.select_one(".notice a")["href"] == "/coin-game?x=1&y=4"
    wrong = {(x, y) for x, y in PROBLEMS[COIN].full_set if y % 4 == 0 and x >= y // 4}
    assert marked_cells(page.select_one(".errors path")["d"], 100) == wrong
    assert len(page.select("tbody tr")) == len(page.select("tbody .bad")) == 50


@pytest.mark.parametrize(
    ("slug", "fails", "said"),
    [
        (COIN, lambda x, y: y % 4 == 0 and x % 7 < 4, "y is a multiple of 4"),
        (COIN, lambda x, y: x == y, "x = y"),
        (COIN, lambda x, y: x > 60 and y % 2, "x is above 60 and y is odd"),
        (WALLET, lambda a, b: a < b and (a + 2 * b) % 7 < 4, "a < b"),
        (WALLET, lambda a, b: max(a, b) > 2**24 + 1, "the larger count is above 16,777,216"),
    ],
)
def test_a_pattern_is_described(check, slug, fails, said):
    page = check(slug, names(slug, lambda *case: right(slug, *case) != bool(fails(*case))))
    assert (page.hook("diagnosis"), page.words(".finding b")) == ("pattern", f"only when {said}")


def test_a_mistake_that_misses_one_answer_is_not_named(check):
    answers = names(WALLET, lambda a, b: a > b)
    answers[700] = {"Alice": "Bob", "Bob": "Alice"}[answers[700]]
    assert check(WALLET, answers).hook("diagnosis") != "mistake"


@pytest.mark.parametrize("slug", PROBLEMS)
@pytest.mark.parametrize("errors", [1, 2, 3, 8, 50, 500])
def test_scattered_errors_get_no_diagnosis(check, slug, errors):
    rng = random.Random(errors)
    for _ in range(4):
        flipped = set(rng.sample(PROBLEMS[slug].full_set, errors))
        answers = names(
            slug, lambda *case, flipped=flipped: right(slug, *case) != (case in flipped)
        )
        assert check(slug, answers).hook("diagnosis") == "unknown"


@pytest.mark.parametrize(
    "spell", [str.lower, str.upper, '"{}"'.format, "Case #1: {}".format, "{}.".format]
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
        (0, "", "The output is empty: there is none for case 1, (1, 1)."),
        (31, "Al", "case 32, (2, 2). Did the program crash"),
        (31, "Segmentation fault", "Line 32 says “Segmentation fault”"),
        (990, "", "too slow for counts up to 10^9"),
    ],
)
def test_output_that_stops_early(check, kept, end, said):
    page = check(WALLET, [*names(WALLET, lambda a, b: (a + b) % 2)[:kept], end])
    assert (page.status, page.hook("diagnosis")) == (200, "incomplete")
    assert page.words(".grade h2") == f"{kept} of 1,000 right"
    assert said in page.words(".grade")
