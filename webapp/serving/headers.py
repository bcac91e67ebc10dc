"""Security, caching and compression for every response."""

import gzip
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Flask, Response, g, request

from webapp.settings import Settings

SHORT_LIFE = "public, max-age=600"  # A link's answer never changes, but a release restyles it.
LONG_LIFE = "public, max-age=31536000, immutable"
POSTED = "private, no-cache"  # With no-store, Back to a checked output gives an error page.
COMPRESS_FROM = 500  # Bytes.
_LARGE = 100_000  # Other requests wait while a reply is compressed, so a large one is done quickly.


def add_headers(app: Flask, settings: Settings, static_version: str) -> None:
    """A view may set `g.embedded` to allow framing, `g.editor_url` to allow the files there,
    `g.fresh` to forbid caching, and `g.streamed` if it sees to caching and compression itself.
    """
    htmx = urlsplit(settings.htmx_url)
    htmx_source = htmx._replace(query="").geturl().removeprefix("//") if htmx.netloc else ""
    policy = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
    always = {
        "X-Content-Type-Options": "nosniff",
        "Last-Coin-Release": static_version,  # Our scripts swap in nothing without it.
        "Referrer-Policy": "strict-origin-when-cross-origin",
        "Vary": "Accept-Encoding",
    }

    @app.after_request
    def finish(response: Response) -> Response:
        headers = response.headers
        framing = "" if g.get("embedded") else "; frame-ancestors 'none'"
        sources = f"; script-src 'self' {htmx_source}"
        if urlsplit(editor := g.get("editor_url", "")).netloc:
            sources += f" {editor}; style-src 'self' {editor}"
        # A worker has its own.
        headers.setdefault("Content-Security-Policy", policy + sources + framing)
        headers.extend(always)
        if not g.get("streamed"):
            _set_caching(response, static_version)
            _compress(response)
        return response


def _set_caching(response: Response, static_version: str) -> None:
    life = SHORT_LIFE
    if response.direct_passthrough:  # A static file: small enough to treat like any page.
        response.direct_passthrough = False
        response.make_sequence()
        del response.headers["ETag"]
        release = (request.view_args or {}).get("release")
        life = LONG_LIFE if release == static_version else SHORT_LIFE
    if request.method == "POST":
        life = POSTED
    elif response.status_code == 200 and not g.get("fresh"):
        response.add_etag(weak=True)  # Weak, so that it holds compressed or not.
        with suppress(OverflowError):  # Werkzeug fails on a date with a huge year.
            response.make_conditional(request)
    if response.status_code not in (200, 206, 304) or g.get("fresh"):
        life = "no-store"
    response.headers["Cache-Control"] = life


def _compress(response: Response) -> None:
    size = response.content_length or 0
    if size < COMPRESS_FROM or response.status_code in (206, 304):
        return
    if request.accept_encodings["gzip"] and response.mimetype not in (
        "image/png",
        "image/gif",
    ):
        response.data = gzip.compress(response.data, 1 if size > _LARGE else 6, mtime=0)
        response.content_encoding = "gzip"
