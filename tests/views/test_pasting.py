"""A whole case in the field for one number."""

import pytest

from tests.support import COIN, FIELDS, WALLET


@pytest.fixture
def send(get):
    def with_text(text, slug=WALLET, page="", field=0):
        fields = dict.fromkeys(FIELDS[slug], "9") | {FIELDS[slug][field]: text}
        return get(f"/{slug}{page}", query_string=fields, follow_redirects=True)

    return with_text


@pytest.mark.parametrize("field", [0, 1])
@pytest.mark.parametrize(
    ("slug", "text", "position"),
    [
        (WALLET, "83 91", "83,91"),
        (WALLET, "83\t91", "83,91"),
        (WALLET, "1\n83 91\n", "83,91"),
        (WALLET, "1 83 91", "83,91"),  # A field turns a line break into a space.
        (WALLET, "a=3; b=4", "3,4"),
        (WALLET, "1000000000 1000000000", "1000000000,1000000000"),
        (COIN, "(5, 13)", "5,13"),
        (COIN, "x = 4, y = 11", "4,11"),
        (COIN, "Input: x = 4, y = 11", "4,11"),
        (COIN, "y = 11, x = 4", "4,11"),
        (COIN, "x =\n4\ny =\n11", "4,11"),
        (COIN, "x = 4 y = 11", "4,11"),
    ],
)
def test_one_case_fills_both_fields(send, slug, text, position, field):
    page = send(text, slug, field=field)
    assert page.hook("position") == position
    assert ",".join(each["value"] for each in page.select(".counts input")) == position


@pytest.mark.parametrize("link", ["/", "/coin-game", "/coin-game/play", "/coin-game/debug"])
def test_every_page_with_the_pair_takes_a_case(get, link):
    page = get(
        link, query_string={"x": "x = 4, y = 11", "y": "", "start": 1}, follow_redirects=True
    )
    assert [page.select_one(f"#field-{name}")["value"] for name in "xy"] == ["4", "11"]


@pytest.mark.parametrize(
    ("text", "positions"),
    [
        ("1 100", ["1,100", "1100,9"]),
        ("100 100", ["100,100", "100100,9"]),
        ("1 100 200", ["100,200", "1100200,9"]),
    ],
)
def test_two_meanings_are_both_named_and_each_is_one_press_away(get, send, text, positions):
    page = send(text)
    assert (page.status, page.hook("winner")) == (400, None)
    assert page.select_one("#field-a")["value"] == text
    assert [get(a["href"]).hook("position") for a in page.select("#field-a-error a")] == positions


@pytest.mark.parametrize(
    ("text", "number"),
    [("1 000 000", 10**6), ("12 345 678", 12345678), ("1\u202f100", 1100), ("1\u2009100", 1100)],
)
def test_a_grouped_number_with_one_meaning_stays(send, text, number):
    assert send(text).hook("position") == f"{number},9"


@pytest.mark.parametrize("text", ["1,5", "2.5 3", "x = 4, y = 11", "4 -1"])
def test_what_is_no_case_of_this_game_is_refused_and_kept(send, text):
    page = send(text)
    assert (page.status, page.select_one("#field-a[aria-invalid]")["value"]) == (400, text)


@pytest.mark.parametrize(
    ("slug", "text"), [(WALLET, "2 1 4 5 3"), (COIN, "x = 2, y = 7 x = 4, y = 11")]
)
def test_several_cases_lead_to_the_page_for_many(get, send, slug, text):
    message = send(text, slug).select_one(".field-error")
    assert "That is 2 cases" in message.text
    assert len(get(message.a["href"]).select(".cases tbody tr")) == 2


def test_two_different_cases_are_not_chosen_between(get):
    assert get("/wallet-exchange?a=1+2&b=3+4").status == 400


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("10^9+7", "That has two meanings: the number 1,000,000,007, or the case (1000000000, 7)."),
        ("2+100+200+300+400", "That has two meanings: the number 2,100,200,300,400, or 2 cases."),
        ("83+91", "That is a whole case, (83, 91)."),
    ],
)
def test_a_message_needs_no_buttons(client, typed, message):
    assert client.get(f"/wallet-exchange.json?a={typed}&b=5").json == {"errors": {"a": message}}
