"""The app's settings, from the environment (docs/deploying.md)."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from webapp.packages import HASHES, FetchError, has_package

CDN = "https://cdn.jsdelivr.net/npm"
OWN_PACKAGES = "/packages"  # Takes the CDN's place when the app has the packages itself.
HTMX = "htmx.org@4.0.2/dist/htmx.min.js"
CDN_HTMX = f"{CDN}/{HTMX}"
CDN_INTEGRITY = "sha384-6NzMyCdh08UZ4b4M17SJJKQLdDijx4z2IqqKLKD0Q/PzCFQLpFuk3konY0WgqbTy"

_ORIGIN = re.compile(r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d+)?/*", re.IGNORECASE)
_FOLDER = re.compile(_ORIGIN.pattern + r"(/[\w.~@%-]+)*/*", re.IGNORECASE)


class Settings(NamedTuple):
    htmx_url: str
    public_url: str  # Empty when links take their origin from the request.
    runtime_url: str = CDN
    packages_dir: Path | None = None

    @classmethod
    def from_environment(cls) -> "Settings":
        public_url = os.environ.get("PUBLIC_URL", "").strip()
        if public_url and not _ORIGIN.fullmatch(public_url):
            raise ValueError("PUBLIC_URL must be a scheme and a host, as in https://example.org")
        runtime_url = os.environ.get("RUNTIME_URL", "").strip()
        if runtime_url and not _FOLDER.fullmatch(runtime_url):
            raise ValueError("RUNTIME_URL must be a whole address, as in https://example.org/npm")
        packages_dir = read_packages_dir()
        if packages_dir and not all(has_package(each, packages_dir) for each in HASHES):
            raise ValueError("PACKAGES_DIR must be a folder that `last-coin offline` has filled")
        source = OWN_PACKAGES if packages_dir else CDN
        return cls(
            htmx_url=os.environ.get("HTMX_URL") or f"{source}/{HTMX}",
            public_url=public_url.rstrip("/"),
            runtime_url=runtime_url.rstrip("/") or source,
            packages_dir=packages_dir,
        )

    def origin(self, scheme: str, host: str) -> str:
        """For absolute links. Werkzeug's own fails on “xn--”, and is empty for “a_b:8000”."""
        guess = f"{scheme}://{host}".rstrip("/")
        return self.public_url or (guess if _ORIGIN.fullmatch(guess) else f"{scheme}://localhost")

    @property
    def htmx_integrity(self) -> str | None:
        return CDN_INTEGRITY if self.htmx_url == CDN_HTMX else None


@contextmanager
def refusing_to_start() -> Iterator[None]:
    """Ends with one plain line if a setting is bad, or a package cannot be had."""
    try:
        yield
    except (ValueError, OSError, FetchError) as fault:
        sys.exit(f"Last Coin cannot start: {fault}.")


def read_workers() -> int:
    text = os.environ.get("WEB_CONCURRENCY", "").strip() or "2"
    if not text.isdecimal() or not int(text):
        raise ValueError("WEB_CONCURRENCY must be a number of worker processes, from 1")
    return int(text)


def read_packages_dir() -> Path | None:
    text = os.environ.get("PACKAGES_DIR", "").strip()
    return Path(text).expanduser().absolute() if text else None


def read_port() -> str:
    port = os.environ.get("PORT", "").strip()
    if port and not (port.isdecimal() and int(port) < 2**16):
        raise ValueError("PORT must be a number up to 65535")
    return port


def read_address() -> str:
    port = read_port()
    return f"0.0.0.0:{port}" if port else "127.0.0.1:8000"


def read_classroom() -> bool:
    text = os.environ.get("CLASSROOM", "").strip()
    if text not in ("", "0", "1"):
        raise ValueError("CLASSROOM must be 1, to let other computers in, or 0")
    return text == "1"
