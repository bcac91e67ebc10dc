"""With no script, each link out of a page passes on what the page's own link holds."""

import re

import pytest


def follow(get, page, name):
    (link,) = [each for each in page.select("#masthead a, .footnote a") if name in each.text]
    return get(link["href"], follow_redirects=True)


@pytest.mark.parametrize(
    "trip",
    [
        ["Play it", "Code", "Quiz", "Worksheet", "Watch"],
        ["Last Coin", "lesson plan", "Last Coin", "Coin game", "Watch"],
        ["Wallet Exchange", "Code", "Coin game", "Watch"],
    ],
)
def test_the_numbers_and_the_hiding_come_back(get, trip):
    page = get("/coin-game?x=9&y=4e1&hide=1")
    for name in trip:
        page = follow(get, page, name)
    assert (page.hook("position"), page.words("h1")) == ("9,40", "Who wins?")


def test_the_code_page_offers_the_numbers_as_its_own_case(get):
    page = follow(get, get("/coin-game?x=9&y=40"), "Code")
    assert [field["value"] for field in page.select("#one-case [type=text]")] == ["9", "40"]


@pytest.mark.parametrize(
    ("query", "hiding"), [("picks=0", ["Watch"]), ("picks=0.0", []), ("picks=0&hints=1", [])]
)
def test_a_match_hides_only_its_replay_and_only_while_that_is_a_secret(get, query, hiding):
    page = get(f"/coin-game/play?x=2&y=9&side=both&{query}")
    assert [each.text for each in page.select("a[href*=hide]")] == hiding
    assert "Change sides" not in page.words()


@pytest.mark.parametrize(("move", "offers"), [(0, 0), (2, 3), (7, 0)])
def test_play_it_offers_to_play_on_from_the_move_on_the_board(get, move, offers):
    page = follow(get, get(f"/wallet-exchange?a=4&b=3&move={move}"), "Play it")
    links = page.select(".under-way a")
    assert len(links) == offers
    for link, (mover, made) in zip(links, [("Alice", 2), ("Bob", 3), ("Alice", 2)], strict=False):
        match = get(link["href"])
        assert (match.words("h1"), match.hook("move")) == (f"Your move, {mover}", str(made))


@pytest.mark.parametrize("game", ["coin-game", "wallet-exchange"])
def test_each_step_of_the_lesson_plan_has_minutes_a_question_and_a_link_that_opens(get, game):
    plan, minutes, lengths = get(f"/lesson-plan?game={game}"), [], []
    for step in plan.select(".plan li"):
        minutes.append(int(re.search(r"(\d+) minutes", step.text)[1]))
        assert re.search(r"Ask:\s.+\?", step.text)
        answer = step.select_one("details:not([open]) p").text
        assert step.select_one(".on-paper").text == f"Listen for: {answer}"
        assert get(step.a["href"]).status == 200
        lengths.append(get(step.a["href"].replace("hide=why", "")).hook("total-moves"))
    assert f"In {sum(minutes[:-1])} minutes" in plan.words()
    starred = [
        each
        for each, step in zip(minutes, plan.select(".plan li"), strict=True)
        if "★" in step.text
    ]
    assert (sum(starred), "For a lesson of 30 minutes" in plan.words()) == (30, True)
    assert lengths.count("0") == 1
    assert all(link["href"].startswith(f"/{game}") for link in plan.select(".plan a")[:-1])


def test_trying_a_move_and_coming_back_keeps_the_speed(get):
    option = get("/wallet-exchange?a=4&b=3&move=2&speed=4").select("[data-option]")[1]
    back = get(get(option["href"]).select_one(".back")["href"])
    assert (back.hook("move"), back.hook("speed")) == ("2", "4")


@pytest.mark.parametrize("link", ["/coin-game?x=7&y=26", "/wallet-exchange?a=2&b=3"])
@pytest.mark.parametrize("move", [0, 99])
def test_a_replay_that_hides_why_gives_no_reason_on_its_board(get, link, move):
    reasons = "enough|moves? left|needs|÷|odd|even"
    assert re.search(reasons, get(f"{link}&move={move}").words())
    assert not re.search(reasons, get(f"{link}&hide=why&move={move}").words("#replay"))


def test_a_questions_tabs_keep_the_result_hidden_until_a_guess(get):
    question = get("/coin-game?x=7&y=26&quiz=1")
    assert follow(get, question, "Watch").hook("winner") is None
    assert follow(get, follow(get, question, "Play it"), "Watch").hook("winner") is None
    assert follow(get, get("/coin-game?x=7&y=26&quiz=1&guess=bob"), "Watch").hook("winner") == "Bob"


@pytest.mark.parametrize("link", ["/coin-game?x=7&y=26&move=2", "/coin-game/worksheet?seed=3"])
def test_an_unknown_parameter_changes_nothing(get, link):
    assert str(get(f"{link}&colour=x%3D1%26w%3D1.4")) == str(get(link))


@pytest.mark.parametrize(
    "page", ["/quiz?seed=7", "/worksheet?", "/batch?", "/debug?language=other"]
)
@pytest.mark.parametrize("typo", ["x=abc&y=2", "x=3", "x=3&y=4+5"])
def test_a_count_that_cannot_be_read_is_not_passed_on(get, page, typo):
    opened = get(f"/coin-game{page}&{typo}")
    assert opened.status == 200
    assert not [each for each in opened.select("#masthead a") if "x=" in each["href"]]


@pytest.mark.parametrize("start", ["/", "/?x=7&y=26&a=9&b=9", "/coin-game", "/coin-game/play"])
def test_our_example_is_not_the_learners_own_case(get, start):
    code = get(start).select_one("a[href^='/coin-game/debug']")["href"]
    assert not get(code).select("[data-own]")
    own = get("/?x=9&y=26").select_one("a[href^='/coin-game/debug']")["href"]
    assert get(own).select("[data-own]")


@pytest.mark.parametrize(
    ("query", "to"),
    [
        ("preset=1&hide=1&speed=2", "x=3&y=18&x_value=25&hide=1&speed=2"),
        ("x=9&y=40&x_value=25&last=loses&preset=judge&hide=1", "x=9&y=40&hide=1"),
        ("x=9&y=40&target=0&form=judge", "x=9&y=40&form=1"),
        ("example=2.7&x=abc&target=140", "x=2&y=7&target=140"),
    ],
)
def test_a_preset_an_example_and_the_judges_rules_redirect(client, query, to):
    assert client.get(f"/coin-game?{query}").location == f"/coin-game?{to}"


@pytest.mark.parametrize(("move", "starts_at"), [(2, "&move=2"), (6, "")])
def test_the_embed_of_a_finished_replay_starts_from_the_beginning(get, move, starts_at):
    code = get(f"/coin-game?x=7&y=26&move={move}").select_one("#embed-code")["value"]
    assert f'?x=7&y=26&embed=1{starts_at}"' in code
