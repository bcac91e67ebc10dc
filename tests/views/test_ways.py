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
        assert re.search(r"Ask:\s.+\?\s+Listen for:\s.+\.", step.text)
        assert get(step.a["href"]).status == 200
        lengths.append(get(step.a["href"].replace("hide=why", "")).hook("total-moves"))
    assert f"In {sum(minutes[:-1])} minutes" in plan.words()
    assert lengths.count("0") == 1
    assert all(link["href"].startswith(f"/{game}") for link in plan.select(".plan a")[:-1])


def test_trying_a_move_and_coming_back_keeps_the_speed(get):
    option = get("/wallet-exchange?a=4&b=3&move=2&speed=4").select("[data-option]")[1]
    back = get(get(option["href"]).select_one(".back")["href"])
    assert (back.hook("move"), back.hook("speed")) == ("2", "4")


def ticks(page):
    return [(box["name"], box["value"]) for box in page.select("form [checked]")]


@pytest.mark.parametrize("trip", [["Watch"], ["Play it", "Code"], ["Wallet Exchange", "Coin game"]])
@pytest.mark.parametrize(
    ("tab", "link"),
    [
        ("Worksheet", "/coin-game/worksheet?seed=9&w=1.4&w=0.1&l=2.2&check=marked"),
        ("Quiz", "/coin-game/quiz?seed=9&q1=Bob&q3=Alice&draft=1"),
        ("Quiz", "/coin-game/quiz?seed=9&q1=Bob&done=1"),
    ],
)
def test_coming_back_by_the_tab_finds_the_same_set_and_the_answers(get, tab, link, trip):
    page = before = get(link)
    for name in [*trip, tab]:
        page = follow(get, page, name)
    assert "Set 9." in page.words()
    assert (ticks(page), page.words("h1")) == (ticks(before), before.words("h1"))
    assert len(page.select("[data-wrong]")) == len(before.select("[data-wrong]"))


def test_answers_stay_out_of_shared_links_other_rules_and_other_sets(get):
    quiz = get("/coin-game/quiz?seed=9&q1=Bob&q3=Alice&draft=1&x=7&y=26")
    watch = follow(get, quiz, "Watch")
    assert "my_quiz" not in watch.select_one("#share-link")["value"]
    assert "Set 9." in follow(get, quiz, "Worksheet").words()
    other_rules = follow(get, get(f"{watch.hook('address')}&x_value=25"), "Quiz")
    another = get(quiz.select("#side a")[-1]["href"], follow_redirects=True)
    assert ticks(other_rules) == ticks(another) == []
