"""Security, caching and compression for every response."""

from hashlib import sha1
from urllib.parse import urlsplit

from flask import Flask, Response, g, request
from flask_compress import Compress

from webapp.settings import Settings

SHORT_LIFE = "public, max-age=600"  # A link's answer never changes, but a release restyles it.
LONG_LIFE = "public, max-age=31536000, immutable"
# A replay step is smaller. It arrives in one round trip anyway, and compressing it would
# noticeably lower the number of steps that a worker serves.
COMPRESS_FROM = 4000


def add_headers(app: Flask, settings: Settings, static_version: str) -> None:
    """A view may set `g.embedded` to allow framing, and `g.fresh` to forbid caching."""
    htmx = urlsplit(settings.htmx_url)
    htmx_source = htmx._replace(query="").geturl().removeprefix("//") if htmx.netloc else ""
    policy = (
        f"default-src 'self'; script-src 'self' {htmx_source}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'"
    )
    app.config.update(COMPRESS_REGISTER=False, COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False)
    compress = Compress(app).after_request

    @app.after_request
    def finish(response: Response) -> Response:
        headers, environ = response.headers, request.environ
        framing = "" if g.get("embedded") else "; frame-ancestors 'none'"
        headers.add("Content-Security-Policy", policy + framing)
        headers.add("X-Content-Type-Options", "nosniff")
        headers.add("Referrer-Policy", "strict-origin-when-cross-origin")

        life = SHORT_LIFE
        if response.direct_passthrough:  # A static file: small enough to treat like any page.
            response.direct_passthrough = False
            del headers["Cache-Control"], headers["ETag"]
            life = LONG_LIFE if request.args.get("v") == static_version else SHORT_LIFE
        body, succeeded = response.get_data(), response.status_code == 200
        if not succeeded or environ["REQUEST_METHOD"] == "POST" or g.get("fresh"):
            headers.add("Cache-Control", "no-store")
        else:
            etag = sha1(body, usedforsecurity=False).hexdigest()[:20]
            headers.add("Cache-Control", life)
            headers.add("ETag", f'W/"{etag}"')  # Weak, so that it holds for every encoding.
            if "HTTP_IF_NONE_MATCH" in environ and request.if_none_match.contains_weak(etag):
                response.status_code = 304
        return compress(response) if succeeded and len(body) >= COMPRESS_FROM else response
