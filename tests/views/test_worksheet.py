import re

import pytest

from tests.brute_force import coin_successors, searcher
from tests.reading import WORDS, position


def cells(page, selector=""):
    return {position(box["data-cell"]) for box in page.select(f"[data-cell]{selector}")}


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize(
    "rules", [(75, 10, 115), (25, 10, 115), (75, 10, 20), (75, 10, 375), (25, 5, 70), (2, 3, 12)]
)
def test_the_key_is_true_and_every_move_stays_on_the_table(get, rules, last):
    link = "/coin-game/worksheet?x_value={}&y_value={}&target={}&last=".format(*rules) + last
    successors, blank = coin_successors(*rules), get(link)
    assert len(cells(blank)) <= 52
    assert all(set(successors(at)) <= cells(blank) for at in cells(blank))
    winning = set(filter(searcher(successors, last == "wins"), cells(blank)))
    examples = {position(box["value"]): box["name"] for box in blank.select("[checked]")}
    assert examples == {at: "lw"[at in winning] for at in examples}
    assert (len(examples) <= 4, set(examples.values())) == (True, {"w", "l"})
    assert cells(get(f"{link}&key=1"), "[checked]") == winning
    ticked = {at for at in cells(blank) if at[0] < 2}
    checked = get(link + "".join(f"&w={x}.{y}" for x, y in ticked) + "&check=1")
    wrong = [position(cell["data-wrong"]) for cell in checked.select("[data-wrong]")]
    assert sorted(wrong) == sorted(ticked ^ winning)


def test_it_has_the_questions_of_the_quiz_set(get):
    sheet, quiz = (get(f"/coin-game/{page}?seed=9&x_value=25") for page in ("worksheet", "quiz"))
    asked = [[each["data-question"] for each in p.select("[data-question]")] for p in (sheet, quiz)]
    assert len(asked[0]) == 5
    assert asked[0] == asked[1]


@pytest.mark.parametrize(
    ("rules", "told"),
    [("x_value=20", "nobody can ever move"), ("x_value=1&y_value=1&target=999", "too many coins")],
)
def test_a_table_with_no_pattern_is_left_out(get, rules, told):
    page = get(f"/coin-game/worksheet?{rules}")
    assert (page.status, cells(page)) == (200, set())
    assert told in page.words("#sheet")


@pytest.mark.parametrize("query", ["seed=x", "target=0"])
def test_a_bad_link_gets_a_message(get, query):
    page = get(f"/coin-game/worksheet?{query}")
    assert page.status == 400
    assert "Use a whole number" in page.words()


def wrong_cells(page):
    return sorted(each["data-wrong"] for each in page.select("[data-wrong]"))


@pytest.mark.parametrize("check", ["few", "again"])
def test_a_link_with_few_marks_keeps_its_meaning(get, check):
    link = "/coin-game/worksheet?w=1.4&w=1.5&w=0.1"
    few, every = get(f"{link}&check={check}"), get(f"{link}&check=1")
    assert f"{len(wrong_cells(every))} cells are wrong" in few.words()
    assert wrong_cells(few) == ["0,1", "1,6", "2,4"]


@pytest.mark.parametrize(
    ("marks", "wrong", "said"),
    [
        ("w=0.1&l=1.1", [], "Right so far. 34 cells are left."),
        (
            "w=0.0&l=1.2&w=0.1",
            ["0,0", "1,2"],
            "2 cells are wrong. Press a ✗ to watch that game. 33",
        ),
        ("w=0.0&l=0.0", [], "36 cells are left. A cell with both W and L is not answered."),
    ],
)
def test_a_check_judges_only_what_is_answered(get, marks, wrong, said):
    press = get("/wallet-exchange/worksheet").select_one("button[name=check]")["value"]
    page = get(f"/wallet-exchange/worksheet?{marks}&check={press}")
    assert wrong_cells(page) == wrong
    assert page.words("#score").startswith(said)


def test_a_cross_leads_to_its_game_and_not_to_the_filled_table(get):
    replay = get(get("/coin-game/worksheet?l=2.5&check=marked").select_one("td a")["href"])
    assert (replay.hook("position"), replay.select("#method")) == ("2,5", [])


def test_a_new_mark_is_not_judged_until_the_next_check(get):
    page = get("/wallet-exchange/worksheet?draft=1&w=0.0&wrong=0.0&l=1.1&wrong=1.1&w=2.2")
    assert wrong_cells(page) == ["0,0"]


def test_its_numbers_are_digits(get):
    text = get("/coin-game/worksheet?x_value=25").words(".paper-questions")
    assert not set(text.lower().replace("-", " ").split()) & (set(WORDS) - {"no"})


@pytest.mark.parametrize(
    ("slug", "down", "across"), [("coin-game", "10s", "75s"), ("wallet-exchange", "Bob", "Alice")]
)
def test_each_cell_stands_under_its_two_numbers(get, slug, down, across):
    sheet = get(f"/{slug}/worksheet").select_one("#sheet")
    axes = " ".join(each.text for each in sheet.select(".axis"))
    assert re.fullmatch(f"↑ .*{down}.* .*{across}.* →", axes)
    lesson = get(f"/{slug}?x=1&y=1&a=1&b=1").select_one("#method")
    for table in (sheet, lesson):  # Both run up from 0.
        assert [each.text for each in table.select("[scope=row]")][-2:] == ["1", "0"]
    for row in sheet.select("tbody tr"):
        named = [f"{heading.text},{row.th.text}" for heading in sheet.select("tfoot th")]
        assert [box["data-cell"] for box in row.select("[data-cell]")] == named


def test_the_coin_games_table_shows_the_winner_change_and_change_back(get):
    page = get("/coin-game/worksheet?key=1")
    diagonal = [(0, 0), (1, 4), (2, 8), (3, 12)]
    assert set(diagonal) <= cells(page)
    assert [at in cells(page, "[checked]") for at in diagonal] == [False, True, False, True]


def test_a_link_cannot_change_an_example(get):
    page = get("/coin-game/worksheet?examples=1&w=0.0&check=marked")
    boxes = page.select("[value='0.0']")
    assert [(box.has_attr("checked"), box.has_attr("disabled")) for box in boxes] == [
        (False, True),
        (True, True),
    ]
    assert wrong_cells(page) == []


def test_marks_outside_the_table_are_passed_over(get):
    page = get("/coin-game/worksheet?w=1.4&w=5.22&l=9.9&wrong=9.9&check=marked")
    assert page.words("#score").startswith("Right so far. 51 cells are left.")
