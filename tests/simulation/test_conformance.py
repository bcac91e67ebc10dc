"""What every game must satisfy. A game is tested by being registered."""

from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.brute_force import searcher
from webapp.problems import PROBLEMS
from webapp.simulation.game import MAX_COUNT, State
from webapp.simulation.replay import Replay

GAMES = {slug: problem.game for slug, problem in PROBLEMS.items()} | {
    preset.title: problem.build(**preset.rules)
    for problem in PROBLEMS.values()
    for preset in problem.presets
}
SMALL = list(product(range(13), range(31)))
counts = st.integers(0, MAX_COUNT) | st.integers(MAX_COUNT - 50, MAX_COUNT) | st.integers(0, 50)

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_search_over_the_legal_moves_agrees(game):
    wins = searcher(
        lambda state: [state.after(move) for move in game.moves(state)], game.last_move_wins
    )
    for position, moves_made in product(SMALL, (0, 1)):
        state = State(position, moves_made)
        assert (game.winner(state) == state.mover) == wins(state)
        winning = [move for move in game.moves(state) if not wins(state.after(move))]
        assert list(game.winning_moves(state)) == winning
        if game.moves(state):
            assert game.best_move(state) in (winning or game.moves(state))
        if not game.choices_can_matter:
            assert len(winning) in (0, len(game.moves(state)))


def check_steps(replay, start, stop):
    game, state = replay.game, replay.state(start)
    steps = replay.steps(start, stop)
    assert len(steps) == min(stop, replay.length) - start
    for before, move, after in steps:
        assert before == state
        assert move in game.moves(before)
        assert after == before.after(move) == replay.state(after.moves_made)
        assert game.winner(after) == replay.winner
        state = after


def check_end(replay):
    game, end = replay.game, replay.state(replay.length)
    assert replay.length == end.moves_made == game.length(replay.start.position)
    assert not game.moves(end)
    assert min(end.position) >= 0
    assert replay.winner == (end.opponent if game.last_move_wins else end.mover)
    assert replay.state(replay.length + 5) == end
    taken = tuple(had - has for had, has in zip(replay.start.piles, end.piles, strict=True))
    assert game.moves_to_take(taken) == replay.length


def test_small_replays_from_start_to_end(game):
    for position in SMALL:
        replay = Replay(game, position)
        assert replay.state(0) == State(position)
        check_steps(replay, 0, replay.length)
        check_end(replay)


@given(position=st.tuples(counts, counts), data=st.data())
def test_huge_replays_anywhere_and_where_runs_meet(game, position, data):
    replay = Replay(game, position)
    start = data.draw(st.integers(0, replay.length))
    check_steps(replay, start, start + 6)
    seam = 0
    for run in replay.runs:
        seam += run.length
        check_steps(replay, max(0, seam - 3), seam + 3)
    check_end(replay)
