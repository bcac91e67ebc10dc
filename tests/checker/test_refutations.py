"""What the sentence against each known bug claims, against a search."""

import re
from itertools import product

import pytest
from flask import get_template_attribute
from markupsafe import Markup

from tests.brute_force import coin_successors, lengths, searcher, wallet_successors
from tests.reading import coins, numbers
from tests.support import COIN, WALLET
from webapp.checker.bugs import suspects
from webapp.checker.diagnosis import RIGHT_PROGRAMS
from webapp.checker.refutation import Refutation
from webapp.problems import PROBLEMS

NAMES = ("Alice", "Bob")
SUCCESSORS = {COIN: coin_successors(75, 10, 115), WALLET: wallet_successors}


@pytest.fixture
def sentences(client):
    """Each that is told of a game's suspects on some of their wrong cases, with its case."""

    def of(slug, cases):
        problem, wins, found = PROBLEMS[slug], searcher(SUCCESSORS[slug], True), set()
        for suspect in suspects(RIGHT_PROGRAMS[problem], problem.fields, 1):
            wrong = [case for case in cases if suspect.run(*case) not in (None, wins(case))]
            found |= {Refutation.of(problem.game, suspect, case) for case in wrong[:2] + wrong[-2:]}
        for each in found:
            say = get_template_attribute(f"games/{slug}/refutations.html", each.idea)
            text = Markup(say(problem.game, each)).striptags().replace("\xa0", " ")
            assert not re.search(r"odd|\beven|%|÷|\+|min\(", text)  # That would be the formula.
            yield each.start, text

    with client.application.app_context():
        yield of


def test_the_coin_game(sentences):
    successors, kinds = SUCCESSORS[COIN], set()
    for start, text in sentences(COIN, list(product(range(1, 7), range(1, 30)))):
        (made,) = numbers("(?:After|has) # move", text) or (0,)
        at = start
        for _ in range(made):
            (at,) = successors(at)
        can_move = bool(re.search("can still move", text))
        assert bool(successors(at)) == can_move, text
        assert can_move or re.search(
            "no choice of them makes exactly 115|cannot make 115", text, re.I
        )
        assert coins(r"holds @\.", text, (75, 10)) in (None, at)
        assert numbers("worth #", text) in (None, (75 * at[0] + 10 * at[1],))
        assert set(re.findall("Alice|Bob", text)) <= {NAMES[made % 2]}
        kinds.add((can_move, "worth" in text, "holds" in text))
    assert len(kinds) == 4


def test_wallet_exchange(sentences):
    wins, length_of = searcher(wallet_successors, True), lengths(wallet_successors)
    for start, text in sentences(WALLET, list(product(range(1, 8), repeat=2))):
        winner, (length,) = NAMES[not wins(start)], length_of(start)
        claims = 0
        if fewer := re.search(r"(\w+) has fewer coins, (\d+) against (\d+), and still wins", text):
            own, other = start if winner == "Alice" else start[::-1]
            assert fewer.groups() == (winner, str(own), str(other))
            # Without a swap, the winner's own wallet would not last for all their moves.
            assert own < (length + 1) // 2
            claims += 1
        if "The game has" in text:
            assert numbers("The game has #", text) == (length,)
            assert f"{NAMES[length % 2]} cannot move, and loses" in text
            claims += 1
        for name, cases in re.findall(r"(Alice|Bob) wins ((?:\(\d+, \d+\)(?: and )?)+)", text):
            for a, b in re.findall(r"(\d+), (\d+)", cases):
                assert NAMES[not wins((int(a), int(b)))] == name
                claims += 1
        assert numbers("join into #", text) in (None, (int("{}{}".format(*start)),))
        assert claims, text
