"""Arbitrary text at every parameter of every route."""

import pytest
from hypothesis import given, settings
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
    *("l", "wrong", "examples", "game", "live", "pasted"),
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
