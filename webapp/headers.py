"""Security, caching and compression for every response."""

from contextvars import copy_context
from urllib.parse import urlsplit

import gevent
from flask import Flask, Response, g, request
from flask_compress import Compress

from webapp.settings import Settings

SHORT_LIFE = "public, max-age=600"  # A link's answer never changes, but a release restyles it.
LONG_LIFE = "public, max-age=31536000, immutable"
COMPRESS_FROM = 500  # Bytes.
POSTED = "private, no-cache"  # With no-store, Back to a checked output gives an error page.
_SLOW_TO_COMPRESS = 100_000


def add_headers(app: Flask, settings: Settings, static_version: str) -> None:
    """A view may set `g.embedded` to allow framing, and `g.fresh` to forbid caching."""
    htmx = urlsplit(settings.htmx_url)
    htmx_source = htmx._replace(query="").geturl().removeprefix("//") if htmx.netloc else ""
    policy = (
        f"default-src 'self'; script-src 'self' {htmx_source}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'"
    )
    app.config.update(
        COMPRESS_REGISTER=False,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_ALGORITHM=["gzip", "br", "zstd"],  # On a step, gzip is quickest for its size.
        COMPRESS_MIN_SIZE=COMPRESS_FROM,
    )
    compress = Compress(app).after_request

    @app.after_request
    def finish(response: Response) -> Response:
        headers = response.headers
        framing = "" if g.get("embedded") else "; frame-ancestors 'none'"
        headers.setdefault("Content-Security-Policy", policy + framing)  # A worker has its own.
        headers.add("X-Content-Type-Options", "nosniff")
        headers.add("Last-Coin-Release", static_version)  # Our scripts swap in nothing without it.
        headers.add("Referrer-Policy", "strict-origin-when-cross-origin")

        life, status = SHORT_LIFE, response.status_code
        if response.direct_passthrough:  # A static file: small enough to treat like any page.
            response.direct_passthrough = False
            response.make_sequence()
            del headers["ETag"]
            life = LONG_LIFE if request.args.get("v") == static_version else SHORT_LIFE
        if status not in (200, 206, 304) or g.get("fresh"):
            life = "no-store"
        elif request.method == "POST":
            life = POSTED
        elif status == 200:
            response.add_etag(weak=True)  # Weak, so that it holds for every encoding.
            response.make_conditional(request)
        headers["Cache-Control"] = life
        return response if 200 < response.status_code < 400 else shrink(response)

    def shrink(response: Response) -> Response:
        status, response.status_code = response.status_code, 200  # Flask-Compress skips errors.
        if (response.content_length or 0) > _SLOW_TO_COMPRESS:
            gevent.get_hub().threadpool.apply(copy_context().run, (compress, response))
        else:
            compress(response)
        response.status_code = status
        return response
