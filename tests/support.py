"""What several test files share."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent, indent
from threading import Thread
from types import SimpleNamespace
from urllib.request import urlopen

from bs4 import BeautifulSoup

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
HUGE = 10**15
FIELDS = {"coin-game": ("x", "y"), "wallet-exchange": ("a", "b")}
COIN, WALLET = FIELDS
# As a platform runs it, through a shell, with any further arguments passed on.
PROCFILE = ("sh", "-c", f'exec {(ROOT / "Procfile").read_text()[4:].strip()} "$@"', "web")
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

EVERY_KIND_OF_PAGE = [
    "/",
    "/coin-game",
    "/coin-game?x=2.5&y=&target=0&last=draws",
    "/coin-game?x=4&y=11&move=2",
    "/coin-game?x=0&y=0",
    f"/coin-game?x={HUGE}&y={HUGE - 7}&x_value=25&last=loses&move={HUGE // 10}",
    f"/coin-game?x={HUGE}&y={HUGE}&x_value=1000&y_value=1&target=1000&move=1",
    f"/wallet-exchange?a={HUGE}&b={HUGE - 1}&move={HUGE}",
    "/wallet-exchange?a=1&b=4&move=soon",
    "/wallet-exchange?a=1&b=4&move=3&embed=1",
    f"/wallet-exchange?a={HUGE}&b={HUGE}&quiz=1",
    "/coin-game?x=2&y=7&quiz=1&guess=bob",
    "/wallet-exchange/play?a=2&b=3&side=bob&hints=1",
    "/coin-game/play?x=3&y=18&x_value=25&picks=0",
    f"/coin-game/play?x={HUGE}&y={HUGE}&x_value=1&y_value=1&target=1000&hints=1&skip=8",
    "/coin-game/play?x=3&y=18&picks=9",
    "/coin-game/play?x=5&y=20&side=both&picks=0",
    "/coin-game?x=100&y=100&move=7",
    "/coin-game?x=12&y=45&x_value=25&move=2",
    "/coin-game?x=5&y=20&hide=1&move=2",
    "/coin-game/quiz?seed=7",
    "/coin-game/quiz?seed=7&x_value=25&q1=bob&q2=1",
    "/coin-game/quiz?seed=7&draft=1&send=1&q2=3",
    "/coin-game/play",
    "/wallet-exchange/play?a=x&b=1",
    "/coin-game/worksheet?x_value=25&w=0.1&check=1",
    "/wallet-exchange/worksheet?key=1",
    "/lesson-plan",
    "/coin-game/debug",
    "/wallet-exchange/debug?language=cpp",
    "/coin-game/debug?language=other&check=1&c1=Alice&c2=Bob&c3=Bob",
    "/wallet-exchange/debug?language=other",
    "/wallet-exchange/debug?language=other&in=java&check=1&out1=Bob",
    "/coin-game/batch",
    "/coin-game/batch?cases=1+one",
    f"/wallet-exchange/batch?cases=1+2%0A{HUGE}+{HUGE}&answers=bob+bob",
    "/wallet-exchange/batch?set=full&answers=" + "Bob+" * 950,
    "/nowhere",
]


def told(said, diagnosis, **hooks):
    """What a learner must be told, and the report's hooks. `ours` is absent unless it is given."""
    return said, {"diagnosis": diagnosis, "ours": None} | hooks


RIGHT = told("Every answer is right", "right", line=None)
# By file in data/programs/.
SAMPLE_PROGRAMS = {
    "coin-strict.py": told("Look at line 4", "mistake", right="7800", line="4"),
    "coin-no-floor.js": told("printed: turns 1.25", "mistake", line="2"),
    "coin-never-set.cpp": told("Nobody can move", "incomplete", right="9700", unanswered="1,1"),
    "coin-no-return.py": told("None for (1, 1). A return may be", "incomplete", unanswered="1,1"),
    "coin-crash.py": told("line 4, first at (2, 8): IndexError", "incomplete", line="4"),
    "coin-endless.js": told("never finished (1, 1)", "incomplete", unanswered="1,1"),
    "coin-space.js": told('"Alice "', "spelling", line=None),
    "coin-no-semicolon.cpp": told("expected ';'", "error", line="4"),
    "wallet-slow.py": told("small cases are right. It is too slow on large cases", "incomplete"),
    "wallet-no-else.py": told("printed nothing for (1, 1)", "incomplete", right="964"),
    "wallet-brackets.cpp": told("% binds before +", "mistake", line="11"),
    "wallet-strings.js": told("joins the two numbers as text", "mistake", line="4"),
    "wallet-deep.cpp": told("The judge may allow more", "incomplete", ours="", line=None),
    "coin-python-2.py": told("We run only Python 3", "error", ours=""),
    "coin-from-a-web-page.py": told("Line 2 has a special space", "error", line="2"),
    "coin-curly-quotes.js": told("Line 2 has a curly quote, “", "error", line="2"),
    "coin-reads-input.py": told("LeetCode calls a method, and gives no input", "error"),
    "wallet-a-line-each.py": told("The first line counts the cases", "incomplete"),
    "coin-hoard.js": told("It uses too much memory", "incomplete", line="3"),
    "coin-assert.c": told('y >= 4 && "there are not enough coins"', "incomplete", line="2"),
    "coin-stray-semicolon.cpp": told("if statement has empty body", "mistake", line="5"),
    "coin-no-not.py": told("It always says Bob", "mistake", line="5"),
    "coin-or.c": told("Print your values", "mistake", line="3"),
    "wallet-in-a-string.py": told("Look at line 3", "mistake", line="3"),
    "wallet-two-ands.cpp": told("Look at line 12", "mistake", line="12"),
    "coin-indent.py": told("Look at line 8", "incomplete", line="8"),
    "coin-swapped.js": told("Look at line 2", "mistake", line="2"),
    "coin-two-ifs.js": told("wrong case is (2, 8)", "mistake", right="5236"),
    "wallet-never-swaps.py": told("465 of 1,000 right It is too slow on large", "incomplete"),
    "wallet-no-header.cpp": told("Line 7 needs #include <vector>", "error", line="7"),
    "coin-no-last-return.cpp": told("Make the last test a plain else", "error"),
    "coin-short-malloc.c": told('the 5 bytes from line 3. "Alice" needs 6', "incomplete", line="4"),
    "wallet-own-file.js": told("The judge has no input.txt. Read standard input", "error"),
    "wallet-no-import.py": told("from typing import List", "error", line="1"),
    "wallet-debug-print.py": told("That extra line must go", "spelling", right="1000"),
    "wallet-never-counts.py": told("goes wrong 1,000 of 1,000 right It reads on", "incomplete"),
    "coin-old-template.py": told("Under “Python3” it needs //", "unknown", ours="", line=None),
    "coin-total-value.py": told("worth 160, but no choice", "mistake", steps="2,1", refutes=""),
    "wallet-richer.py": told("Alice has fewer coins, 1 against 2", "mistake", refutes=""),
    "coin-not-public.cpp": told("Add the line public:", "error"),
    "wallet-no-newline.cpp": told("own. It printed BobAliceBobAliceBobA…. Print", "spelling"),
}
SAMPLE_PROGRAMS |= {
    path.name: RIGHT for path in sorted(DATA.glob("programs/*")) if path.name not in SAMPLE_PROGRAMS
}


def method(language, body):
    """The body starts on line 3."""
    body = dedent(body).strip("\n")
    return {
        "py": f"class Solution:\n  def winningPlayer(self, x, y):\n{indent(body, '    ')}",
        "js": f"// My answer\nvar winningPlayer = function (x, y) {{\n{body}\n}};",
        "cpp": f"class Solution {{ public:\nstring winningPlayer(int x, int y) {{\n{body}\n}} }};",
        "c": f"// My answer\nchar* losingPlayer(int x, int y) {{\n{body}\n}}",
    }[language]


def game_of(name):
    """A program's file is named after its game."""
    return next(slug for slug in FIELDS if slug.startswith(name.split("-")[0]))


def table(name):
    rows = (DATA / name).read_text(encoding="utf-8").splitlines()[1:]
    return [row.split("\t") for row in rows]


def marked_cells(svg, size):
    """The positions that the lines of a pattern's path pass through."""
    cells = set()
    for top, lines in re.findall(r"M0 (\d+)\.5([hm\d ]*)", svg):
        x = 1
        for pen, run in re.findall(r"([hm])(\d+)", lines):
            cells |= {(x + step, size - int(top)) for step in range(int(run)) if pen == "h"}
            x += int(run)
    return cells


class Page(BeautifulSoup):
    def __init__(self, response):
        super().__init__(response.text, "html.parser")
        self.status = response.status_code

    def hook(self, name):
        """The value of a data attribute that stands at most once."""
        found = self.select(f"[data-{name}]")
        assert len(found) <= 1
        return found[0][f"data-{name}"] if found else None

    def words(self, selector="main"):
        return " ".join(self.select_one(selector).get_text().split())

    def meta(self, name):
        return self.select_one(f"meta[property='{name}'], meta[name='{name}']")["content"]


@contextmanager
def serve(log, command=PROCFILE, cwd=ROOT, **settings):
    """The real server, on a free port of loopback."""
    with socket.create_server(("127.0.0.1", 0)) as listener, open(log, "w") as output:
        port = listener.getsockname()[1]
        process = subprocess.Popen(
            [*command, "--bind", f"fd://{listener.fileno()}"],
            pass_fds=[listener.fileno()],
            stdout=output,
            cwd=cwd,
            env=ENVIRONMENT | settings,
        )
    try:
        urlopen(f"http://127.0.0.1:{port}/healthz", timeout=30).close()
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, process=process, log=log)
    finally:
        process.terminate()
        process.wait()


class StaticFiles(SimpleHTTPRequestHandler):
    """Answers as a CDN does, and notes what was asked for."""

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def serve_files(folder):
    """Another origin, on loopback. Playwright's routing would turn the browser's cache off."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(StaticFiles, directory=folder)) as server:
        server.url, server.asked = f"http://localhost:{server.server_port}", []
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def serve_with(log, **limits):
    """One worker, with some of the limits in bodies.py and workload.py lowered."""
    script = (
        "from gevent import monkey; monkey.patch_all(); "
        "from webapp import bodies, server, workload; "
        f"vars(bodies).update({limits}); vars(workload).update({limits}); server.main()"
    )
    return serve(log, (sys.executable, "-c", script), WEB_CONCURRENCY="1")
