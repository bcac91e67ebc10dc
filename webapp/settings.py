"""The app's settings, from the environment (docs/deploying.md)."""

import os
from typing import NamedTuple
from urllib.parse import urlsplit

CDN_HTMX = "https://cdn.jsdelivr.net/npm/htmx.org@2.0.11/dist/htmx.min.js"
CDN_INTEGRITY = "sha384-2OatzQy1H+Zd/IIrjr1TcuDGqLXeHhbooAyJY1KdQMKnr4LZ22k31GBLdYKHmVjg"


class Settings(NamedTuple):
    htmx_url: str
    public_url: str  # Empty when links take their origin from the request.

    @classmethod
    def from_environment(cls) -> "Settings":
        public_url = os.environ.get("PUBLIC_URL", "").rstrip("/")
        parts = urlsplit(public_url)
        if public_url and (parts.scheme not in ("http", "https") or any(parts[2:])):
            raise ValueError("PUBLIC_URL must be a scheme and a host, as in https://example.org")
        return cls(os.environ.get("HTMX_URL") or CDN_HTMX, public_url)

    @property
    def htmx_integrity(self) -> str | None:
        return CDN_INTEGRITY if self.htmx_url == CDN_HTMX else None
