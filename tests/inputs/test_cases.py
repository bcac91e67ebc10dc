import pytest

from tests.programs import DATA
from tests.support import Page
from webapp.checker.printed import read_output
from webapp.inputs import InputError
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
        (WALLET, "2\r6,1E+09\r1,2\r", [(6, 10**9), (1, 2)]),
        (WALLET, "input\nCopy\n1\n6 1", [(6, 1)]),
        (WALLET, "Cases for a and b\n2026-12-25\nid,B,A,note\n7,1,2,hard", [(2, 1)]),
        (WALLET, "1,000\n" + "1 2\n" * 1000, [(1, 2)] * 1000),
        (WALLET, "1,100\n" + "1 2\n" * 1100, [(1, 2)] * 1100),
        (COIN, "100 100\n2 100", [(100, 100), (2, 100)]),
        (COIN, "3\n100 100\n2 100\n5 100", [(100, 100), (2, 100), (5, 100)]),
        (COIN, "1,200\n7\n1,000\n9", [(1200, 7), (1000, 9)]),
        (COIN, "Example 1:\n```text\nInput:\u00a0x\u00a0= 2,\u00a0y = 7\n```", [(2, 7)]),
        (COIN, "Coins worth 75 (x)\tCoins worth 10 (y)\n2\t7", [(2, 7)]),
        (WALLET, "Bob’s coins (b),Alice’s coins (a)\n2,7", [(7, 2)]),
        (WALLET, 'a,b,note\n1,2,"see\n3,4\nabove"\n5,6,', [(1, 2), (5, 6)]),
        (WALLET, "id,a,b,marks\n1,2,300,4\n2,5,6,7", [(2, 300), (5, 6)]),
        (WALLET, "a,b\n2.5E+09,1.00E+09", [(2_500_000_000, 10**9)]),
        (WALLET, "6 1\t\n\t8 8", [(6, 1), (8, 8)]),
        (
            WALLET,
            "A. A game\n1 second\nInput\nA count comes first.\nOutput\nOne name each.\n"
            "Example\nInputCopy\n1\n6 1\nOutputCopy\nAlice\nNote\nIn case 1, a + b = 7.",
            [(6, 1)],
        ),
        (COIN, 'Case 1\nCase 2\nInput\nx =\n2\ny =\n7\nOutput\n"Bob"\nExpected\n"Alice"', [(2, 7)]),
        (COIN, '示例 1：\n输入：x = 2，y = 7\n输出："Alice"\n解释：\n只有 1 次', [(2, 7)]),
        (
            COIN,
            "Input: x = 2, y = 7\nExplanation: It leaves x = 1, y = 3.\n1 <= x, y <= 100",
            [(2, 7)],
        ),
        (COIN, "x = 2, y = 7\n3 4", [(2, 7), (3, 4)]),
        (WALLET, "12_345,345\n7,100", [(12345, 345), (7, 100)]),
        (WALLET, "25,100,", [(25, 100)]),
        (WALLET, "1\na = 1; b = 2", [(1, 2)]),
        (WALLET, '| a | b |\n| "1" | "1,000" |', [(1, 1000)]),
        (WALLET, "| a | b |\n|---|:-:|\n| 1 | 2 |", [(1, 2)]),
        (WALLET, "2,\n6,8\n1,10", [(6, 8), (1, 10)]),
        (WALLET, "1\t\t\n6\t8\t", [(6, 8)]),
        (WALLET, "sep=,\na,b\n6,8", [(6, 8)]),
        (WALLET, 'note,a,b\n"two\nlines",6,8', [(6, 8)]),
        (COIN, "Input: x = 2, y = 7\nConstraints:\n1 <= x, y <= 100\nHint 1", [(2, 7)]),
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
        (WALLET, "eight nine\n1 2", "Line 1: “eight nine”"),
        (WALLET, "Wallet A, Wallet B\n1,2", "Line 1: .* not a header .* “Alice” and “Bob”"),
        (COIN, "Pile 1;Pile 2\n1;2", "Line 1: .* not a header .* “x” and “y”"),
        (COIN, 'note,x,y\n",6,9\n",3,40', "Line 2: a quote mark joins"),
        (COIN, 'x,y,c,d\n6,9,"\n3,40,"', "Line 2: a quote mark joins"),
        (COIN, "\t2\n\t4", "Line 1: .* empty cell"),
        (COIN, "Input: x = 1, y = 2\nOutput: Bob\n6 9 hard", "Line 3"),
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
        (WALLET, "3,\n6,8\n1,10", "Line 1: .* either a count .* empty cell"),
        (WALLET, "1\t2\n\t12,345", "Line 2: .* empty cell"),
        (WALLET, "1\t2\n12,345", "Line 2: .* one number"),
        (WALLET, "1;2\n12 345", "Line 2: .* one number"),
        (WALLET, "1 2\n12,345", "Line 2: .* one number"),
        (WALLET, "a,b,note\n2,5,\n1,500,5", "Line 3: it looks like 1,500 split"),
        (WALLET, "a,b,note\n5,1,000", "Line 2: it looks like 1,000 split"),
        (WALLET, 'a,b,note\n1,2,"open\n3,4,', "Line 2: a cell's quotes"),
        (WALLET, "1;1,23457E+11", "Line 1: a spreadsheet has rounded"),
        (WALLET, "a,b\n1.23E+08,4", "Line 2: a spreadsheet has rounded"),
        (WALLET, "a,b\n1.2E+11,4", "Line 2: a spreadsheet has rounded"),
        (COIN, "x = 1.23457e+11, y = 4", "Line 1: a spreadsheet has rounded"),
        (COIN, "x = 1\nx = 2\ny = 3", "Line 2: write a named case"),
        (COIN, "x =\n1\ny =", "Line 3: the last case lacks"),
        (WALLET, "2\n1 2", "but 1 was found"),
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
    assert read_output(text, [(1, 2), (1, 1)], WALLET).answers == ["Alice", "Bob"]


RULES = [
    # A name, the judge's value, another value, and the rule that it is.
    ("last", "wins", "loses", "The last move"),
    ("The last move", "Wins", "Lose", "The last move"),
    ("Last move wins", "yes", "FALSE", "The last move"),
    ("x_value", "75", "25", "Value of a gold coin"),
    ("Value of a gold coin", "75.0", "75.5", "Value of a gold coin"),
    ("Y value", "10", "75", "Value of a silver coin"),
    ("Silver coin worth", "10", "5", "Value of a silver coin"),
    ("TARGET", "115", "20", "Price of a move"),
    ("Target price", "$115", "$20", "Price of a move"),
    ("Cost of a move (cents)", "", "1150", "Price of a move"),
    ("target", '"115"', '"115,000"', "Price of a move"),
    ("target", "115 cents", "115 000", "Price of a move"),
    ("target", "+115", "-115", "Price of a move"),
    ("target", "1.15e2", "1e3", "Price of a move"),
    ("Misere", "FALSE", "TRUE", "The last move"),
    ("Last move wins", "T", "N", "The last move"),
]
LAYOUTS = [
    "x,y,{name}\n4,11,{usual}\n2,7,{value}",
    "{name},x,y\n{usual},4,11\n{value},2,7",
    "{name},{value}\nx,y\n4,11\n2,7",
    "Week 3\n{name}: {value}\n\nx,y\n4,11\n2,7",
    "x,y,,\n4,11,,{name}\n2,7,,{value}",
    "x,y,,{name},{value}\n4,11\n2,7",
    "x,y,,,\n4,11,,,\n2,7,,{name},{value}",
    "{name} = {value}\nx = 4, y = 11\nx = 2, y = 7",
]


@pytest.mark.parametrize(("name", "usual", "other", "rule"), RULES)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_house_rule_is_refused_unless_it_has_the_judges_value(layout, name, usual, other, rule):
    for mark in ",;\t":
        sheet = layout.replace(",", mark) if "=" not in layout else layout
        text = sheet.format(name=name, usual=usual, value=usual)
        assert read_cases(text, COIN).positions == [(4, 11), (2, 7)]
        with pytest.raises(InputError, match=f"seems to change the house rule “{rule}”"):
            read_cases(sheet.format(name=name, usual=usual, value=other), COIN)


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (COIN, "First,Last,x,y\nAnn,Lee,2,7"),
        (COIN, "x,y,last name,note\n2,7,Lee,lost the game"),
        (COIN, "Target,75s,10s,id\n,2,7,9"),
        (COIN, "x,y,target\n2,7,Alice"),
        (COIN, "x,y,Price (115)\n2,7,115"),
        (COIN, "Target practice, week 3\nx,y\n2,7"),
        (COIN, "Price list for Year 7\nx,y\n2,7"),
        (COIN, "Coins 25 and 10, price 115\nx,y\n2,7"),
        (COIN, "First,Last,x,y\nAnn,Losey,2,7"),
        (COIN, "x,y,pupil,score\n2,7,Price,20"),
        (COIN, "Target: see who wins\nx,y\n2,7"),
        (COIN, "name  y  x  target\nAnn   7  2  115"),
        (WALLET, "a,b,target\n2,7,5"),
        (WALLET, "id b a\n1 7 2"),
        (WALLET, "Cases b and a\n1\n2 7"),
    ],
)
def test_other_columns_and_titles_are_passed_over(problem, text):
    assert read_cases(text, problem).positions == [(2, 7)]


@pytest.mark.parametrize(
    "text",
    [
        "x y target\n2 4 20",
        "x;y;target\n2;4;115,5",
        "Week 3\nprice 20\nx y\n2 4",
        "Last\nloses\nx,y\n2,4",
        "x,y,Price (usually 115)\n2,4,20",
    ],
)
def test_a_cell_sets_a_rule_whatever_stands_around_it(text):
    with pytest.raises(InputError, match="Line 2: it seems to change"):
        read_cases(text, COIN)


@pytest.mark.parametrize(
    ("text", "is_unclear"),
    [
        ("10,75\n7,2\n11,4", True),
        ("75;10\n2;7", True),
        ("10,75", False),
        ("x,y\n10,75\n2,7", False),
    ],
)
def test_a_first_case_that_may_be_a_header_is_never_read_in_silence(client, text, is_unclear):
    page = Page(client.post("/coin-game/batch", data={"cases": text}))
    assert ("as a case, and not as a header" in page.words()) == is_unclear
    plain = client.post("/coin-game/batch", data=text, content_type="text/plain")
    assert ("could be a case, or a header" in plain.text) == is_unclear


def test_a_line_of_an_explanation_is_no_case():
    example = "Example 1:\nInput: x = 2, y = 7\nOutput: Alice\nExplanation:\nx = 1, y = 3\n"
    cases = read_cases(example + example.replace("2, y = 7", "4, y = 11"), COIN)
    assert cases.positions == [(2, 7), (4, 11)]
    assert 5 in [line.number for line in cases.title]


@pytest.mark.parametrize(
    ("top", "case"),
    [("", "Case 1\nx =\n2\ny =\n7\n"), ("", "2\n7\n"), ("", "2 7\n"), ("x,y\n", "2,7\n")],
)
def test_the_limit_on_cases_is_the_same_in_every_layout(top, case):
    assert len(read_cases(top + case * 20_000, COIN).positions) == 20_000
    with pytest.raises(InputError, match="the limit is 20,000 cases"):
        read_cases(top + case * 20_001, COIN)


@pytest.mark.parametrize(
    ("start", "filling", "room", "end", "message"),
    [
        ("x,y,note\n2,7,", "a", 996, "", "Line 2: it is longer than 1,000"),
        ("2 7", " ", 997, "", "Line 1: it is longer than 1,000"),
        ("2,", "0", 63, "7", "the limit is 64 characters"),
        ("x,y\n2,", "0", 63, "7", "the limit is 64 characters"),
    ],
)
def test_the_limits_on_a_line_and_a_count_are_the_stated_ones(start, filling, room, end, message):
    assert read_cases(start + filling * room + end, COIN).positions == [(2, 7)]
    with pytest.raises(InputError, match=message):
        read_cases(start + filling * (room + 1) + end, COIN)


def test_the_winners_state_their_rules_and_what_was_passed_over(client):
    text = "Coins 25 and 10, price 115\nName,x,y,,,Price\nAnn,2,7,,late,twenty"
    page = Page(client.post("/coin-game/batch", data={"cases": text}))
    assert "75s and 10s. A move takes coins worth exactly 115" in page.words("[data-rules-used]")
    assert "read as a title: “Coins 25 and 10, price 115”" in page.words()
    assert "these columns: “Name”, column 5, “Price”" in page.words()


@pytest.mark.parametrize(
    "title",
    ["7B homework", "1919A Wallet Exchange", "3 March 2027", "2027", "a = Alice's coins", "7B,,"],
)
@pytest.mark.parametrize("table", ["b,a\n7,2", "name\tAlice\tBob\nAnn\t2\t7"])
def test_what_stands_above_a_header_is_a_title(title, table):
    cases = read_cases(f"{title}\n{table}", WALLET)
    assert (cases.positions, [line.text for line in cases.title]) == ([(2, 7)], [title])


@pytest.mark.parametrize(
    "above",
    [
        *("1 4", "(1, 4)", "1;1e9", '"1","4"', "1\n4", "x = 1, y = 4", "x =\n1\ny =\n4", "A,1,4"),
        *("5 3 Bob", "5,3,Alice", "x = 2, y = 7 (hard)"),
    ],
)
def test_a_case_above_a_header_is_not_lost(above):
    with pytest.raises(InputError, match="Line"):
        read_cases(f"{above}\nname,x,y\nAnn,2,7", COIN)


@pytest.mark.parametrize("label", ["Class total", "Total coins", "Total (2)"])
def test_a_longer_label_counts_only_beside_the_true_sums(label):
    sheet = "note,a,b\n,2,7\n,1,1\n{},{}"
    assert len(read_cases(sheet.format(label, "4,4"), WALLET).positions) == 3
    with pytest.raises(InputError, match=r"Line 4: .* sums up the others"):
        read_cases(sheet.format(label, "3,8"), WALLET)


@pytest.mark.parametrize("row", ["Total,2,7,,", ",2,7,Total,", ",2,7,,SUM:", ",2,7,,,Total"])
def test_a_total_row_is_found_by_a_label_in_any_column(row):
    with pytest.raises(InputError, match=r"Line 3: .* sums up the others"):
        read_cases(f"name,a,b,note,mark\nAnn,2,7,,\n{row}", WALLET)


@pytest.mark.parametrize(
    "layout",
    [
        "Week 3: play with {} today.\nx,y\n2,7",
        "{} x=2 y=7",
        "x,y,note\n2,7,try it with {}",
        'x,y,note\n2,7,"see\n/coin-game?x=2&y=7&{}&move=1"',
        "Input: x = 2, y = 7\nExplanation: here ({}) holds",
    ],
)
@pytest.mark.parametrize(
    ("usual", "other"),
    [("last=wins", "LAST=loses"), ("target=115", "target=50"), ("y_value = 10", "y_value = ten")],
)
def test_a_rule_that_is_written_as_in_a_link_is_never_passed_over(layout, usual, other):
    assert read_cases(layout.format(usual), COIN).positions == [(2, 7)]
    line = layout.partition("{}")[0].count("\n") + 1
    with pytest.raises(InputError, match=f"Line {line}: it seems to change the house rule"):
        read_cases(layout.format(other), COIN)


@pytest.mark.parametrize(
    ("problem", "name", "case"),
    [
        (COIN, "coin-wrong-answer.txt", (4, 11)),
        (COIN, "coin-with-stdout.txt", (83, 91)),
        (WALLET, "wallet-failed-test.txt", (83, 91)),
    ],
)
def test_a_panel_gives_the_same_case_in_a_file_as_in_a_field(problem, name, case):
    assert read_cases((DATA / "one-field" / name).read_text(), problem).positions == [case]


def test_words_end_a_box_of_input_but_a_bad_case_does_not():
    box = "Input\n1 2\n{}\nAlice"
    assert read_cases(box.format("Jury's answer"), WALLET).positions == [(1, 2)]
    with pytest.raises(InputError, match="Line 3: “three”"):
        read_cases(box.format("three 4"), WALLET)


def test_only_empty_rows_are_gaps():
    assert read_cases("1 2\n3 4\n\n5 6", WALLET).gaps == (0, 0, 1)
