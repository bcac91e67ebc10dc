"""What an operator meets: settings, logs, stopping, and an old Python."""

import re
import shutil
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.servers import COMMAND, ENVIRONMENT, PROCFILE, ROOT, serve, serve_with

COMMANDS = [PROCFILE, COMMAND]


def configure(command, **settings):
    options = {"env": ENVIRONMENT | settings, "cwd": ROOT, "capture_output": True, "text": True}
    return subprocess.run([*command, "--print-config"], **options)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_defaults_suit_a_platform(command):
    printed = configure(command, WEB_CONCURRENCY="", PORT="5123").stdout
    config = dict(re.findall(r"^(\w+) += (.*)", printed, re.MULTILINE))
    assert (config["workers"], config["bind"]) == ("2", "['0.0.0.0:5123']")
    assert int(config["keepalive"]) > 90
    assert int(config["graceful_timeout"]) < 30
    assert "['127.0.0.1:8000']" in configure(command, PORT="").stdout


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "https://"),
        ("PUBLIC_URL", "coins.example"),
        ("WEB_CONCURRENCY", "0"),
        ("PORT", "http"),
        ("PACKAGES_DIR", "tests"),
        ("RUNTIME_URL", "https://a.example; script-src *"),
    ],
)
def test_a_bad_setting_is_named_at_the_start(command, name, value):
    outcome = configure(command, **{name: value})
    assert outcome.returncode == 1
    assert outcome.stderr.startswith(f"Last Coin cannot start: {name} must be")


@pytest.mark.parametrize(("option", "allowed"), [("-Sn", 4096), ("-n", 256)])
def test_a_low_limit_of_open_files_is_raised_as_far_as_it_can_be(option, allowed):
    script = "import resource as r, webapp.server; print(*r.getrlimit(r.RLIMIT_NOFILE))"
    command = f"ulimit {option} 256; {sys.executable} -c '{script}'"
    soft, hard = map(int, subprocess.check_output(command, shell=True, cwd=ROOT).split())
    assert soft == (allowed if hard < 0 else min(allowed, hard))


@pytest.mark.wider
def test_logs_have_time_and_level_and_follow_gunicorns_arguments(tmp_path):
    command = (*PROCFILE, "--access-logfile", tmp_path / "access", "--log-level", "debug")
    with serve(tmp_path / "log", command) as server:
        pass
    log = server.log.read_text()
    assert re.search(r"^\[\d{4}-\d\d-\d\d \d\d:.*\[DEBUG\]", log, re.MULTILINE)
    assert "GET /healthz HTTP" in (tmp_path / "access").read_text()
    assert "GET /healthz HTTP" not in log


@pytest.mark.wider
def test_a_crash_in_the_app_is_logged_with_its_time_and_level(tmp_path):
    with serve_with(tmp_path / "log", CAPACITY=None) as server, pytest.raises(HTTPError):
        urlopen(f"{server.url}/coin-game.png?x=2&y=7")
    assert re.search(r"^\[\d{4}-.*\[ERROR\] Exception on /coin", server.log.read_text(), re.M)


@pytest.mark.wider
def test_stopping_does_not_wait_for_an_idle_connection(tmp_path):
    with (
        serve(tmp_path / "log", (*PROCFILE, "--graceful-timeout", "9999")) as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as idle,
    ):
        idle.request("GET", "/healthz")
        idle.getresponse().read()
        server.process.terminate()
        assert server.process.wait() == 0


def test_an_old_python_is_named_and_leaves_nothing_behind(tmp_path):
    for name in ("Makefile", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 9, 6)")
    outcome = subprocess.run(
        ["make", "run", f"PYTHON=PYTHONPATH=. {sys.executable}"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert outcome.returncode != 0
    assert "needs Python 3.11 or later" in outcome.stderr
    assert "make run PYTHON=" in outcome.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(("allowed", "scheme"), [("", "https"), ("192.0.2.1", "http")])
@pytest.mark.wider
def test_the_procfile_believes_a_proxys_scheme_and_nothing_else(tmp_path, allowed, scheme):
    """The platform's router is not on localhost, so this asks from another loopback address."""
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "a.example", "SCRIPT_NAME": "/a"}
    with serve(tmp_path / "log", FORWARDED_ALLOW_IPS=allowed, WEB_CONCURRENCY="1") as server:
        source = ("127.0.0.2" if sys.platform == "linux" else "127.0.0.1", 0)
        connection = HTTPConnection("127.0.0.1", server.port, source_address=source)
        connection.request("GET", "/coin-game?x=2&y=7", headers=headers)
        page = connection.getresponse().read().decode()
        connection.close()
    assert f'content="{scheme}://127.0.0.1:{server.port}/coin-game.png' in page


def test_an_empty_list_of_proxies_is_the_default_one(tmp_path):
    with serve(tmp_path / "log", COMMAND, FORWARDED_ALLOW_IPS="", WEB_CONCURRENCY="1") as server:
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("GET", "/coin-game?x=2&y=7", headers={"X-Forwarded-Proto": "https"})
        page = connection.getresponse().read().decode()
        connection.close()
    assert f'content="https://127.0.0.1:{server.port}/coin-game.png' in page
