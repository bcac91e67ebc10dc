import pytest

from webapp.inputs import InputError
from webapp.inputs.answers import read_answers
from webapp.inputs.cases import read_cases
from webapp.problems import COIN_GAME as COIN
from webapp.problems import WALLET_EXCHANGE as WALLET


@pytest.mark.parametrize(
    ("problem", "text", "cases"),
    [
        (WALLET, "1 200\n3 400", [(1, 200), (3, 400)]),
        (WALLET, "1,200\n3,400", [(1, 200), (3, 400)]),
        (WALLET, "1,000 2,000\n1,000, 7", [(1000, 2000), (1000, 7)]),
        (WALLET, '"1,000","2"\n"3" "4"', [(1000, 2), (3, 4)]),
        (WALLET, "1 000\t2\n1 000;3\n6\u00a01", [(1000, 2), (1000, 3), (6, 1)]),
        (WALLET, "(1, 4)\n[2,3]\n5 | 6", [(1, 4), (2, 3), (5, 6)]),
        (WALLET, "2,\r6,1E+09\r1,2\r", [(6, 10**9), (1, 2)]),
        (WALLET, "input\nCopy\n1\n6 1", [(6, 1)]),
        (WALLET, "Cases for a and b\n2026-12-25\nid,B,A,note\n7,1,2,hard", [(2, 1)]),
        (WALLET, "1,000\n" + "1 2\n" * 1000, [(1, 2)] * 1000),
        (WALLET, "1,100\n" + "1 2\n" * 1100, [(1, 2)] * 1100),
        (COIN, "100 100\n2 100", [(100, 100), (2, 100)]),
        (COIN, "3\n100 100\n2 100\n5 100", [(100, 100), (2, 100), (5, 100)]),
        (COIN, "1,200\n7\n1,000\n9", [(1200, 7), (1000, 9)]),
        (COIN, "Example 1:\n```text\nInput:\u00a0x\u00a0= 2,\u00a0y = 7\n```", [(2, 7)]),
        (COIN, "100,100", [(100, 100)]),
        (COIN, "Y = 1,000, X = 2\nx=3 y=4", [(2, 1000), (3, 4)]),
    ],
)
def test_formats(problem, text, cases):
    assert read_cases(text, problem).positions == cases


@pytest.mark.parametrize(
    ("problem", "text", "message"),
    [
        (WALLET, "\n\n", "no cases"),
        (WALLET, "eight nine\n1 2", "Line 1: “eight”"),
        (WALLET, "8 eight\n1\n1 2", "Line 1: “eight”"),
        (WALLET, "1 2\n\n3", "Line 3: “3” is one number"),
        (WALLET, "1 2\n1,000", "Line 2: “1,000” is one number"),
        (WALLET, "1 2 3", "Line 1: .* has 3 values"),
        (WALLET, "1 -2", "Line 1: .*negative"),
        (WALLET, "5,100 200", "Line 1: .* splits in two ways"),
        (WALLET, "1\n1 2\n3 4", "announces 1 case, but 2 were found"),
        (WALLET, "a,b\n1,000,5", "Line 2: .* header's columns"),
        (WALLET, "a,b\n,5", "Line 2: .*empty"),
        (WALLET, "1 2\na b\n3 4", "Line 2"),
        (WALLET, "x = 1, y = 2", "a = 2, b = 7"),
        (WALLET, "1 " * 200_000, "Line 1: it is longer"),
        (COIN, "1,200\n3,400", "Line 1: .* one number or two"),
        (COIN, "x = 2, y = seven\nx = 1, y = 4", "Line 1: “seven”"),
        (WALLET, "Input\n2\n1 2", "Line 2: it announces 2 cases"),
        (COIN, "seven\n1\n2", "Line 1"),
        (COIN, "1\n2\n" * 20_001, "20,000 cases"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else value.slug,
)
def test_faults(problem, text, message):
    with pytest.raises(InputError, match=message):
        read_cases(text, problem)


@pytest.mark.parametrize(
    "text",
    ["alice\r\n\r\nBOB", '"Alice"\n“Bob”', "['Alice', 'Bob']", 'Output: "Alice"\nCase #2: bob'],
)
def test_answers(text):
    assert read_answers(text, 2) == ["Alice", "Bob"]


@pytest.mark.parametrize(
    ("text", "message"), [("Alice\nYES", "Line 2: “YES”"), ("Bob", "2 cases but 1 answer\\.")]
)
def test_faulty_answers(text, message):
    with pytest.raises(InputError, match=message):
        read_answers(text, 2)
