import re
from io import BytesIO

import pytest
from PIL import Image, ImageSequence

from tests.support import HUGE
from webapp import create_app
from webapp.drawing.picture import Pen
from webapp.problems import COIN_GAME, WALLET_EXCHANGE
from webapp.problems.setup import Setup
from webapp.views.watch.animation import slides_of


@pytest.mark.parametrize(
    ("link", "frames"),
    [
        ("/coin-game.gif?x=0&y=0", 2),
        ("/coin-game.gif?x=100&y=100&x_value=101&y_value=100&target=804", 27),
        ("/wallet-exchange.gif?a=0&b=25", 27),  # The largest: both wallets change in each frame.
        (f"/wallet-exchange.gif?a={HUGE}&b={HUGE}", 13),
    ],
)
def test_a_gif_is_small_and_rests_on_the_ending(client, link, frames):
    reply = client.get(link)
    gif = Image.open(BytesIO(reply.data))
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    assert (reply.mimetype, len(durations)) == ("image/gif", frames)
    assert len(reply.data) <= 400_000
    assert durations[-1] > max(durations[:-1])
    assert reply.cache_control.max_age


def slides(problem, position, hide=""):
    with create_app().test_request_context():
        return slides_of(Setup(problem, position), hide)


def test_a_long_game_says_how_many_moves_it_skips():
    shown = slides(WALLET_EXCHANGE, (500, 501))
    moves = [slide.board.state.moves_made for slide in shown]
    assert moves == [0, 1, 2, 3, 4, 5, 5, 997, 998, 999, 1000, 1001, 1001]
    assert [slide.notice for slide in shown if slide.notice] == ["We skip 991 moves"]
    assert shown[7].caption == "Move 997 of 1,001. Alice does not swap, and takes a coin."


@pytest.mark.parametrize("count", [7, 10**6, 10**9, HUGE])
@pytest.mark.parametrize("link", ["coin-game.gif?x={}&y={}", "wallet-exchange.gif?a={}&b={}"])
def test_a_caption_stays_between_the_board_and_the_strip(client, monkeypatch, link, count):
    heights = set()

    def note(pen, text, size, width, *_):
        if width > 480:  # Only a caption has more room than the board.
            heights.add(pen.y)

    monkeypatch.setattr(Pen, "text", note)
    monkeypatch.setattr(Pen, "oval", lambda *_: None)
    client.get("/" + link.format(count, count - 2))
    assert len(heights) == 3


def test_a_hidden_result_waits_for_the_last_move():
    headlines = [slide.headline for slide in slides(COIN_GAME, (2, 9), hide="1")]
    assert headlines == ["Who wins?", "Who wins?", "Bob wins", "Bob wins"]


@pytest.mark.parametrize("query", ["", "x=1", "x=1&y=-1", "x=1&y=1&target=0"])
def test_bad_input(client, query):
    assert client.get(f"/coin-game.gif?{query}").status_code == 400


def test_the_markdown_is_the_picture_linked_to_its_replay(get):
    markdown = get("/coin-game?x=3&y=18&x_value=25&move=1").select_one("#markdown")["value"]
    alt, picture, link = re.fullmatch(r"\[!\[(.+)\]\((\S+)\)\]\((\S+)\)", markdown).groups()
    assert "Coin game (3, 18)" in alt
    assert link == picture.replace(".gif", "") == "http://localhost/coin-game?x=3&y=18&x_value=25"
