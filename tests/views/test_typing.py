"""What the server makes of fields that are being typed in."""

import pytest

WAS = "x=7&y=26&move=2&cell=2.9"


@pytest.fixture
def typed(get):
    return lambda was=WAS, **fields: get("/coin-game", query_string={**fields, "was": was})


@pytest.mark.parametrize(
    ("fields", "move"),
    [
        ({"x": "7 ", "y": "2.6e1", "x_value": "75"}, "2"),
        ({"x": "7", "y": "26", "hide": "1"}, "2"),
        ({"x": "8", "y": "26"}, "0"),
        ({"x": "7", "y": "26", "last": "loses"}, "0"),
    ],
)
def test_only_the_same_game_keeps_its_move(typed, fields, move):
    assert typed(**fields).hook("move") == move


def test_hiding_at_the_last_move_goes_back_to_the_start(typed):
    page = typed("x=7&y=26&move=6", x=7, y=26, hide=1)
    assert (page.hook("move"), page.hook("winner")) == ("0", None)


@pytest.mark.parametrize(("name", "text"), [("x", ""), ("y", "1e"), ("x_value", "2x")])
def test_half_a_number_keeps_the_old_game_and_gets_no_message(get, typed, name, text):
    page = typed(**{"x": 7, "y": 26, name: text})
    assert (page.status, page.hook("position")) == (200, "5,18")
    assert page.select_one(f"#field-{name}")["value"] == text
    assert page.select(".unfinished #replay[inert]")
    assert not page.select("[aria-invalid], .error:not(:empty), [data-copy=share-link]:enabled")
    assert str(get(page.hook("address"))) == str(page)


def test_a_message_stays_only_on_a_field_that_was_not_changed(typed):
    page = typed("x=seven&y=eight&form=1", x="seve", y="eight")
    assert [field["name"] for field in page.select("[aria-invalid]")] == ["y"]
    assert page.select_one("#field-x")["value"] == "seve"


def test_before_solve_typing_tells_no_result(typed):
    page = typed("x=7&y=26&form=1", x=9, y=40, target=140)
    assert (page.hook("winner"), page.select("[data-hint]")) == (None, [])


def test_half_an_answer_in_a_quiz_gets_a_message_only_once_it_is_sent(get):
    link = "/wallet-exchange/quiz?seed=7&draft=1&q2=1e"
    assert (get(link).status, get(link).select("[aria-invalid]")) == (200, [])
    assert get(f"{link}&send=1").select_one("[aria-invalid]")["value"] == "1e"
