import pytest

from tests.brute_force import coin_successors, searcher
from tests.reading import WORDS, position


def cells(page, selector=""):
    return {position(box["data-cell"]) for box in page.select(f"[data-cell]{selector}")}


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("rules", [(75, 10, 115), (25, 10, 115), (75, 10, 20), (75, 10, 375)])
def test_the_key_is_true_and_every_move_stays_on_the_table(get, rules, last):
    link = "/coin-game/worksheet?x_value={}&y_value={}&target={}&last=".format(*rules) + last
    successors, blank = coin_successors(*rules), get(link)
    assert not blank.select("[checked], [data-wrong]")
    assert all(set(successors(at)) <= cells(blank) for at in cells(blank))
    winning = set(filter(searcher(successors, last == "wins"), cells(blank)))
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
    assert told in page.words(".notice")


@pytest.mark.parametrize("query", ["seed=x", "target=0"])
def test_a_bad_link_gets_a_message(get, query):
    page = get(f"/coin-game/worksheet?{query}")
    assert page.status == 400
    assert "Use a whole number" in page.words()


def test_a_sheet_that_is_just_begun_does_not_give_the_key_away(get):
    link = "/coin-game/worksheet?w=1.4&w=1.5&w=0.1"
    press = get(link).select_one("button[name=check]")["value"]
    few, every = get(f"{link}&check={press}"), get(f"{link}&check=1")
    wrong = every.select("[data-wrong]")
    assert f"{len(wrong)} cells are wrong" in few.words()
    assert [each["data-wrong"] for each in few.select("[data-wrong]")] == ["1,6", "2,4", "0,1"]
    assert len(get(f"{link}&check={few.hook('draft')}").select("[data-wrong]")) == 3
    assert not get(few.find("a", string="Clear")["href"]).select("[checked], [data-wrong]")


def test_its_numbers_are_digits(get):
    text = get("/coin-game/worksheet?x_value=25").words(".paper-questions")
    assert not set(text.lower().replace("-", " ").split()) & (set(WORDS) - {"no"})
