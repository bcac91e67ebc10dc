"""The `last-coin` command. It starts gunicorn with the settings of server.py."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from webapp.serving.offline import FetchError, fetch_packages, network_addresses
from webapp.settings import read_classroom, read_packages_dir, read_port, read_workers


@contextmanager
def refusing_to_start() -> Iterator[None]:
    """Ends with one plain line if a setting is bad, or a package cannot be had."""
    try:
        yield
    except (ValueError, FetchError) as fault:
        sys.exit(f"Last Coin cannot start: {fault}.")


def main() -> None:
    """Serves the app. A first argument `offline` is ours, and all others are gunicorn's."""
    with refusing_to_start():
        os.environ["WEB_CONCURRENCY"] = str(read_workers())  # gunicorn fails on an empty one.
        if sys.argv[1:2] == ["offline"]:
            del sys.argv[1]
            _prepare_offline()
    from gunicorn.app import wsgiapp

    sys.argv[1:1] = ["--config", "python:webapp.server"]
    wsgiapp.run()


def _prepare_offline() -> None:
    port, is_open = read_port() or "8000", read_classroom()
    folder = read_packages_dir() or Path.home() / ".cache/last-coin"
    fetch_packages(folder)
    os.environ["PACKAGES_DIR"] = str(folder)
    # gunicorn puts these above server.py, and below its own arguments.
    bind = f"--bind {'0.0.0.0' if is_open else '127.0.0.1'}:{port}"
    os.environ.setdefault("GUNICORN_CMD_ARGS", f"{bind} --access-logfile {os.devnull}")
    print(f"Last Coin is at http://localhost:{port}")
    if is_open:
        addresses = " or ".join(f"http://{each}:{port}" for each in network_addresses())
        print(f"Give the class this address: {addresses or 'none, for there is no network'}")
    else:
        print("Only this computer can open it. To let a class in, start with CLASSROOM=1.")
    sys.stdout.flush()


if __name__ == "__main__":
    main()
