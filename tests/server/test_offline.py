"""`last-coin offline`: how it fetches, where it listens, and what it serves."""

import gzip
import hashlib
import os
import subprocess
import tarfile

import pytest

from tests.servers import COMMAND, ENVIRONMENT, ROOT
from tests.support import Page, require
from tests.tools import PACKAGES_DIR, has_packages
from webapp import create_app
from webapp.checker.runner import EDITOR, PACKAGES
from webapp.serving import offline
from webapp.settings import HTMX

COMPILER = f"{PACKAGES['clang']}/gen/llvm.core.wasm"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """A stand-in for npm, which has one package. Gives the hash of that."""
    (tmp_path / "index.js").write_text("export {};")
    with tarfile.open(tmp_path / "one.tgz", "w:gz") as archive:
        archive.add(tmp_path / "index.js", "package/index.js")
    script = f'#!/bin/sh\ncase "$*" in *one@1) cp {tmp_path}/one.tgz . ;; *) exit 1 ;; esac'
    (tmp_path / "npm").write_text(script)
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    return hashlib.sha256((tmp_path / "one.tgz").read_bytes()).hexdigest()


@pytest.fixture
def client(monkeypatch):
    require(has_packages(), "the packages of make offline")
    monkeypatch.setenv("PACKAGES_DIR", str(PACKAGES_DIR))
    return create_app().test_client()


def start(**settings):
    """With no npm to be found. gunicorn prints its settings, and ends."""
    environment = ENVIRONMENT | {"PATH": "", "PACKAGES_DIR": str(PACKAGES_DIR)} | settings
    command = [*COMMAND, "offline", "--print-config"]
    return subprocess.run(command, env=environment, cwd=ROOT, capture_output=True, text=True)


def test_each_package_that_a_page_loads_has_a_hash():
    assert set(offline.HASHES) == {*PACKAGES.values(), EDITOR, HTMX.split("/")[0]}


def test_a_package_is_fetched_once(npm, tmp_path):
    offline.fetch_package("@a/one@1", npm, tmp_path / "kept")
    (tmp_path / "one.tgz").unlink()
    offline.fetch_package("@a/one@1", npm, tmp_path / "kept")
    assert gzip.decompress((tmp_path / "kept/@a/one@1/index.js.gz").read_bytes()) == b"export {};"


@pytest.mark.parametrize(("package", "said"), [("one@1", "wrong hash"), ("two@1", "the internet")])
def test_a_fetch_that_fails_keeps_nothing(npm, tmp_path, package, said):
    with pytest.raises(offline.FetchError, match=said):
        offline.fetch_package(package, npm[::-1], tmp_path / "kept")
    assert not list((tmp_path / "kept").iterdir())


def test_the_first_start_says_that_it_needs_npm(tmp_path):
    assert start(PACKAGES_DIR=str(tmp_path)).stderr.startswith(
        "Last Coin cannot start: it needs npm"
    )


@pytest.mark.usefixtures("client")
@pytest.mark.parametrize(
    ("classroom", "host"), [("", "127.0.0.1"), ("0", "127.0.0.1"), ("1", "0.0.0.0")]
)
def test_only_classroom_lets_other_computers_in(classroom, host):
    printed = start(PORT="5123", CLASSROOM=classroom).stdout
    assert f"= ['{host}:5123']" in printed
    assert "http://localhost:5123" in printed
    assert ("Give the class this address" in printed) == (classroom == "1")
    assert "http://127." not in printed


def test_classroom_takes_no_guess():
    assert "CLASSROOM must be 1" in start(CLASSROOM="no").stderr


@pytest.mark.parametrize("name", [HTMX, f"{PACKAGES['acorn']}/dist/acorn.mjs"])
def test_a_file_is_sent_compressed_and_for_good(client, name):
    plain = client.get(f"/packages/{name}")
    packed = client.get(f"/packages/{name}", headers={"Accept-Encoding": "gzip, br"})
    assert plain.data == gzip.decompress(packed.data) == (PACKAGES_DIR / name).read_bytes()
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert packed.content_length == len(packed.data)
    assert packed.mimetype.endswith("/javascript")
    assert packed.cache_control.immutable
    assert "Accept-Encoding" in packed.vary


def test_the_compiler_is_sent_in_pieces(client):
    reply = client.get(f"/packages/{COMPILER}", buffered=False)
    sizes = [len(piece) for piece in reply.response]
    assert reply.mimetype == "application/wasm"
    assert sum(sizes) == reply.content_length > 100 * max(sizes)


@pytest.mark.parametrize(
    "name", ["../package.json", "%2e%2e/package.json", EDITOR, "a%00", "a" * 999]
)
def test_nothing_else_is_served(client, name):
    reply = client.get(f"/packages/{name}")
    assert (reply.status_code, reply.cache_control.no_store) == (404, True)


def test_a_worker_may_reach_only_its_folder_and_the_runtimes(client):
    script = Page(client.get("/coin-game/debug")).select_one("[type=module]")["src"]
    folder = script.replace("pages/code.js", "runner/worker/")
    policy = client.get(f"{folder}main.js?host=teacher:81").headers["Content-Security-Policy"]
    sources = {word for rule in policy.split(";") for word in rule.split()[1:]}
    packages = {f"teacher:81/packages/{name}/" for name in PACKAGES.values()}
    assert sources == {"'none'", "'unsafe-eval'", f"teacher:81{folder}", *packages}
