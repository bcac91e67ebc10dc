"""The real server, and another site, on loopback."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace
from urllib.request import urlopen

from tests.support import require
from tests.tools import PACKAGES_DIR, has_packages

ROOT = Path(__file__).parent.parent
# As a platform runs it, through a shell, with any further arguments passed on.
PROCFILE = ("sh", "-c", f'exec {(ROOT / "Procfile").read_text()[4:].strip()} "$@"', "web")
COMMAND = (sys.executable, "-m", "webapp.command")
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}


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
        urlopen(f"http://127.0.0.1:{port}/healthz").close()
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, process=process, log=log)
    finally:
        process.terminate()
        process.wait()


def serve_offline(log, *arguments, **settings):
    """As `make offline` does, with one worker."""
    require(has_packages(), "the packages of make offline")
    settings = {"PACKAGES_DIR": str(PACKAGES_DIR), "WEB_CONCURRENCY": "1"} | settings
    return serve(log, (*COMMAND, "offline", *arguments), **settings)


class StaticFiles(SimpleHTTPRequestHandler):
    """Lets any page read its files, and notes what was asked for."""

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
        "from webapp import command; from webapp.serving import bodies, workload; "
        f"vars(bodies).update({limits}); vars(workload).update({limits}); command.main()"
    )
    return serve(log, (sys.executable, "-c", script), WEB_CONCURRENCY="1")


def fetch(url):
    with urlopen(url) as response:
        return response.read().decode(errors="replace")
