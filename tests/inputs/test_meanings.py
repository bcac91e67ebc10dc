"""What one field can mean. The panels written here are model-written."""

import random

import pytest

from tests.programs import DATA
from webapp.inputs.meanings import FIELD_LENGTH, meanings_of
from webapp.problems import COIN_GAME as COIN
from webapp.problems import WALLET_EXCHANGE as WALLET

LEETCODE = "Wrong Answer\n512 / 1001 testcases passed\nEditorial\nInput\nx =\n83\ny =\n91\n"
VERDICT = 'Output\n"Alice"\nExpected\n"Bob"\n'
CODEFORCES = (
    "Test: #2, time: 15 ms., memory: 0 KB, exit code: 0, checker exit code: 1, "
    "verdict: WRONG_ANSWER\nInput\n{}\nOutput\nAlice\nAnswer\nBob\nChecker Log\n"
    "wrong answer 1st words differ - expected: 'Bob', found: 'Alice'"
)


def saved(name):
    return (DATA / "one-field" / name).read_text()


def in_a_field(text):
    return text.replace("\n", " ")


PANELS = [
    (COIN, saved("coin-wrong-answer.txt"), (4, 11)),
    (COIN, saved("coin-with-stdout.txt"), (83, 91)),
    (WALLET, saved("wallet-failed-test.txt"), (83, 91)),
    (COIN, f"{LEETCODE}Stdout\nx = 3\n{VERDICT}", (83, 91)),
    (COIN, f"{LEETCODE}Stdout\n" + "x = 82 y = 87\n" * 36 + VERDICT, (83, 91)),
    (COIN, f"{LEETCODE}Stdout\nlast = Bob\n{VERDICT}", (83, 91)),
    (COIN, "Line 3: x = 0\nLast Executed Input\nUse Testcase\nx =\n4\ny =\n11\nClose", (4, 11)),
    (COIN, f"Case 1\nCase 2\n{LEETCODE}Open Testcase\n{VERDICT}", (83, 91)),
    (
        COIN,
        "解答错误\n512 / 1001 个通过的测试用例\n输入\nx =\n83\ny =\n91\n添加到测试用例\n"
        '标准输出\nx = 3\n输出\n"Alice"\n预期结果\n"Bob"',
        (83, 91),
    ),
    (COIN, "Runtime Error\n  y = y - 4\nLine 5\nLast Executed Input\nx =\n1\ny =\n4\nUse", (1, 4)),
    (COIN, 'Example 1:\nInput: x = 2, y = 7\nOutput: "Alice"\nThen x = 1, y = 3.', (2, 7)),
    (COIN, "Eingabe\nx =\n83\ny =\n91\nAusgabe\nBob", (83, 91)),
    (COIN, "Input\n83\n91\nOutput\nBob", (83, 91)),
    (COIN, "It fails for y = 1,000 and x = 10⁹, why?", (10**9, 1000)),
    (COIN, "x = 3, y = 2 x 10^9 please", (3, 2 * 10**9)),
    (COIN, "/coin-game?last=wins&x=2&y=7&form=1", (2, 7)),
    (WALLET, CODEFORCES.format("1\n1000000000 999999999"), (10**9, 10**9 - 1)),
    (WALLET, "InputCopy\n1\n100 200\nOutputCopy\nBob", (100, 200)),
    (WALLET, "Ввод\n1\n83 91\nВывод участника\nAlice", (83, 91)),
]


@pytest.mark.parametrize(("problem", "panel", "case"), PANELS)
@pytest.mark.parametrize("field", ["{}", "7{}", "1{}2", "{}7"])
def test_a_panel_gives_its_case_wherever_it_lands(problem, panel, case, field):
    panel = in_a_field(panel)
    for inserted in (panel, ""):
        meanings = meanings_of(field.format(panel), problem, inserted)
        assert (meanings.cases, meanings.is_case) == ([case], True)


def test_a_pasted_pair_never_takes_digits_from_the_old_number():
    chance = random.Random(1)
    for _ in range(2000):
        old, first, second = (chance.randrange(1, 10 ** chance.randint(1, 4)) for _ in range(3))
        inserted = chance.choice(["{} {}", "1 {} {}", "{}, {}", "{} {} "]).format(first, second)
        at = chance.randint(0, len(str(old)))
        text = str(old)[:at] + inserted + str(old)[at:]
        meanings = meanings_of(text, WALLET, inserted)
        if not meanings.message:  # Only one that lies within a long grouped number.
            assert meanings.number == int(text.replace(" ", ""))
            assert at < len(str(old))
        else:
            assert meanings.cases == [(first, second)], (text, inserted)


@pytest.mark.parametrize(
    ("text", "inserted", "number", "cases", "is_case"),
    [
        ("7,000,000", ",000,000", 7_000_000, [], False),
        ("12 345 678", " 345 678", 12_345_678, [], False),
        ("783", "83", 783, [], False),
        ("783 91", "83 91", None, [(83, 91)], True),
        ("83 917", "83 91", None, [(83, 91)], True),
        ("183 912", "83 91", None, [(83, 91)], True),
        ("783 100", "83 100", 783_100, [(83, 100)], False),
        ("71 100 200", "1 100 200", 71_100_200, [(100, 200)], False),
        ("7 91", " 91", None, [(7, 91)], False),
        ("10^9 7", "", 10**9 + 7, [(10**9, 7)], False),
        ("1e9   7", "", 10**9 + 7, [(10**9, 7)], False),
        ("10^9 10^9", "", None, [(10**9, 10**9)], True),
        ("last=loses a=2 b=7", "a=2 b=7", None, [], False),
    ],
)
def test_the_whole_field_and_the_inserted_piece(text, inserted, number, cases, is_case):
    meanings = meanings_of(text, WALLET, inserted)
    assert (meanings.number, meanings.cases, meanings.is_case) == (number, cases, is_case)
    assert bool(meanings.message) == (number is None or bool(cases))


@pytest.mark.parametrize(
    ("problem", "text", "message"),
    [
        (WALLET, "10, 000", "two numbers or more"),
        (WALLET, "10 ,000", "two numbers or more"),
        (WALLET, "83 91 Alice", "not a number"),
        (WALLET, CODEFORCES.format("1000\n1 1\n1 2\n1..."), "cut short"),
        (WALLET, CODEFORCES.format("1\n83 9..."), "cut short"),
        (WALLET, CODEFORCES.format("1\n83 9…"), "cut short"),
        (WALLET, CODEFORCES.format("3\n83 91"), "no whole case"),
        (WALLET, f"{LEETCODE}Stdout\na = 1 b = 2\n{VERDICT}", "Write one as “a = 2, b = 7”"),
        (COIN, "Input x = 83 Stdout x = 3 y = 4", "no whole case"),
        (COIN, "x = 2, y = 7k", "no whole case"),
        (COIN, "x = 2, y = 10^9 7", "no whole case"),
        (COIN, "x = 2, y = seven x = 1, y = 4", "no whole case"),
        (COIN, "x = 2, y = 7 million", "no whole case"),
        (COIN, "x = 2, y = 7 * n", "no whole case"),
        (WALLET, "a=5 b=3万", "no whole case"),
        (COIN, "x = 2, y = 7, price = 50", "house rule “Price of a move”"),
        (COIN, "x = 2, y = 7, target: 50", "house rule “Price of a move”"),
        (COIN, "x=2 y=7 target=115*2", "house rule “Price of a move”"),
        (COIN, "x=2 y=7 last: loses", "house rule “The last move”"),
        (COIN, "max = 2, y = 7", "no whole case"),
        (COIN, "last=loses x=2 y=7", "house rule “The last move”"),
        (COIN, "Input: x = 2, y = 7 but with Target = 50.", "house rule “Price of a move”"),
        (COIN, "/coin-game?x=2&y=7&x_value=25", "house rule “Value of a gold coin”"),
    ],
)
@pytest.mark.parametrize("old", ["", "7"])
def test_what_is_no_case_gets_a_message(problem, text, message, old):
    for inserted in (in_a_field(text), ""):
        meanings = meanings_of(old + in_a_field(text), problem, inserted)
        assert (meanings.number, meanings.cases) == (None, [])
        assert message in meanings.message


def test_every_case_of_several_tests_is_found():
    tests = CODEFORCES.format("2\n1 4\n5 3") + "\n" + CODEFORCES.format("1\n83 91")
    meanings = meanings_of(in_a_field(tests), WALLET)
    assert meanings.cases == [(1, 4), (5, 3), (83, 91)]
    assert (meanings.is_case, meanings.is_for_many) == (False, True)


@pytest.mark.parametrize("start", ["ab", "🙁"])
def test_a_full_field_may_have_been_cut(start):
    text = start + "x = 83, y = 9".rjust(FIELD_LENGTH - 3)
    assert meanings_of(text, COIN, text).is_case
    assert meanings_of("7" + text, COIN, text).message == "That is too long for one case."


@pytest.mark.parametrize("piece", ["1", "1x", "1 x ", "+x=", "1e"])
def test_a_long_run_before_a_word_does_not_hang(piece):
    assert meanings_of(piece * 150 + " word", COIN).message
