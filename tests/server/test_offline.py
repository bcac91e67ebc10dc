"""`last-coin offline`: how it fetches, where it listens, and what it serves."""

import gzip
import hashlib
import os
import re
import subprocess
import tarfile

import pytest
from ifaddr import IP, Adapter

from tests.servers import COMMAND, ENVIRONMENT, ROOT, serve_offline
from tests.support import Page, require
from tests.tools import PACKAGES_DIR, has_packages
from webapp import classroom, create_app, packages
from webapp.checker.runner import EDITOR, PACKAGES
from webapp.settings import HTMX

COMPILER = f"{PACKAGES['clang']}/gen/llvm.core.wasm"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """A stand-in for npm, which has one package. Gives the hash of that."""
    (tmp_path / "index.js").write_text("export {};")
    with tarfile.open(tmp_path / "one.tgz", "w:gz") as archive:
        archive.add(tmp_path / "index.js", "package/index.js")
        archive.add(tmp_path / "index.js", "package/package.json")
    script = f"""#!/bin/sh
        case "$2" in
          *one@1) cp {tmp_path}/one.tgz . ;;
          silent@1) exec sleep 600 ;;
          *) echo npm error code ENOTFOUND >&2; exit 1 ;;
        esac"""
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
    assert set(packages.HASHES) == {*PACKAGES.values(), EDITOR, HTMX.split("/")[0]}


def test_a_package_is_fetched_once(npm, tmp_path):
    packages.fetch_package("@a/one@1", npm, tmp_path / "kept")
    (tmp_path / "one.tgz").unlink()
    packages.fetch_package("@a/one@1", npm, tmp_path / "kept")
    assert gzip.decompress((tmp_path / "kept/@a/one@1/index.js.gz").read_bytes()) == b"export {};"


def test_an_empty_folder_is_filled_and_a_quicker_start_is_no_error(npm, tmp_path, monkeypatch):
    (tmp_path / "kept/one@1").mkdir(parents=True)
    unpack = packages.shutil.unpack_archive

    def meanwhile_another_start(*arguments):
        monkeypatch.setattr(packages.shutil, "unpack_archive", unpack)
        packages.fetch_package("one@1", npm, tmp_path / "kept")
        unpack(*arguments)

    monkeypatch.setattr(packages.shutil, "unpack_archive", meanwhile_another_start)
    packages.fetch_package("one@1", npm, tmp_path / "kept")
    assert [each.name for each in (tmp_path / "kept").iterdir()] == ["one@1"]
    assert (tmp_path / "kept/one@1/index.js").exists()


@pytest.mark.parametrize(
    ("package", "said"),
    [("one@1", "wrong hash"), ("two@1", "ENOTFOUND.*the internet"), ("silent@1", "no answer")],
)
def test_a_fetch_that_fails_keeps_nothing(npm, tmp_path, monkeypatch, package, said):
    monkeypatch.setattr(packages, "PATIENCE", 0.1 if package == "silent@1" else 600)
    with pytest.raises(packages.FetchError, match=said):
        packages.fetch_package(package, npm[::-1], tmp_path / "kept")
    assert not list((tmp_path / "kept").iterdir())


def test_the_first_start_says_that_it_needs_npm(tmp_path):
    assert start(PACKAGES_DIR=str(tmp_path)).stderr.startswith(
        "Last Coin cannot start: it needs npm"
    )


@pytest.mark.parametrize("below", ["", "/packages"])
def test_a_file_in_the_place_of_the_folder_gets_one_line(npm, tmp_path, below):
    said = start(PACKAGES_DIR=f"{tmp_path}/index.js{below}", PATH=os.environ["PATH"]).stderr
    assert re.fullmatch(r"Last Coin cannot start: .*index\.js.*\n", said)


def test_a_half_filled_folder_is_refused(client, tmp_path, monkeypatch):
    for package in list(packages.HASHES)[:3]:
        (tmp_path / package).symlink_to(PACKAGES_DIR / package)
    monkeypatch.setenv("PACKAGES_DIR", str(tmp_path))
    with pytest.raises(ValueError, match="has filled"):
        create_app()


@pytest.mark.usefixtures("client")
@pytest.mark.parametrize(
    ("is_open", "others", "host"),
    [
        ("", "", "127.0.0.1"),
        ("0", "--bind 0.0.0.0:80", "127.0.0.1"),
        ("1", "--timeout 60", "0.0.0.0"),
    ],
)
def test_only_classroom_lets_other_computers_in(is_open, others, host):
    assert (
        f"= ['{host}:5123']"
        in start(PORT="5123", CLASSROOM=is_open, GUNICORN_CMD_ARGS=others).stdout
    )


def test_it_tells_the_address_that_it_has_bound(tmp_path):
    with serve_offline(tmp_path / "log", CLASSROOM="1", PORT="5123") as server:
        pass
    log = server.log.read_text()
    assert f"Last Coin is at http://localhost:{server.port}\nOnly this computer" in log
    assert "healthz" not in log


@pytest.mark.parametrize(
    ("way_out", "addresses"),
    [
        ("10.8.0.2", ["10.8.0.2", "192.168.1.5", "169.254.3.3"]),
        (None, ["192.168.1.5", "10.8.0.2", "169.254.3.3"]),
    ],
)
def test_the_class_gets_the_address_of_the_main_network_first(monkeypatch, way_out, addresses):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "usb0": "169.254.3.3"}
    interfaces |= {"down0": "192.168.9.9", "wlan0": "192.168.1.5", "eth0": "10.8.0.2"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in interfaces.items()]
    routes = {ip.rpartition(".")[0]: ip for name, ip in interfaces.items() if name != "down0"}
    monkeypatch.setattr(classroom.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(
        classroom, "_source_towards", lambda to: routes.get(to.rpartition(".")[0], way_out)
    )
    first, *others = (f"http://{each}:80" for each in addresses)
    assert classroom.welcome("0.0.0.0", 80)[1:] == [
        f"Give the class this address: {first}",
        f"If that one fails, try {' or '.join(others)}",
    ]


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
