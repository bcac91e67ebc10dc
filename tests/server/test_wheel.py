"""The wheel, installed and run outside the checkout, under its own server."""

import re
import subprocess
import sys

import pytest

from tests.servers import ROOT, fetch, serve
from tests.support import FIELDS
from webapp.checker.languages import LANGUAGES
from webapp.paths import Page

pytestmark = [pytest.mark.wider, pytest.mark.xdist_group("wheel")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("installed")
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", home, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", home], check=True)
    subprocess.run([home / "bin/pip", "install", "--quiet", *home.glob("*.whl")], check=True)
    with serve(home / "log", [home / "bin/last-coin"], home) as running:
        yield running


def test_it_serves_the_whole_app(server):
    page = fetch(f"{server.url}/coin-game?x=2&y=7")
    assert "losingPlayer" in page
    assert f'href="{server.url}/coin-game' in page
    for link in [*re.findall(r'"(/static/[^"]+)', page), "/coin-game.png?x=2&y=7", "/robots.txt"]:
        assert fetch(server.url + link)
    release = re.search('data-release="(.*?)"', page)[1]
    assert "class Program" in fetch(
        f"{server.url}/static/{release}/runner/worker/languages/python/program.py"
    )


@pytest.mark.parametrize("game", FIELDS)
def test_it_serves_every_route(server, game):
    first, second = FIELDS[game]
    for page in Page:
        if page == Page.DRIVER and game != "coin-game":
            continue
        for extension in LANGUAGES if page.endswith(".") else [""]:
            assert fetch(f"{server.url}/{game}{page}{extension}?{first}=2&{second}=7&seed=7")
    checked = fetch(f"{server.url}/{game}/batch?set=full&answers=Bob")
    for link in re.findall(r'"(/static/[^"]+)', checked):
        assert fetch(server.url + link)
