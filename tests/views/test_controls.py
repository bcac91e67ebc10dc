"""With no script to mend it, each control does what its label says and shows its true state."""

import pytest

from tests.support import FIELDS

ROW = {
    "Watch": "",
    "Play it": "/play",
    "Code": "/debug",
    "Quiz": "/quiz",
    "Worksheet": "/worksheet",
}


@pytest.mark.parametrize(
    ("move", "targets"), [(0, [0, 0, 1, 5]), (3, [0, 2, 4, 5]), (5, [0, 4, 5, 5])]
)
def test_the_step_buttons(get, move, targets):
    page = get(f"/wallet-exchange?a=1&b=4&move={move}")
    buttons = page.select("#first, #previous, #next, #last")
    assert [int(each["value"]) for each in buttons] == targets
    assert [each["aria-disabled"] == "true" for each in buttons] == [to == move for to in targets]


@pytest.mark.parametrize(("query", "speed"), [("", "1"), ("&speed=2", "2")])
def test_the_speed_is_shown_and_goes_with_solve_and_with_play(get, query, speed):
    page = get(f"/coin-game?x=2&y=7{query}")
    assert [each["value"] for each in page.select("#speed [selected]")] == [speed]
    assert {each["form"] for each in page.select("#speed, #play")} == {
        page.select_one(".solve")["id"]
    }


@pytest.mark.parametrize("slug", FIELDS)
@pytest.mark.parametrize("name", ROW)
def test_the_header_marks_the_game_and_the_page(get, slug, name):
    page = get(f"/{slug}{ROW[name]}?seed=7")
    game, here = page.select("#masthead [aria-current]")
    assert (game.get("href") or game["formaction"]).startswith(f"/{slug}")
    assert here.text == name
    staying = [each.text for each in page.select("#masthead [href='#']")]
    assert staying == ([name] if name in ("Quiz", "Worksheet") else [])


def test_a_side_is_the_one_that_its_button_names(get):
    page = get("/coin-game/play?x=5&y=20&start=1")
    assert "go first you are Alice. If you go second you are Bob" in page.words()
    for button, name in zip(page.select("[name=side]"), ["Alice", "Bob"], strict=False):
        match = get(f"/coin-game/play?x=5&y=20&side={button['value']}")
        assert (button["class"], match.words("h1")) == ([name], f"Your move, {name}")


def test_a_guess_is_the_one_that_its_button_names(get):
    buttons = get("/coin-game?x=2&y=7&quiz=1").select("[name=guess]")
    assert [each.text for each in buttons] == ["Alice", "Bob"]
    for button in buttons:
        assert button["class"] == [button.text]
        told = get(f"/coin-game?x=2&y=7&quiz=1&guess={button['value']}").words(".notice")
        assert f"You said {button.text}." in told


def test_the_moves_of_a_match_are_paged_to_their_end(get):
    link = "/coin-game/play?x=99&y=99&x_value=1&y_value=1&target=15"
    first, last = get(link), get(f"{link}&skip=8")
    assert "to take, from 0 to 15" in first.words()
    assert "Moves 1 to 8 of 16." in first.words()
    assert "Moves 9 to 16 of 16." in last.words()
    assert [[a["id"] for a in page.select(".pager a")] for page in (first, last)] == [
        ["later"],
        ["earlier"],
    ]
    assert get(last.select_one("#earlier")["href"]).words() == first.words()


@pytest.mark.parametrize(("query", "chosen"), [("", "wins"), ("&last=loses", "loses")])
def test_the_rule_for_the_last_move_is_the_one_in_force(get, query, chosen):
    page = get(f"/coin-game?x=2&y=7{query}")
    assert [each.text for each in page.select("[name=last] [selected]")] == [chosen]


@pytest.mark.parametrize("hide", [None, "1", "why"])
def test_the_tick_keeps_its_kind_of_hiding(get, hide):
    page = get("/coin-game", query_string={"x": 2, "y": 7, "hide": hide})
    tick = page.select_one("[type=checkbox][name=hide]")
    assert (tick["value"], tick.has_attr("checked")) == (hide or "1", bool(hide))


@pytest.mark.parametrize("language", ["py", "js", "cpp", "c"])
def test_the_download_that_is_named_is_that_of_the_language(get, language):
    named = get(f"/coin-game/debug?language={language}").select("[data-download-of]:not([hidden])")
    assert [each["data-download-of"] for each in named] == [language]


def test_taps_for_the_judge_stay_as_they_were_made(get):
    page = get("/coin-game/debug?language=other&check=1&c1=Alice&c3=Bob")
    taps = {each["name"]: each["value"] for each in page.select("[type=radio][checked]")}
    assert taps == {"c1": "Alice", "c3": "Bob"}
    assert [each["value"] for each in page.select("[name=c2]")] == ["Alice", "Bob"]


@pytest.mark.parametrize("is_key", [False, True])
def test_only_the_blank_worksheet_asks_for_anything(get, is_key):
    page = get("/coin-game/worksheet?seed=7" + "&key=1" * is_key)
    for asking in ("Name:", "Press W or L", "Check my table"):
        assert (asking in page.words()) != is_key
    assert bool(page.select("[data-cell]:not([disabled])")) != is_key


@pytest.mark.parametrize(
    ("link", "part"),
    [
        ("/coin-game?x=2&y=7", "#masthead"),
        ("/coin-game?x=2&y=7&quiz=1&guess=bob", ".notice a[href*=quiz]"),
        ("/coin-game?x=two&y=7", "a[href^='https://leetcode']"),
        ("/coin-game?x=two&y=7", ".examples"),
    ],
)
def test_an_embed_leaves_out_the_ways_to_other_pages(get, link, part):
    assert get(link).select(part)
    assert not get(f"{link}&embed=1").select(part)
