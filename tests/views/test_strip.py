import re

import pytest

from tests.support import HUGE, step_link


def test_each_cell_leads_to_its_move_and_the_strip_ends_at_who_is_stuck(get):
    page = get("/coin-game?x=40&y=77&move=7")
    cells = page.select("[data-turn]")
    assert [(cell["data-turn"], cell["value"]) for cell in cells] == [
        (str(n),) * 2 for n in range(1, 20)
    ]
    assert "".join(cell.text[0] for cell in cells) == "AB" * 9 + "A"
    assert page.select_one(".turns [aria-current]")["data-turn"] == "7"
    assert page.words(".turns .end") == "End"
    assert get("/coin-game?x=40&y=77&move=19").words(".turns .end") == "Bob is stuck"


@pytest.mark.parametrize("query", ["a=1&b=6", "a=4&b=1", "a=2&b=2", "a=20&b=90&move=41"])
def test_the_swaps_are_marked(get, query):
    for cell in get(f"/wallet-exchange?{query}").select("[data-turn]"):
        told = get(f"/wallet-exchange/step?move={cell['value']}&{query}").words("#narration")
        assert cell.has_attr("data-swap") == ("swaps, and" in told) == ("⇄" in cell.text)


def test_each_example_shows_its_games_idea(get):
    def examples(game):
        buttons = get(f"/{game}").select("[name=example]")
        return [get(f"/{game}?example={each['value']}", follow_redirects=True) for each in buttons]

    for page in examples("wallet-exchange"):
        steps = (get(step_link(page, move)) for move in range(1, 6))
        assert any("swaps, and" in step.words("#narration") for step in steps)
    for page in examples("coin-game"):
        assert "enough for only" in page.words("[data-reason]")


@pytest.mark.parametrize("count", [50, 4567, 10**9, HUGE])
def test_no_number_in_the_strip_or_the_list_is_cut(get, count):
    page = get(f"/wallet-exchange/step?a={count}&b={count}&move={count + 7}")
    for cell in page.select("[data-turn]"):
        assert cell.i.text == f"{int(cell['value']):,}"
    for row in page.select("[data-listed]"):
        numbers = [each.text.replace(",", "") for each in row.select("i")]
        assert numbers == [row["value"], *row["data-listed"].split(",")]


def test_the_first_wallet_game_swaps_early(get):
    a, b = (get("/").select_one(f"#field-{name}")["value"] for name in "ab")
    assert get(f"/wallet-exchange?a={a}&b={b}").select_one("[data-swap]")["data-turn"] == "3"


def test_a_quiz_has_no_strip(get):
    assert not get("/coin-game?x=40&y=77&quiz=1").select("[data-turn], .turns")


def test_the_list_says_what_it_leaves_out(get):
    page = get("/wallet-exchange?a=50&b=50&move=20")
    assert [row.text for row in page.select(".more")] == ["⋮ 16 earlier moves", "⋮ 77 more moves"]


def test_mirrored_pairs_are_marked(get):
    page = get("/coin-game?x=12&y=45&x_value=25&move=2")
    assert [cell["data-turn"] for cell in page.select(".answers")] == ["2", "4", "6"]
    assert "together take four 25s and thirteen 10s." in page.words("#narration")
    assert not get("/wallet-exchange?a=3&b=5").select(".opens, .answers")


@pytest.mark.parametrize("rest", ["", "&move=2", "&move=2&embed=1", "&move=x"])
@pytest.mark.parametrize(
    ("game", "alice_wins", "bob_wins"),
    [
        ("wallet-exchange", "a=310&b=401", "a=310&b=402"),
        ("coin-game", f"x=301&y={HUGE}", f"x=302&y={HUGE}"),
    ],
)
def test_a_hidden_replay_reads_the_same_whoever_wins(get, game, alice_wins, bob_wins, rest):
    for path in ("", "/step"):
        texts = []
        for query in (alice_wins, bob_wins):
            page = get(f"/{game}{path}?{query}&hide=1{rest}")
            assert [page.hook(each) for each in ("winner", "total-moves", "reason", "then")] == [
                None
            ] * 4
            assert not re.search(
                r"(Alice|Bob) wins|\b71[12]\b|enough for|runs out|moves left", str(page)
            )
            texts.append(re.sub(r"\d", "", str(page)))
        assert texts[0] == texts[1]


def test_a_hidden_replay_does_not_say_which_moves_win(get):
    for move in range(3):
        page = get(f"/coin-game?x=7&y=31&x_value=25&hide=1&move={move}")
        page.select_one(".presets").decompose()
        assert not re.search("wins\\.|win\\.|a reply|replies|opens", str(page.main))
        assert "hide=1" in page.meta("og:image")
        assert "hide=1" in page.select_one("#share-link")["value"]


@pytest.mark.parametrize("path", ["", "/step"])
def test_the_last_move_reveals_everything(get, path):
    page = get(f"/coin-game{path}?x=5&y=20&hide=1&move=99")
    assert (page.hook("winner"), page.hook("total-moves")) == ("Alice", "5")
    assert "enough for 5 moves" in page.words("[data-reason]")


def test_the_list_names_each_mover_and_what_they_left(get):
    page = get("/wallet-exchange?a=11&b=90&move=23")
    for row in page.select("#move-list button"):
        step = get(f"/wallet-exchange/step?a=11&b=90&move={row['value']}")
        assert row.b.text == ("Bob", "Alice")[int(row["value"]) % 2]
        assert ("swaps" in row.text) == ("swaps, and" in step.words("#narration"))
        assert ",".join(each.text for each in row.select("i")[1:]) == step.hook("position")


@pytest.mark.parametrize("link", ["/coin-game?x=3&y=3", "/wallet-exchange?a=0&b=0"])
def test_a_game_of_no_moves_can_be_hidden_until_one_step(get, link):
    hidden = get(f"{link}&hide=1")
    assert not re.search("Bob wins|cannot make|is stuck|too few", str(hidden))
    assert hidden.select_one("#next")["aria-disabled"] == "false"
    shown = get(f"{link}&hide=1&move={hidden.select_one('#next')['value']}")
    assert (shown.hook("winner"), shown.hook("move")) == ("Bob", "0")
    assert shown.select_one("#share-link")["value"].endswith("hide=1&move=1")


def test_a_hidden_result_stays_hidden_in_the_options_and_the_list(get):
    page = get("/coin-game?x=7&y=31&x_value=25&hide=1&move=1")
    assert [row["value"] for row in page.select("[data-listed]")] == ["0", "1"]
    assert not page.select("[data-then]")
    assert page.words(".moral") == "Which move would you make? Try one."
    match = get(page.select_one("[data-option]")["href"])
    assert not match.select("#advice, .choices .tag")
    assert get(match.select_one(".back")["href"]).words("h1") == "Who wins?"
