"""What one visitor waits while others load the same server."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import NamedTemporaryFile

from benchmarks.measure import report
from benchmarks.serving import APP, STEPS, serve
from tests.tools import PACKAGES_DIR
from webapp.checker.runner import PACKAGES
from webapp.problems.coin_game import COIN_GAME

STEP = STEPS["coin game"]
SECONDS = 5
FULL_BATCH = "".join(f"{7919 * case} {10**9 - case}\n" for case in range(20_000))
WRONG = "".join("Alice\n" if min(x, (y - 1) // 4) % 2 else "Bob\n" for x, y in COIN_GAME.full_set)
# Each is a link, a number of clients, and a form to post.
LOADS = {
    "full batches": ("/wallet-exchange/batch", 1, f"cases={FULL_BATCH}"),
    "20 clients' pictures": ("/coin-game.png?x=40&y=77&move=7", 20, ""),
    "20 clients' GIFs": ("/coin-game.gif?x=5&y=23", 20, ""),
    "30 downloads of the compiler": (f"/packages/{PACKAGES['clang']}/gen/llvm.core.wasm", 30, ""),
    "full-set checks": ("/coin-game/batch", 1, f"set=full&answers={WRONG}"),
}


@contextmanager
def load(
    port: int, link: str, clients: int, form: str = "", seconds: int = SECONDS
) -> Iterator[None]:
    with NamedTemporaryFile("w", suffix=".lua") as script:
        script.write('wrk.headers["Accept-Encoding"] = "gzip"\n')
        if form:
            script.write(f'wrk.method = "POST"\nwrk.body = [[{form}]]\n')
            script.write('wrk.headers["Content-Type"] = "application/x-www-form-urlencoded"\n')
        script.flush()
        command = ["wrk", "-t1", f"-c{clients}", f"-d{seconds + 3}s", "--timeout", "30s"]
        command += ["-s", script.name, f"http://127.0.0.1:{port}{link}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
            time.sleep(1)
            yield
            if "Non-2xx" in (output := wrk.communicate()[0]):
                raise RuntimeError(output)


def _connect(port: int) -> closing[HTTPConnection]:
    return closing(HTTPConnection("127.0.0.1", port))


def ask(connection: HTTPConnection, move: int) -> float:
    began = time.perf_counter()
    connection.request("GET", f"{STEP}&move={move}", headers={"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    if not response.read() or response.status != 200:
        raise RuntimeError(f"a step gave {response.status}")
    return time.perf_counter() - began


def moves(seconds: int = SECONDS) -> Iterator[int]:
    end = time.monotonic() + seconds
    for move in count():
        time.sleep(0.02)
        if time.monotonic() > end:
            return
        yield move


def slow_step(port: int) -> float:
    """The 90th percentile."""
    with _connect(port) as connection:
        return quantiles([ask(connection, move) for move in moves()], n=10)[-1]


def beside_heavy_work() -> None:
    with serve(APP, PACKAGES_DIR=str(PACKAGES_DIR)) as (port, _):
        idle = min(slow_step(port), slow_step(port))
        for name, (link, clients, form) in LOADS.items():
            with load(port, link, clients, form):
                wait = slow_step(port)
            detail = f"{wait * 1e3:.1f} ms / {idle * 1e3:.1f} ms"
            report(f"a step beside {name} / idle", wait / idle, detail, high=10)
            with _connect(port) as connection:  # This is answered once the queue is empty.
                connection.request("GET", "/coin-game.png?x=1&y=1")
                connection.getresponse().read()


def newcomers() -> None:
    with serve(APP, workers=2) as (port, pid), ExitStack() as stack:
        time.sleep(3)  # Both workers boot.
        old, new = [], []
        with load(port, f"{STEP}&move=5", 100, seconds=6 * SECONDS):
            # Several, so that they fall on the two workers as new ones do.
            kept = [stack.enter_context(_connect(port)) for _ in range(8)]
            for connection in kept:
                ask(connection, 0)
            for move, connection in zip(moves(6 * SECONDS), cycle(kept)):
                old.append(ask(connection, move))
                with _connect(port) as fresh:
                    new.append(ask(fresh, move))
            shares = sorted(_connections(pid))
        detail = f"{median(new) * 1e3:.0f} ms"
        report("a new connection / an open one", median(new) / median(old), detail, high=3)
        report(
            "the lesser worker's share of connections",
            shares[0] / sum(shares),
            f"{shares}",
            low=0.1,
        )


def _connections(master: int) -> Iterator[int]:
    """Of each worker, from Linux's /proc."""
    for worker in subprocess.check_output(["pgrep", "-P", str(master)], text=True).split():
        files = Path(f"/proc/{worker}/fd").iterdir()
        yield sum("socket" in str(file.resolve()) for file in files) - 1  # Less the listener.


def run() -> None:
    beside_heavy_work()
    newcomers()
