import gzip

import pytest
from werkzeug.test import EnvironBuilder, TestResponse, run_wsgi_app

from tests.support import EVERY_KIND_OF_PAGE, HUGE, Page, step_link

GZIP = {"Accept-Encoding": "gzip"}


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
@pytest.mark.parametrize("kind", ["", "/step", ".json", ".png", ".gif", "/play"])
def test_answers_can_be_cached_and_revalidated(client, kind, encoding):
    link, headers = f"/coin-game{kind}?x=4&y=11", {"Accept-Encoding": encoding}
    first = client.get(link, headers=headers)
    assert first.headers.getlist("Cache-Control") == ["public, max-age=600"]
    headers["If-None-Match"] = first.headers["ETag"]
    again = client.get(link, headers=headers)
    assert (again.status_code, again.data) == (304, b"")
    assert again.vary.as_set() == first.vary.as_set() == {"accept-encoding"}
    failed = client.get(link, headers={"If-Match": '"another"'})
    assert (failed.status_code, failed.cache_control.no_store) == (412, True)
    assert client.get(f"{link}2", headers=headers).status_code == 200


def test_static_files_live_long_only_at_their_own_version(client, get):
    link = get("/").select_one("[rel=stylesheet]")["href"]
    reply = client.get(link, headers=GZIP)
    assert reply.headers.getlist("Cache-Control") == ["public, max-age=31536000, immutable"]
    assert b":root" in gzip.decompress(reply.data)
    assert "Accept-Encoding" in reply.vary
    again = client.get(link, headers={"If-None-Match": reply.headers["ETag"]})
    assert (again.status_code, again.cache_control.immutable) == (304, True)
    since = client.get(link, headers={"If-Modified-Since": reply.headers["Last-Modified"]})
    assert (since.status_code, since.cache_control.immutable) == (304, True)
    assert not client.get(link.replace("/static/", "/static/0")).cache_control.immutable


@pytest.mark.parametrize(("link", "status"), [("/nowhere", 404), ("/coin-game?x=a", 400)])
def test_error_pages_are_compressed(client, link, status):
    reply = client.get(link, headers=GZIP)
    assert reply.status_code == status
    assert gzip.decompress(reply.data) == client.get(link).data


@pytest.mark.parametrize("link", ["/healthz", "/nowhere", "/coin-game?x=a"])
def test_what_must_not_be_cached(client, link):
    assert client.get(link).cache_control.no_store


@pytest.mark.parametrize("link", EVERY_KIND_OF_PAGE)
def test_security_headers(client, link):
    headers = client.get(link).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "strict-origin-when-cross-origin"
    assert "Set-Cookie" not in headers


@pytest.mark.parametrize("rules", ["", "&x_value=1&y_value=1&target=1000"])
@pytest.mark.parametrize("query", [f"x={HUGE}&y={HUGE - 7}&move=999999999", "x=100&y=100&move=2"])
def test_a_first_visit_is_at_most_55_kb(client, get, query, rules):
    link = f"/coin-game?{query}{rules}"
    page = get(link)
    links = {
        link,
        *(part.get("href") or part["src"] for part in page.select("link[href^='/'], [src^='/']")),
    }
    links |= {step_link(page, int(page.hook("move")) + ahead) for ahead in (1, 2, -1)}
    assert len(links) >= 11
    assert sum(len(client.get(each, headers=GZIP).data) for each in links) + 13_000 <= 55_000


@pytest.mark.parametrize(
    ("host", "origin"),
    [("a_b:8000", "a_b:8000"), ("xn--", "xn--"), ("[::1]:81", "[::1]:81"), ('a"b', "localhost")],
)
def test_links_are_whole_for_any_host(client, host, origin):
    environ = EnvironBuilder("/coin-game?x=2&y=7").get_environ() | {"HTTP_HOST": host}
    page = Page(TestResponse(*run_wsgi_app(client.application, environ), request=None))
    assert page.meta("og:url") == f"http://{origin}/coin-game?x=2&y=7"
