from io import BytesIO
from urllib.robotparser import RobotFileParser

import pytest
from PIL import Image, ImageChops

from tests.support import EVERY_KIND_OF_PAGE, HUGE, Page
from webapp import create_app

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "forged.example"}


def test_json(client):
    reply = client.get("/wallet-exchange.json?a=1&b=4&move=3")
    assert reply.json == {"winner": "Alice", "total_moves": 5, "move": 3, "position": [2, 0]}
    assert reply.access_control_allow_origin == "*"
    house = client.get(f"/coin-game.json?x={HUGE}&y={HUGE - 7}&x_value=25&move=1").json
    assert (house["winner"], house["position"]) == ("Alice", [HUGE - 3, HUGE - 11])


def test_json_errors(client):
    reply = client.get("/coin-game.json?x=-1&target=0")
    assert (reply.status_code, reply.access_control_allow_origin) == (400, "*")
    assert set(reply.json["errors"]) == {"x", "y", "target"}


@pytest.mark.parametrize(
    "link",
    [
        "/coin-game?x=0&y=0",
        "/coin-game?x=2&y=7&quiz=1",
        f"/coin-game?x={HUGE}&y=9&x_value=25&move=1",
        f"/wallet-exchange?a={HUGE}&b=3&move=9",
    ],
)
def test_previews(client, get, link):
    page = get(link)
    assert page.meta("twitter:card") == "summary_large_image"
    assert page.meta("og:title") in page.title.text
    image = Image.open(BytesIO(client.get(page.meta("og:image")).data))
    assert (image.format, image.size) == ("PNG", (1200, 630))


@pytest.mark.parametrize(("extra", "leaks"), [("&quiz=1&move=9", False), ("", True)])
def test_a_quiz_picture_differs_only_in_its_piles(client, extra, leaks):
    links = (f"/wallet-exchange.png?a=0&b={b}{extra}" for b in (0, 1))
    difference = ImageChops.difference(*(Image.open(BytesIO(client.get(x).data)) for x in links))
    left, top, _, _ = difference.getbbox()
    assert (left < 510 or top < 190) == leaks


def test_only_embeds_may_be_framed(client):
    others = ["/?embed=1", "/coin-game/play?x=1&y=4&embed=1", "/coin-game?x=1&y=4&embed=0"]
    for link in EVERY_KIND_OF_PAGE + others:
        framed = "frame-ancestors" not in client.get(link).headers["Content-Security-Policy"]
        assert framed == (link == "/wallet-exchange?a=1&b=4&move=3&embed=1")


def test_absolute_links_follow_the_setting_and_never_forwarded_headers(get, monkeypatch):
    link = "/coin-game?x=2&y=7"
    assert get(link, headers=FORWARDED).meta("og:url") == f"http://localhost{link}"
    monkeypatch.setenv("PUBLIC_URL", "https://coins.example/")
    page = Page(create_app().test_client().get(link, headers=FORWARDED))
    assert page.meta("og:url") == f"https://coins.example{link}"
    assert "localhost" not in str(page)
    monkeypatch.setenv("PUBLIC_URL", "coins.example")
    with pytest.raises(ValueError, match="PUBLIC_URL"):
        create_app()


def test_crawlers_are_kept_from_the_endless_links(client, get):
    robots = RobotFileParser()
    robots.parse(client.get("/robots.txt").text.splitlines())
    assert robots.can_fetch("Googlebot", "/coin-game/batch")
    assert not robots.can_fetch("Googlebot", "/coin-game/step?x=1&y=1")
    assert not robots.can_fetch("Googlebot", "/coin-game.gif?x=1&y=1")
    assert robots.can_fetch("Twitterbot", "/coin-game.png?x=1&y=1")
    for link in EVERY_KIND_OF_PAGE:
        assert robots.can_fetch("Googlebot", link)
        assert bool(get(link).select("[name=robots]")) == ("?" in link)
        for anchor in get(link).select("a[href^='/'][href*='?']"):
            assert anchor.get("rel") == ["nofollow"]
