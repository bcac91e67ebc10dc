"""The app's settings, from the environment (docs/deploying.md)."""

import os
import re
from typing import NamedTuple

CDN = "https://cdn.jsdelivr.net/npm"
CDN_HTMX = f"{CDN}/htmx.org@2.0.11/dist/htmx.min.js"
CDN_INTEGRITY = "sha384-2OatzQy1H+Zd/IIrjr1TcuDGqLXeHhbooAyJY1KdQMKnr4LZ22k31GBLdYKHmVjg"

_ORIGIN = re.compile(r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d+)?/*", re.IGNORECASE)
_FOLDER = re.compile(_ORIGIN.pattern + r"(/[\w.~@%-]+)*/*", re.IGNORECASE)


class Settings(NamedTuple):
    htmx_url: str
    public_url: str  # Empty when links take their origin from the request.
    runtime_url: str = CDN

    @classmethod
    def from_environment(cls) -> "Settings":
        public_url = os.environ.get("PUBLIC_URL", "").strip()
        if public_url and not _ORIGIN.fullmatch(public_url):
            raise ValueError("PUBLIC_URL must be a scheme and a host, as in https://example.org")
        runtime_url = os.environ.get("RUNTIME_URL", "").strip() or CDN
        if not _FOLDER.fullmatch(runtime_url):
            raise ValueError("RUNTIME_URL must be a whole address, as in https://example.org/npm")
        htmx_url = os.environ.get("HTMX_URL") or CDN_HTMX
        return cls(htmx_url, public_url.rstrip("/"), runtime_url.rstrip("/"))

    def origin(self, scheme: str, host: str) -> str:
        """For absolute links. Werkzeug's own fails on “xn--”, and is empty for “a_b:8000”."""
        guess = f"{scheme}://{host}".rstrip("/")
        return self.public_url or (guess if _ORIGIN.fullmatch(guess) else f"{scheme}://localhost")

    @property
    def htmx_integrity(self) -> str | None:
        return CDN_INTEGRITY if self.htmx_url == CDN_HTMX else None


def read_workers() -> int:
    text = os.environ.get("WEB_CONCURRENCY", "").strip() or "2"
    if not text.isdecimal() or not int(text):
        raise ValueError("WEB_CONCURRENCY must be a number of worker processes, from 1")
    return int(text)


def read_address() -> str:
    port = os.environ.get("PORT", "").strip()
    if port and not (port.isdecimal() and int(port) < 2**16):
        raise ValueError("PORT must be a number up to 65535")
    return f"0.0.0.0:{port}" if port else "127.0.0.1:8000"
