"""What the pictures say, from the words and colours that are painted."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from tests.brute_force import coin_successors, searcher
from tests.support import EVERY_KIND_OF_PAGE
from webapp.drawing.colours import PLAYER_COLOURS
from webapp.drawing.picture import Pen

WINS = searcher(coin_successors(75, 10, 115), True)


@pytest.fixture
def painted(client, monkeypatch):
    """Gives the words that a link's picture has, in the order of painting."""
    words = []
    monkeypatch.setattr(Pen, "text", lambda _, text, *__: words.append(text))

    def paint(link, **options):
        words.clear()
        assert client.get(link, **options).status_code in (200, 304)
        return words.copy()

    return paint


@pytest.mark.parametrize(
    ("start", "length"),
    [((1, 4), "in 1 move"), ((7, 26), "in 6 moves"), ((0, 9), "without a move")],
)
def test_a_preview_names_the_winner_and_the_length(painted, start, length):
    words = painted("/coin-game.png?x={}&y={}".format(*start))
    winner = "Alice" if WINS(start) else "Bob"
    assert words[:4] == ["Coin game", "LeetCode 3222", f"{winner} wins", length]
    assert " ".join(words[-3:]).endswith("exactly 115. If you cannot move, you lose.")


def test_a_preview_under_house_rules_names_them_and_not_the_problem(painted):
    words = painted("/coin-game.png?x=7&y=26&x_value=25&target=70")
    assert words[1] == "Coins 25 and 10, price 70"
    assert "exactly 70" in " ".join(words[-3:])


@pytest.mark.parametrize("move", [0, 1, 2])
@pytest.mark.parametrize("start", [(7, 26), (5, 20)])
def test_a_preview_lights_up_the_winner_alone(client, start, move):
    reply = client.get("/coin-game.png?x={}&y={}&move={}".format(*start, move))
    row = Image.open(BytesIO(reply.data)).crop((460, 80, 1160, 81))
    colours = {colour for _, colour in row.getcolors(1000)}
    lit = [name for name, colour in PLAYER_COLOURS.items() if ImageColor.getrgb(colour) in colours]
    assert lit == ["Alice" if WINS(start) else "Bob"]


def test_every_page_has_a_preview(client, get):
    pictures = {get(link).meta("og:image") for link in EVERY_KIND_OF_PAGE}
    assert {client.get(each).mimetype for each in pictures} == {"image/png"}


@pytest.mark.parametrize("manner", ["hide=1", "hide=1&move=5", "quiz=1", "quiz=1&move=6"])
def test_a_hidden_preview_tells_nothing(painted, manner):
    words = painted(f"/coin-game.png?x=7&y=26&{manner}")
    assert words[2] == "Who wins?"
    assert not re.search("win|enough|6 move", " ".join(words[3:]))
    assert ("Shown after move 5" in words) == ("move=5" in manner)


@pytest.mark.parametrize(("hide", "hidden_frames"), [("", 0), ("&hide=1", 2)])
def test_a_gif_hides_the_result_until_its_last_move(painted, hide, hidden_frames):
    words = painted(f"/coin-game.gif?x=2&y=9{hide}")
    assert (words.count("Who wins?"), words.count("Bob wins")) == (hidden_frames, 4 - hidden_frames)


@pytest.mark.parametrize("kind", ["png", "gif"])
def test_a_picture_that_the_browser_has_is_not_drawn_again(client, painted, kind):
    link = f"/coin-game.{kind}?x=1&y=1"
    known = {"If-None-Match": client.get(link).headers["ETag"]}
    assert painted(link, headers=known) == []
    assert painted(link + "1", headers=known) != []


def test_on_the_map_alice_is_red_and_bob_is_blue(get):
    svg = get("/coin-game/map.svg")
    red, _, blue = ImageColor.getrgb(svg.path["stroke"])
    assert red > blue
    assert "Red: Alice wins. Blue: Bob wins." in get("/coin-game?x=1&y=1").words(".whole-map")


@pytest.mark.parametrize("figure", ["#method", ".whole-map"])
def test_the_first_count_goes_across_and_the_second_goes_up(get, figure):
    part = get("/coin-game?x=1&y=1").select_one(figure)
    up, across = (axis.text for axis in part.select(".axis"))
    assert re.fullmatch(".*75s.*→", across)
    assert re.fullmatch("↑.*10s.*", up)
    for row in part.select("tr:not(:last-child)"):
        for cell, heading in zip(row.select("td"), part.select("tr:last-child th"), strict=True):
            named = re.search(r"\((\d+), (\d+)\)|value=\"(\d+)\.(\d+)", str(cell)).groups()
            assert [each for each in named if each] == [heading.text, row.th.text]
