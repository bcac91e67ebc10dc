"""What each sentence about a game claims, against a search."""

import re
from itertools import pairwise

from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.brute_force import coin_successors, lengths, searcher, wallet_successors, ways_to_pay
from tests.reading import coins, numbers, position
from tests.support import Page

RULES = [
    *((75, 10, 115), (75, 10, 20), (25, 10, 115), (25, 5, 70), (7, 3, 13), (20, 10, 115)),
    *((25, 10, 140), (2, 1, 8)),
]
NAMES = ("Alice", "Bob")


class CoinGame:
    def __init__(self, rules, start, last_wins):
        self.values, self.price, self.start, self.last_wins = rules[:2], rules[2], start, last_wins
        self.ways, self.successors = ways_to_pay(*rules), coin_successors(*rules)
        self.wins = searcher(self.successors, last_wins)
        self.query = "x={}&y={}&x_value={}&y_value={}&target={}".format(*start, *rules)
        self.query += "&last=" + ("wins" if last_wins else "loses")

    def __repr__(self):
        return self.query

    def moves(self, at):
        return [minus(at, after) for after in self.successors(at)]

    def winning_moves(self, at):
        return [move for move in self.moves(at) if not self.wins(minus(at, move))]


def words(element):
    return " ".join(element.get_text().split())


def minus(first, second):
    return first[0] - second[0], first[1] - second[1]


starts = st.tuples(st.integers(0, 14), st.integers(0, 50) | st.integers(90, 110))
coin_games = st.builds(CoinGame, st.sampled_from(RULES), starts, st.booleans())


def check_alternatives(text, game, at, mover):
    moves, winning = game.moves(at), game.winning_moves(at)
    if len(moves) == 1:
        assert f"{mover} has only one way to make {game.price}." in text
        return
    assert f"{mover} has {len(moves)} ways to make {game.price}" in text
    assert bool(re.search("and (both|all) lose", text)) == (not winning)
    assert bool(re.search("and (both|all) win", text)) == (winning == moves)
    if len(winning) == 1:
        assert [coins(r"only one wins: @\.", text, game.values)] == winning
    elif 0 < len(winning) < len(moves):
        assert takes_in(text.split("winning ones")[1]) == [move[0] for move in winning]


def takes_in(text):
    """The counts in a phrase such as “takes 1, 3 and so on to 9 of the 25s”."""
    listed = re.search(r"takes? (.*?) of the \d+s", text)[1]
    takes = [int(number) for number in re.findall(r"\d+", listed)]
    if " to " not in listed:
        return takes
    return list(range(takes[0], takes[-1] + 1, takes[1] - takes[0] if takes[2:] else 1))


def odd_or_even(last_wins):
    fate = "loses" if last_wins else "wins"
    return (
        "is odd, Bob cannot move at the end. If it is even, Alice cannot move. "
        f"Whoever cannot move {fate}."
    )


def check_last_mover(text, length, last_wins):
    if length:
        parity, mover = ("odd", "Alice") if length % 2 else ("even", "Bob")
        ending = "." if last_wins else " and loses."
        assert f"{length} is {parity}, so {mover} moves last{ending}" in text
    else:
        fate = "loses" if last_wins else "wins"
        assert f"0 moves, and 0 is even. Alice cannot move, and {fate}." in text


def check_supplies(reason, sums, game, length):
    (way,), lasts = game.ways, {}
    assert coins("Each move takes @[.,]", reason.split(" but ")[0], game.values) == way
    for value, count, take in zip(game.values, game.start, way, strict=True):
        if take:
            lasts[value], left = divmod(count, take)
            assert numbers(f"The {value}s: # ÷ # = #", sums) == (count, take, lasts[value])
            assert numbers(f"The {value}s: [^.]* with # coin", sums) == ((left,) if left else None)
    assert min(lasts.values()) == length
    too_few = numbers("too few #s", reason)
    assert lasts[too_few[0]] == 0 if too_few else length > 0
    is_level = length > 0 and list(lasts.values()) == [length, length]
    assert numbers("Both piles are enough for #", reason) == ((length,) if is_level else None)
    claims = re.findall(r"(\S+) (\d+)s? (?:is|are) enough for (only )?(\d+) move", reason.lower())
    assert len(claims) == (len(lasts) if length and not is_level else 0)
    for count, value, only, moves in claims:
        assert int(moves) == lasts[int(value)]
        assert bool(only) == (int(moves) < max(lasts.values()))
        held = game.start[game.values.index(int(value))]
        assert (
            held >= 100
            if count == "the"
            else held in coins("^@$", f"{count} {value}", [int(value)])
        )


@settings(max_examples=50)
@given(coin_games)
@example(CoinGame((75, 10, 115), (7, 26), True))
@example(CoinGame((75, 10, 115), (1, 104), True))
@example(CoinGame((75, 10, 115), (5, 21), True))
@example(CoinGame((75, 10, 115), (3, 3), True))
@example(CoinGame((75, 10, 20), (3, 7), True))
@example(CoinGame((2, 1, 7), (5, 7), False))  # Three of its four moves win.
@example(CoinGame((25, 10, 140), (8, 14), False))  # No move takes three 25s.
def test_a_verdict_and_its_reason(get, game):
    page = get(f"/coin-game?{game.query}")
    reason, length = page.words("[data-reason]"), int(page.hook("total-moves"))
    assert page.words("h1") == f"{NAMES[not game.wins(game.start)]} wins"
    embed = get(f"/coin-game?{game.query}&embed=1").words(".at-the-start")
    assert coins(r"At the start: @\.", embed, game.values) == game.start
    assert page.words("[data-rules]") == (
        "Alice and Bob take turns, and Alice starts. "
        + "The coins are {}s and {}s. ".format(*game.values)
        + f"A move takes coins worth exactly {game.price}. "
        + f"If you cannot move, you {'lose' if game.last_wins else 'win'}."
    )
    check_last_mover(reason, length, game.last_wins)
    assert reason.count(".") in (2, 3)
    assert ("No mix" in reason) == (not game.ways)
    assert (length == 0) == (not game.moves(game.start))
    end = get(f"/coin-game/step?{game.query}&move={length}")
    assert end.words(".turns .end") == f"{NAMES[length % 2]} is stuck"
    if len(game.ways) > 1 and length:
        check_alternatives(reason, game, game.start, "Alice")
        assert numbers("This game lasts #", reason) == (length,)
    elif len(game.ways) == 1:
        check_supplies(reason, page.words(".sums"), game, length)


@settings(max_examples=50)
@given(coin_games, st.integers(1, 9))
def test_the_story_of_a_move(get, game, move):
    steps = [get(f"/coin-game/step?{game.query}&move={max(0, move - n)}") for n in (2, 1, 0)]
    earlier, before, now = (position(step.hook("position")) for step in steps)
    told, made = steps[2].words("#narration"), int(steps[2].hook("move"))
    winner, mover, other = NAMES[not game.wins(game.start)], NAMES[1 - made % 2], NAMES[made % 2]
    is_over = not game.moves(now)
    assert (f"{other} cannot make {game.price}" in told) == is_over
    assert not (is_over and "enough for" in "".join(map(words, steps[2].select("svg .after"))))
    assert told.endswith(f"{winner} wins.") == is_over
    if made < move:
        return
    assert coins(rf"{mover} takes @\.", told, game.values) == minus(before, now)
    assert coins(r"That leaves @\.", told, game.values) == now
    assert minus(before, now) in game.ways
    if "has a reply" in told:
        assert f"Whatever {mover} takes here, {winner} has a reply" in told
        assert all(game.winning_moves(at) for at in game.successors(before))
    elif "replies" in told:
        assert coins(rf"{winner} replies .* take @\.", told, game.values) == minus(earlier, now)


@settings(max_examples=50)
@given(coin_games, st.integers(0, 5))
@example(CoinGame((2, 1, 7), (5, 7), False), 0)  # Three of its four moves win.
@example(CoinGame((1, 2, 40), (45, 30), True), 1)  # It has too many moves to list.
def test_the_options_and_the_move_list(get, game, move):
    page = get(f"/coin-game?{game.query}&move={move}")
    at, made = position(page.hook("position")), int(page.hook("move"))
    rows = [position(row["data-listed"]) for row in page.select("[data-listed]")]
    if int(page.hook("total-moves")) <= 25:
        assert (rows[0], rows[made], game.successors(rows[-1])) == (game.start, at, [])
    for before, after in pairwise(rows):
        assert after in game.successors(before)
        assert not (game.wins(before) and game.wins(after))

    options, legal, moral = page.select("[data-option]"), game.successors(at), page.words(".moral")
    assert len({option["data-option"] for option in options}) == min(len(legal), 8)
    assert numbers("See all # moves", moral) == ((len(legal),) if len(legal) > 8 else None)
    for option in options:
        after = position(option["data-option"])
        assert after in legal
        assert option["data-then"] == NAMES[(made + game.wins(after)) % 2]
        said = words(option.span or option)
        assert coins(r"[Tt]ake @(?: in the replay|\.)?$", said, game.values) == minus(at, after)
        assert option.has_attr("href") == (len(legal) > 1)
    played = [position(each["data-option"]) for each in page.select("[data-option][aria-current]")]
    assert played == rows[rows.index(at) + 1 :][:1]
    if len(legal) > 1:
        match = get(options[-1]["href"])
        assert (match.hook("position"), match.hook("move")) == (
            options[-1]["data-option"],
            f"{made + 1}",
        )
        assert get(match.select_one(".back")["href"]).hook("position") == page.hook("position")

    winning = game.winning_moves(at)
    assert ("has no choice" in moral) == (len(legal) == 1)
    assert ("No choice changes" in moral) == (len(legal) > 1 and len(winning) in (0, len(legal)))
    if len(winning) == 1 < len(legal):
        assert [coins(rf"keeps the win for {NAMES[made % 2]}: @\.", moral, game.values)] == winning
    elif 0 < len(winning) < len(legal):
        assert takes_in(moral.split("See all")[0]) == [move[0] for move in winning]


@settings(max_examples=25)
@given(st.integers(0, 6), st.integers(0, 6), st.integers(0, 9))
def test_the_options_of_wallet_exchange(get, a, b, move):
    page = get(f"/wallet-exchange/step?a={a}&b={b}&move={move}")
    turn = int(page.hook("move")) % 2
    held = position(page.hook("position"))[:: -1 if turn else 1]
    wins, options = searcher(wallet_successors, True), page.select("[data-option]")
    expected = [
        (after[:: 1 if turn else -1], NAMES[(turn + wins(after)) % 2])
        for after in wallet_successors(held)
    ]
    assert [(position(each["data-option"]), each["data-then"]) for each in options] == expected
    labels = [label for label, coins in zip(("do not swap,", "swap,"), held, strict=True) if coins]
    assert re.findall("(?:do not )?swap,", page.words("#what-if").lower()) == labels
    assert ("No choice changes who wins" in page.words(".moral")) == (len(expected) == 2)


@settings(max_examples=50)
@given(coin_games)
@example(CoinGame((25, 10, 140), (5, 23), False))
@example(CoinGame((75, 10, 150), (5, 31), True))
@example(CoinGame((75, 10, 115), (3, 3), False))
@example(CoinGame((75, 10, 115), (1, 4), False))
@example(CoinGame((25, 5, 70), (7, 16), True))  # The table does not have it.
@example(CoinGame((25, 10, 115), (12, 45), True))  # The table has only its core.
def test_the_lesson(get, game):
    page = get(f"/coin-game?{game.query}")
    text = page.words("#why")
    assert odd_or_even(game.last_wins) in text
    length = int(page.hook("total-moves"))
    turns = "".join(each.text[0] for each in page.select(".movers b"))
    assert turns == ("AB" * 5)[: length + 1] or turns == "ABAB" + ("ABA", "BAB")[length % 2]
    check_last_mover(text, length, game.last_wins)
    assert bool(re.search("moves last", text)) == bool(length)
    if added := coins("Add @ to a position", text, game.values):
        assert game.wins(minus(game.start, (-added[0], -added[1]))) != game.wins(game.start)
    can_vary = len(lengths(game.successors)(game.start)) > 1
    assert ("a choice can change the number of moves" in text) == can_vary
    assert ("Nobody can ever move" in text) == (not game.ways)
    only = coins(r"The only way to make \d+ is @\.", text, game.values)
    assert only == (game.ways[0] if len(game.ways) == 1 else None)
    if len(game.ways) < 2:
        return
    assert numbers("there are # ways", text) == (len(game.ways),)
    both = coins(r"two partners always take @\.", text, game.values)
    assert all(minus(both, way) in game.ways for way in game.ways)
    one, other = (coins(said, text, game.values) for said in ("partner of “@”", "” is “@”"))
    assert one in game.ways
    assert minus(both, one) == other != one
    if game.moves(game.start) or "that has a move" not in text:
        x, y = game.start
        assert game.wins((x + both[0], y + both[1])) == game.wins(game.start)
    core = numbers(r"same winner as \(#, #\)", text) or game.start
    is_shown = core in {position(cell["value"]) for cell in page.select("#method button")}
    assert numbers(r"table below shows who wins from \(#, #\)", text) == (
        core if is_shown else None
    )
    assert not (is_shown and "off this small table" in text)
    assert game.wins(core) == game.wins(game.start)
    assert numbers("The game above lasts #", text) == (length,)


@settings(max_examples=30)
@given(coin_games)
def test_marking_as_the_page_says_gives_the_true_table(get, game):
    page = get(f"/coin-game?{game.query}")
    rules = [item.text for item in page.select(".marking li")]
    stuck, some, every = (re.search(r"position (\w)", rule)[1] for rule in rules)
    wanted, unwanted = (
        re.search(r"to an? (\w)", rules[1])[1],
        re.search(r"to an? (\w)", rules[2])[1],
    )
    assert all(("you win" in rule) == rule.endswith("W.") for rule in rules)
    cells = {position(cell["value"]): cell.text for cell in page.select("#method button")}
    for at, mark in cells.items():
        leads = {cells[each] for each in game.successors(at)}
        assert mark == "LW"[game.wins(at)]
        assert mark == (some if wanted in leads else every if leads == {unwanted} else stuck)


@settings(max_examples=50)
@given(coin_games, st.sampled_from(["alice", "bob", "both"]), st.randoms())
def test_a_match_with_hints(get, game, side, dice):
    page, slip = get(f"/coin-game/play?{game.query}&side={side}&hints=1"), None
    favourite = NAMES[not game.wins(game.start)]
    while choices := page.select("[data-choice]"):
        at, made = position(page.hook("position")), int(page.hook("move"))
        assert page.words("h1") == f"Your move, {NAMES[made % 2]}"
        if len(game.ways) > 1:
            check_alternatives(page.words("#advice"), game, at, NAMES[made % 2])
        for choice, after in zip(choices, game.successors(at), strict=True):
            label = " ".join(choice.span.text.split())
            assert coins("^@$", label, game.values) == minus(at, after)
            assert ("winning" in choice.text) == (not game.wins(after))
        choice = dice.choice(choices)
        if side != "both" and game.wins(at) and game.wins(position(choice["data-choice"])):
            slip = made + 1
        page = get(choice["href"])

    text, winner = page.words(), NAMES[(int(page.hook("move")) + game.last_wins) % 2]
    assert page.hook("winner") == winner
    assert numbers("Move # lost the game", text) == (slip and (slip,))
    assert ("no move changes who wins" in text) == (len(game.ways) < 2)
    if side != "both":
        assert page.words("h1") == ("You win" if winner == side.title() else "You lose")
        assert (f"{winner} was the side to pick" in text) == (favourite != side.title())
    elif len(game.ways) > 1:
        assert f"{favourite} {'wins too' if favourite == winner else 'would have won'}" in text


@settings(max_examples=50)
@given(st.integers(0, 9), st.integers(0, 9), st.integers(1, 18))
def test_wallet_exchange(get, a, b, move):
    pages = [get(f"/wallet-exchange?a={a}&b={b}&move={n}") for n in (move - 1, move)]
    before, now = (position(page.hook("position")) for page in pages)
    told, reason = pages[1].words("#narration"), pages[1].words("[data-reason]")
    winner = NAMES[not searcher(wallet_successors, True)((a, b))]
    assert pages[1].words("h1") == f"{winner} wins"
    assert numbers(r"# \+ # = # move", reason) == ((a, b, a + b) if a + b else None)
    check_last_mover(reason, a + b, True)
    richer_loses = [
        name
        for name, lead in zip(NAMES, (a - b, b - a), strict=True)
        if lead > 0 and name != winner
    ]
    assert re.findall(r"(\w+) has more coins, but only the total counts", reason) == richer_loses
    assert reason.count(".") in (2, 3)
    assert pages[1].words("[data-rules]").startswith("Alice and Bob take turns, and Alice starts.")
    assert pages[1].words("[data-rules]").endswith("If both wallets are empty, you lose.")
    assert (f"{NAMES[(a + b) % 2]} cannot move." in told) == (move >= a + b)
    assert told.endswith(f"{winner} wins.") == (move >= a + b)
    if move <= a + b:
        mover = 1 - move % 2
        assert numbers("Now Alice has # coins? and Bob has #", told) == now
        assert (f"{NAMES[mover]}'s wallet is empty. {('She', 'He')[mover]} swaps" in told) == (
            before[mover] == 0
        )
        assert (f"{NAMES[mover]} does not swap" in told) == (before[mover] > 0)
        assert numbers("(?:so |^)# moves? left", pages[0].words("#board")) == (sum(before),)


def test_the_home_page_fits_both_games_and_leads_to_their_code_pages(get):
    page = get("/")
    assert page.words("h1") == "Who makes the last move?"
    assert [(each.text, each["href"].split("?")[0]) for each in page.select(".opening a")] == [
        ("LeetCode 3222", "/coin-game/debug"),
        ("Codeforces 1919A", "/wallet-exchange/debug"),
    ]


@settings(max_examples=25)
@given(st.sampled_from(RULES[:5]), st.integers(0, 999), st.booleans())
def test_a_quiz_marks_the_true_answers_right_by_their_labels(get, rules, seed, last_wins):
    game = CoinGame(rules, (0, 0), last_wins)
    link = f"/coin-game/quiz?{game.query}&seed={seed}"
    answers, labels = {}, []
    for number, card in enumerate(get(link).select("[data-question]"), 1):
        text = " ".join(card.fieldset.get_text(" ").split())
        at = numbers("holds # coins? of {} and # coins? of {}".format(*game.values), text)
        options = {
            " ".join(each.text.split()): each.input for each in card.select(".options label")
        }
        lasts = {game.values[i]: at[i] // game.ways[0][i] for i in (0, 1) if game.ways[0][i]}
        if "Who wins?" in text:
            label = NAMES[not game.wins(at)]
        elif "ends the game" in text:
            label = f"The {min(lasts, key=lasts.get)}s"
        elif "How many moves" in text:
            label = str(min(lasts.values()))
        else:
            moves = {each: coins("^@$", each, game.values) for each in list(options)[:-1]}
            winning = [each for each in moves if moves[each] in game.winning_moves(at)]
            (label,) = winning or ["None: Bob wins"]
            assert bool(winning) == game.wins(at)
        answers[f"q{number}"] = options[label]["value"] if options else label
        if "first move" in text and winning:  # The worksheet writes it in digits.
            label = "{0}×{2} + {1}×{3}".format(*moves[label], *game.values)
        labels.append(label)
    marked = get(link + "".join(f"&{name}={value}" for name, value in answers.items()))
    assert marked.words("h1") == "5 of 5 right"
    assert odd_or_even(last_wins) in marked.words()
    for card in marked.select("[data-question]"):
        if "Who wins?" in card.text:
            assert re.search(r"\d+ is (odd|even)", words(card))
    key = get(f"/coin-game/worksheet?{game.query}&seed={seed}&key=1").select(".answer")
    assert [re.sub(" moves?$", "", words(each)) for each in key] == labels


@settings(max_examples=20)
@given(st.lists(starts, min_size=1, max_size=9, unique_by=sum), st.data())
def test_a_report_names_the_smallest_wrong_case_and_both_answers(client, cases, data):
    wins = searcher(coin_successors(75, 10, 115), True)
    wrong = data.draw(st.sets(st.sampled_from(cases), min_size=1))
    given = {at: NAMES[wins(at) == (at in wrong)] for at in cases}
    form = {"cases": "\n".join(f"{x} {y}" for x, y in cases), "answers": " ".join(given.values())}
    page = Page(client.post("/coin-game/batch", data=form))
    smallest, first = min(wrong, key=sum), next(at for at in cases if at in wrong)
    assert page.words(".score") == f"{len(cases) - len(wrong)} of {len(cases)} right"
    assert page.hook("first-mismatch") == str(cases.index(first) + 1)
    assert (
        f"The smallest wrong case is {smallest}. "
        f"Your program says {given[smallest]}, but {NAMES[not wins(smallest)]} wins."
    ) in page.words()
