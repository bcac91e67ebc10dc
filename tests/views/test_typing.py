"""What the server makes of fields that are being typed in."""

import pytest

SHOWN = "x=7&y=26&move=2&cell=2.9"


@pytest.fixture
def typed(get):
    def ask(shown=SHOWN, **fields):
        return get("/coin-game", query_string={**fields, "shown": f"/coin-game?{shown}", "live": 1})

    return ask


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


@pytest.mark.parametrize(("name", "text"), [("x", ""), ("y", "1e"), ("target", "0"), ("x", "1 2")])
def test_half_a_number_gets_its_message_and_leaves_the_game_to_be_hidden(typed, name, text):
    page = typed(**{"x": 8, "y": 26, name: text, "hide": 1})
    address = "/coin-game?x=7&y=26&hide=1&cell=2.9&move=2"
    assert (page.status, page.hook("address"), page.hook("winner")) == (400, address, None)
    assert page.select_one(f"#field-{name}[aria-invalid]:not([autofocus])")["value"] == text
    assert page.words(f"#field-{name}-error")
    assert not page.select(f"details #field-{name}-error")


def test_before_solve_typing_tells_no_result(typed):
    page = typed("x=7&y=26&form=1", x=9, y=40, target=140, form=1)
    assert (page.hook("winner"), page.select("[data-hint]")) == (None, [])


def test_a_reply_that_depends_on_the_address_is_not_cached(client):
    assert "no-store" in client.get("/coin-game?x=7&y=26&live=1").headers["Cache-Control"]


def test_half_an_answer_in_a_quiz_gets_its_message(get):
    page = get("/wallet-exchange/quiz?seed=7&draft=1&q2=1e&send=1")
    assert page.select_one("[aria-invalid]")["value"] == "1e"


@pytest.mark.parametrize(("shown", "move"), [("move=6", "0"), ("move=5", "5")])
def test_play_from_the_end_starts_again(typed, shown, move):
    assert typed(f"x=7&y=26&{shown}", x=7, y=26, autoplay=1).hook("move") == move


def test_a_side_starts_a_match_at_its_start_and_typing_keeps_the_offer_to_play_on(get):
    form = get("/coin-game/play?x=7&y=26&start=1&move=2").select_one(".solve")
    sent = {each["name"]: each["value"] for each in form.select("input")}
    assert get("/coin-game/play", query_string=sent | {"side": "both"}).hook("move") == "0"
    assert get("/coin-game/play", query_string=sent | {"start": 1}).select(".under-way")


@pytest.mark.parametrize(("card", "status"), [("coin-game", 400), ("wallet-exchange", 200)])
def test_a_card_of_the_home_page_answers_for_itself(get, card, status):
    assert get(f"/?x=&y=3&a=5&b=6&live=1&card={card}").status == status


@pytest.mark.parametrize(
    ("text", "pasted", "position"), [("783 91", "83 91", "83,91"), ("7,000", ",000", "7000,26")]
)
@pytest.mark.parametrize("live", [{}, {"live": 1}])
def test_only_the_pasted_piece_may_be_a_case(get, text, pasted, position, live):
    query = {"x": text, "y": 26, "x_pasted": pasted, **live}
    page = get("/coin-game", query_string=query, follow_redirects=True)
    assert (page.hook("position"), "pasted" in page.hook("address")) == (position, False)


def test_past_the_end_of_a_hidden_game_of_no_moves_is_move_1(get):
    assert get("/coin-game?x=3&y=3&hide=1&move=9").hook("address").endswith("&move=1")
