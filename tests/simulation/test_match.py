import random

import pytest

from webapp.simulation.coin_game import CoinGame
from webapp.simulation.game import State
from webapp.simulation.match import MEMORY, IllegalPickError, Match

GAME = CoinGame(25, 10, 115)


def test_one_choice_wins_and_the_other_is_the_slip():
    start = State((3, 18))
    won, lost = Match(GAME, "Alice", start, (1,)), Match(GAME, "Alice", start, (0,))
    assert (GAME.winner(won.state), won.slip, len(won.choices)) == ("Alice", None, 0)
    assert (GAME.winner(lost.state), lost.slip, len(lost.choices)) == ("Bob", start, 0)


def test_the_computer_opens_when_it_is_the_mover():
    assert Match(GAME, "Bob", State((3, 18))).state == State((0, 14), 1)


def test_the_computer_never_gives_back_a_win():
    rng = random.Random(4)
    for _ in range(100):
        match = Match(GAME, "Alice", State((rng.randrange(30), rng.randrange(90))))
        lost = GAME.winner(match.state) == "Bob"
        while match.choices:
            pick = rng.randrange(len(match.choices))
            lost = lost or not GAME.wins_with(match.state, match.choices[pick])
            match = Match(GAME, "Alice", match.base, (*match.picks, pick))
        assert (GAME.winner(match.state) == "Bob") == lost


def test_trimming_keeps_the_state_and_the_slip():
    start = State((10**15, 10**15 - 7))
    trimmed = Match(GAME, "Alice", start, (0,) * 100).trimmed()
    assert len(trimmed.picks) == MEMORY
    assert trimmed.state == Match(GAME, "Alice", start, (0,) * 100).state
    assert trimmed.slip == start


@pytest.mark.parametrize("picks", [(2,), (-1,), (1, 0)])
def test_illegal_picks(picks):
    with pytest.raises(IllegalPickError):
        Match(GAME, "Alice", State((3, 18)), picks)
