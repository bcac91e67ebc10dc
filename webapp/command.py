"""The `last-coin` command. It starts gunicorn with the settings of server.py."""

import os
import sys
from pathlib import Path

from webapp.packages import fetch_packages
from webapp.settings import (
    read_classroom,
    read_packages_dir,
    read_port,
    read_workers,
    refusing_to_start,
)


def main() -> None:
    """Serves the app. A first argument `offline` is ours, and all others are gunicorn's."""
    arguments = sys.argv[1:]
    with refusing_to_start():
        os.environ["WEB_CONCURRENCY"] = str(read_workers())  # gunicorn fails on an empty one.
        if arguments[:1] == ["offline"]:
            sys.argv[1:] = _prepare_offline(arguments[1:])
        else:
            sys.argv[1:] = ["--config", "python:webapp.server", *arguments]
    from gunicorn.app import wsgiapp

    wsgiapp.run()


def _prepare_offline(arguments: list[str]) -> list[str]:
    """Fetches the packages, and gives all of gunicorn's arguments."""
    from gunicorn.config import Config

    address = f"{'0.0.0.0' if read_classroom() else '127.0.0.1'}:{read_port() or 8000}"
    folder = read_packages_dir() or Path.home() / ".cache/last-coin"
    fetch_packages(folder)
    os.environ["PACKAGES_DIR"] = str(folder)
    # Only an argument wins over GUNICORN_CMD_ARGS. A second --bind would be added to the first.
    bind = [] if Config().parser().parse_args(arguments).bind else ["--bind", address]
    return ["--config", "python:webapp.classroom", *bind, *arguments]


if __name__ == "__main__":
    main()
