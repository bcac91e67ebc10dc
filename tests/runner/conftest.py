"""The runner in Node, which starts far sooner than a browser. host.mjs is the other half."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.runner.tab import Tab
from tests.servers import serve_offline
from tests.support import require


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serve_offline(tmp_path_factory.mktemp("site") / "log") as server:
        yield server.url


@pytest.fixture(scope="session")
def host():
    require(shutil.which("node"), "Node")
    command, process = ["node", Path(__file__).with_name("host.mjs")], None

    def call(*words):
        nonlocal process
        if not process or process.poll() is not None:  # One that has failed fails only one test.
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = subprocess.Popen(command, text=True, **pipes)
        print(json.dumps(words), file=process.stdin, flush=True)
        try:
            return json.loads(process.stdout.readline())
        except BaseException:  # The test's deadline, say. The reply must not reach the next test.
            process.kill()
            process.wait()
            raise

    yield call
    if process:
        process.communicate()


@pytest.fixture
def tab(host, site):
    """Opens the code page of a game. Any other keywords take the place of its limits."""
    return lambda game, language="", **limits: Tab(host, site, game, language, limits)


@pytest.fixture
def call(host):
    """Calls a JavaScript function, in which the exports of these modules are names."""
    return lambda modules, function, *values: host("call", modules.split(), function, values)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The tests of one compiler share a process, so that it is started only once.

    C++ takes seconds for each program, so `make test` has only the few of test_programs.py.
    """
    for item in items:
        if {"tab", "call"} & set(item.fixturenames):
            words = set(re.findall(r"[a-z]+", item.name))
            group = next((each for each in ("cpp", "c", "py", "python") if each in words), "js")
            item.add_marker(pytest.mark.xdist_group(group.replace("python", "py")))
            if group == "cpp" and item.path.name != "test_programs.py":
                item.add_marker(pytest.mark.wider)
