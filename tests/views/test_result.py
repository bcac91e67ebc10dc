import pytest

from tests.support import FIELDS, HUGE, Page, step_link, table
from webapp import create_app


@pytest.mark.parametrize(("slug", "first", "second", "winner", "moves"), table("verdicts.tsv"))
def test_verdicts(get, slug, first, second, winner, moves):
    page = get(f"/{slug}", query_string=dict(zip(FIELDS[slug], (first, second), strict=True)))
    hooks = [page.hook(name) for name in ("winner", "total-moves", "move", "position")]
    assert hooks == [winner, moves, "0", f"{first},{second}"]


@pytest.mark.parametrize(("typed", "gives", "why"), table("numbers.tsv"))
def test_numbers(get, typed, gives, why):
    page = get("/wallet-exchange", query_string={"a": typed, "b": "1"})
    field = page.select_one("input[type=text][name=a]")
    assert field["value"] == typed
    if gives == "refused":
        assert (page.status, field["aria-invalid"], page.hook("winner")) == (400, "true", None)
        assert "from 0 to 1,000,000,000,000,000" in page.words(f"#{field['aria-describedby']}")
    else:
        assert page.hook("position") == f"{gives},1"


@pytest.mark.parametrize(
    ("move", "made", "position"),
    [("3", "3", "2,0"), ("6", "5", "0,0"), ("1e999999", "5", "0,0"), ("9" * 999, "5", "0,0")],
    ids=["within", "past", "far past", "long"],
)
def test_a_link_opens_at_its_move(get, move, made, position):
    for path in ("", "/step"):
        page = get(f"/wallet-exchange{path}?a=1&b=4&move={move}")
        assert (page.hook("move"), page.hook("position")) == (made, position)
        assert f"move {made} of 5" in page.title.text


def test_a_bad_move_keeps_the_result_and_what_was_typed(get):
    page = get("/wallet-exchange?a=1&b=4&move=-1")
    assert (page.status, page.hook("winner")) == (400, "Alice")
    assert page.select_one("#go-to[aria-invalid]")["value"] == "-1"
    assert page.words("#go-to-error") == "That is negative. Use a whole number from 0 to 5."


@pytest.mark.parametrize(
    ("link", "sentence"),
    [
        ("/coin-game?x=7&y=26", "but twenty-six 10s are enough for only 6 moves."),
        ("/coin-game?x=7&y=26&embed=1", "At the start: seven 75s and twenty-six 10s."),
        ("/coin-game?x=1e6&y=1e9", "only 1,000,000 moves. 1,000,000 is even"),
        ("/coin-game?x=101&y=4", "outside the judge's range of 1 to 100"),
        ("/coin-game?x=5&y=2&x_value=5&y_value=5&target=20&move=1", "takes two gold coins and two"),
        ("/coin-game?x=1500&y=600&x_value=1&y_value=1&target=1000", "601 ways to make 1,000"),
        ("/coin-game?x=3&y=4&target=20&move=1", "Alice takes two 10s."),
        ("/coin-game?x=3&y=4&target=75&move=1", "Alice takes one 75."),
    ],
)
def test_sentences(get, link, sentence):
    assert sentence in get(link).words()


@pytest.mark.parametrize(
    ("rules", "headings"),
    [("", ["75s", "10s"]), ("&x_value=5&y_value=5&target=20", ["Gold", "Silver"])],
)
def test_the_move_list_names_a_coin_by_its_value_if_values_differ(get, rules, headings):
    page = get(f"/coin-game?x=5&y=8{rules}")
    assert [each.get_text(strip=True) for each in page.select("#rows header i")] == headings


def test_unknown_and_default_parameters_stay_out_of_shared_links(get):
    page = get("/coin-game?y=1e1&x=2&x_value=25&y_value=10&last=WINS&move=1&fbclid=1&speed=2")
    link = "http://localhost/coin-game?x=2&y=10&x_value=25&move=1"
    assert page.select_one("#share-link")["value"] == link == page.meta("og:url")
    assert page.select_one("[rel=canonical]")["href"] == link


@pytest.mark.parametrize("typed", ["0", "1001", "ten", ""])
@pytest.mark.parametrize("name", ["x_value", "y_value", "target"])
def test_a_bad_house_rule_unfolds_its_section(get, name, typed):
    page = get(f"/coin-game?x=2&y=7&{name}={typed}")
    assert page.status == 400
    assert page.select_one(f"details[open] [name={name}][aria-invalid]")["value"] == typed
    assert "from 1 to 1,000." in page.words(f"#field-{name}-error")


def test_a_step_holds_only_what_changes(get):
    step = get("/wallet-exchange/step?a=50&b=50&move=20")
    parts = [part["id"] for part in step.select("#parts > :is(div, p, ol)")]
    assert parts == ["link", "narration", "strip", "what-if", "move-list"]
    assert [row["value"] for row in step.select("ol button")] == [str(n) for n in range(17, 24)]
    assert not get("/wallet-exchange/step?a=50&b=50&move=20&embed=1").ol


def test_a_page_is_whole_even_when_htmx_asks(get):
    assert get(f"/coin-game?x={HUGE}&y=9", headers={"HX-Request": "true"}).select("html h1")


def test_error_pages_lead_back():
    app = create_app()
    app.add_url_rule("/broken", "broken", lambda: 1 / 0)
    client = app.test_client()
    responses = {
        400: client.get("/coin-game", environ_overrides={"QUERY_STRING": "x=\xff"}),
        404: client.get("/nowhere"),
        405: client.post("/coin-game"),
        500: client.get("/broken"),
    }
    for status, response in responses.items():
        assert response.status_code == status
        assert Page(response).select("main a[href='/']")
    assert "GET" in responses[405].allow


@pytest.mark.parametrize("embed", ["", "&embed=1"])
def test_a_page_states_the_rules_in_force(get, embed):
    sentence = get(f"/coin-game?x=3&y=9&x_value=25&target=70&last=loses{embed}").words(
        "[data-rules]"
    )
    assert sentence.endswith("worth exactly 70. If you cannot move, you win.")


@pytest.mark.parametrize(
    "link",
    [
        *(f"/coin-game?x=5&y=20&move=2{end}" for end in (")", ").", ",", "%22", "**", "%E3%80%82")),
        "/coin-game?x=5&move=2&y=20,",
        "/coin-game?x=5&amp;y=20&amp;amp;move=2",
        "/coin-game/?x=5&y=20&move=2",
    ],
)
def test_mangled_links_open(get, link):
    page = get(link)
    assert (page.status, page.hook("position"), page.hook("move")) == (200, "3,12", "2")


def test_a_mangled_house_rule_is_not_dropped(get):
    for query in ("&amp;x_value=25", "&x%5C_value=25)"):
        assert "25s and 10s" in get(f"/coin-game?x=5&y=20{query}").words("[data-rules]")


@pytest.mark.parametrize("end", ["20...", "20…", "2)0", "1,5)", "10**", "2.5)", "1.000.", "5%21"])
def test_mending_never_makes_up_a_number(get, end):
    assert get(f"/coin-game?x=5&y={end}").status == 400


def test_a_bad_move_leaves_the_replay_where_it_was(get):
    page = get("/wallet-exchange?a=5&b=5&from=7&move=4o")
    assert (page.status, page.hook("move")) == (400, "7")


def test_the_first_bad_field_takes_the_focus_but_not_in_an_embed(get):
    assert [
        field["name"] for field in get("/coin-game?x=1&y=a&target=0").select("[autofocus]")
    ] == ["y"]
    embed = get("/coin-game?x=1&y=a&embed=1")
    assert embed.select("form [name=embed]")
    assert not embed.select("[autofocus], a")


def test_a_step_for_another_release_is_not_kept(client, get):
    link = step_link(get("/coin-game?x=5&y=20"), 1)
    assert client.get(link).cache_control.max_age
    assert client.get(link.replace("v=", "v=0")).cache_control.no_store


def test_home_has_boards_numbers_and_a_preview(client, get):
    home = get("/")
    assert len(home.select(".board svg[role=img]")) == 2
    assert all(field["value"] for field in home.select(".field input"))
    assert client.get(home.meta("og:image")).mimetype == "image/png"
    assert not home.select("[name=robots]")


@pytest.mark.parametrize(
    ("query", "is_long"),
    [("a=12&b=13", False), ("a=13&b=13", True), ("a=13&b=13&hide=1", False), ("a=0&b=0", False)],
)
def test_other_ways_to_a_move_appear_only_where_the_strip_leaves_turns_out(get, query, is_long):
    page = get(f"/wallet-exchange?{query}")
    assert len(page.select("#slider, #go-to")) == 2 * is_long


def test_house_rules_are_not_on_the_home_page(get):
    assert not get("/").select("[name=target]")
    assert get("/coin-game").select("[name=target]")


@pytest.mark.parametrize(
    ("query", "is_open", "is_on"),
    [
        ("", False, False),
        ("x=4&y=11", False, False),
        ("x=4&y=11&x_value=25", False, True),
        ("x=four&y=11", False, False),
        ("x=four&y=11&x_value=25", False, True),
        ("x=4&y=11&target=0", True, False),
    ],
)
def test_house_rules_are_unfolded_only_where_they_need_a_look(get, query, is_open, is_on):
    fold = get(f"/coin-game?{query}").select_one("#house-rules")
    assert (fold.has_attr("open"), bool(fold.select("summary .tag"))) == (is_open, is_on)


@pytest.mark.parametrize(
    ("link", "name"),
    [
        ("/coin-game?x=7&y=26", "Coin game · LeetCode 3222"),
        ("/coin-game?x=7&y=26&last=loses", "Coin game · house rules"),
        ("/wallet-exchange?a=4&b=3&embed=1", "Wallet Exchange · Codeforces 1919A"),
    ],
)
def test_a_result_says_which_problem_it_is_and_that_the_play_is_the_best(get, link, name):
    page = get(link)
    assert page.words(".problem") == name
    assert "best play on both sides" in page.words("#verdict")
