"""Arbitrary text at every parameter of every route."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from werkzeug.test import EnvironBuilder, run_wsgi_app

from tests.support import FIELDS
from webapp import create_app
from webapp.checker.output import FAULT_KINDS

TAG = "\"'><injected a='"
PARAMETERS = [
    *("x", "y", "a", "b", "x_value", "y_value", "target", "last", "move", "quiz", "guess", "embed"),
    *("autoplay", "speed", "host", "side", "hints", "base", "picks", "slip", "skip", "take"),
    *("cases", "answers", "v", "hide", "seed", "q1", "q2", "done", "cell", "example", "from"),
    *("rest", "300.x", "set", "language", "c1", "check", "start", "ring"),
    *("draft", "send", "w", "key", "form", "preset", "in", "out1"),
    *("l", "wrong", "examples", "game", "live", "x_pasted", "shown", "card", "own"),
]
APP = create_app()
LINKS = sorted(
    {
        rule.rule.replace("<game:problem>", slug)
        .replace("<any(py, cpp, c, java, js):extension>", "cpp")
        .replace("<release>/<path:name>", f"{APP.config['RELEASE']}/runner/worker/main.js")
        for rule in APP.url_map.iter_rules()
        for slug in FIELDS
    }
    - {"/wallet-exchange/driver.cpp", "/packages/<path:name>"}
)
numeric = st.text("0123456789 ,._e^*+-⁹²", max_size=24) | st.integers(0, 30).map(str)
texts = numeric | st.text() | st.text(max_size=5).map(lambda text: text + TAG)


def valid_position(link):
    """Each move of a GIF takes a while to paint."""
    counts = (1, 4, 0, 1) if link.endswith("gif") else (30, 90, 3, 4)
    return dict(zip("xyab", counts, strict=True))


def check(response):
    assert response.status_code in (200, 302, 400)
    assert "injected" not in str(response.headers)
    if response.mimetype == "text/html":
        assert "<injected" not in response.text


@pytest.mark.parametrize("link", LINKS)
def test_markup_at_each_parameter(client, link):
    valid = valid_position(link) | {"cases": "1 2", "seed": 7}
    for name in PARAMETERS[:9] if link.endswith(("png", "gif")) else PARAMETERS:
        check(client.get(link, query_string=valid | {"quiz": int(name == "guess"), name: TAG}))


@pytest.mark.parametrize("link", LINKS)
@settings(max_examples=20)
@given(edits=st.dictionaries(st.sampled_from(PARAMETERS), texts, max_size=4))
def test_any_text_at_any_parameter(client, link, edits):
    check(client.get(link, query_string=valid_position(link) | edits))


counts = st.integers(0, 40) | st.integers(0, 10**15)
values = st.integers(1, 12) | st.integers(1, 1000)


@settings(max_examples=80)
@given(
    st.tuples(counts, counts, values, values, values, counts), st.sampled_from(["wins", "loses"])
)
def test_any_house_rules_give_a_page(client, numbers, last):
    query = "x={}&y={}&x_value={}&y_value={}&target={}&move={}".format(*numbers)
    for path in ("", "/play"):
        assert client.get(f"/coin-game{path}?{query}&last={last}&hints=1").status_code == 200


@pytest.mark.parametrize("slug", FIELDS)
@settings(max_examples=80)
@given(text=st.text('0129 ,;|\t\r\n"=abxy\0e^') | texts, data=st.binary(), answers=texts)
def test_any_batch(client, slug, text, data, answers):
    check(client.post(f"/{slug}/batch", data={"cases": text, "answers": answers}))
    check(client.post(f"/{slug}/batch", data=data, content_type="text/plain"))


@pytest.mark.parametrize("link", ["/coin-game/debug", "/wallet-exchange/debug/case?a=1&b=2"])
@settings(max_examples=100)
@given(
    fields=st.fixed_dictionaries(
        {"marks": st.text("ABab-", max_size=6) | texts},
        optional={
            "unplaced": st.just("1"),
            "fault": st.sampled_from(FAULT_KINDS) | texts,
            "line": numeric,
            "language": st.just("cpp") | texts,
        },
    )
)
def test_any_marks(client, link, fields):
    check(client.post(link, data={"line": 1} | fields))


def test_a_title_line_stays_text(client):
    response = client.post("/coin-game/batch", data={"cases": f"{TAG}\nx,y\n1,2"})
    assert "&lt;injected" in response.text
    check(response)


HEADERS = [
    *("HOST", "IF_MODIFIED_SINCE", "IF_UNMODIFIED_SINCE", "IF_RANGE", "IF_MATCH", "IF_NONE_MATCH"),
    *("RANGE", "ACCEPT_ENCODING", "COOKIE"),
]
odd_values = st.text(st.characters(min_codepoint=32, max_codepoint=255)) | st.sampled_from(
    [
        *(f"Sat, 01 Jan {'9' * digits} 00:00:00 GMT" for digits in (4, 11, 30)),
        *("Sat, 01 Jan 2000 00:00:00 +99999999999999", "xn--", "a..b", "[", ":", "a:99999999"),
        *("*", 'W/"', "bytes=0-9", "bytes=999999-", "bytes=-" + "9" * 5000, "gzip;q=x"),
    ]
)


@pytest.mark.parametrize("link", ["/coin-game/play", "/static/1/css/base.css", "/coin-game//quiz"])
@settings(max_examples=80)
@given(headers=st.dictionaries(st.sampled_from(HEADERS), odd_values, min_size=1, max_size=4))
def test_odd_headers(client, link, headers):
    environ = EnvironBuilder(link).get_environ()
    environ |= {f"HTTP_{name}": value for name, value in headers.items()}
    assert run_wsgi_app(client.application, environ, buffered=True)[1] < "500"


PIECES = ["", "coin-game", "wallet-exchange", "play", "quiz", "step", "debug", "case", "nope"]
PIECES += ["%09", "%0A", "%0D", "%5C", "%2F", "..", "example.invalid", "static", "%E2%80%A8"]
paths = st.sampled_from([link for link in LINKS if not link.endswith(("png", "gif"))]) | st.lists(
    st.sampled_from(PIECES), min_size=1, max_size=3
).map(lambda pieces: "/" + "/".join(pieces))
requests = st.tuples(
    paths,
    st.dictionaries(
        st.sampled_from(PARAMETERS) | st.sampled_from(["live", "x", "y", "a", "b"]),
        st.sampled_from(["1", "7", "83 91", "new", "//example.invalid", "?x=7&y=7&move=1"]) | texts,
        max_size=5,
    ),
    st.sampled_from(["one.test", "backend:8000"]),
)


def ask(app, path, params, host, **headers):
    environ = EnvironBuilder("/", query_string=params).get_environ()
    environ["PATH_INFO"] = unquote(path, "latin-1")  # The builder would tidy an odd path.
    environ |= {"HTTP_HOST": host} | {f"HTTP_{name}": text for name, text in headers.items()}
    body, status, sent = run_wsgi_app(app, environ, buffered=True)
    return int(status[:3]), sent.get("Location"), b"".join(body)


@settings(max_examples=400)
@given(requests)
@example(("/%09/example.invalid", {"live": "1", "x": "83 91"}, "one.test"))
@example(("/%0A/example.invalid", {"live": "1", "x": "83 91"}, "one.test"))
@example(("/nope", {"live": "1"}, "one.test"))
def test_any_request_stays_on_the_site_and_depends_on_no_header_of_htmx(client, request_):
    status, location, body = ask(client.application, *request_)
    assert status < 500
    if location:  # A browser drops tabs and line breaks, and takes a backslash for a slash.
        as_a_browser_reads_it = re.sub(r"[\t\r\n]", "", location).replace("\\", "/")
        assert urlsplit(as_a_browser_reads_it).netloc in ("", request_[2])
    htmx = {"HX_REQUEST": "true", "HX_CURRENT_URL": "http://one.test/coin-game?x=7&y=7&move=1"}
    again = ask(client.application, *request_, **htmx)
    assert again[0] == status
    assert location or again[2] == body  # A redirect may be to a random game.


@settings(max_examples=8)
@given(st.lists(requests, min_size=2, max_size=6))
@example([("/", {}, "backend:8000"), ("/", {}, "one.test")])
def test_a_reply_depends_on_no_earlier_request(asked):
    def replies(in_order):
        app = create_app()
        answers = (ask(app, *each) for each in in_order)
        return [status if location else (status, body) for status, location, body in answers]

    assert replies(asked) == replies(asked[::-1])[::-1]
