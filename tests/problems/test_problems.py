from itertools import product

import pytest

from webapp.problems import PROBLEMS
from webapp.simulation.game import State
from webapp.simulation.replay import Replay

pytestmark = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)

# Whether the programs that follow from each wrong idea answer Alice.
PROGRAMS = {
    "Ignoring x": [lambda x, y: y // 4 % 2 == 1],
    "Ignoring y": [lambda x, y: x % 2 == 1],
    "Returning the loser": [lambda x, y: min(x, y // 4) % 2 == 0],
    "The larger wallet wins": [lambda a, b: a > b, lambda a, b: a >= b],
    "It matters who owns which wallet": [
        lambda a, b: a % 2 == 1 and b % 2 == 0,
        lambda a, b: a % 2 == 1,
    ],
    "An empty wallet loses": [lambda a, b: a > b],
}


def test_each_refutation_is_a_smallest_case_that_fails_its_mistake(problem):
    for mistake in problem.mistakes:
        failing = [
            case
            for case in product(range(1, 13), repeat=2)
            if all(run(*case) != problem.game.mover_wins(case) for run in PROGRAMS[mistake.title])
        ]
        assert mistake.refutation in failing
        assert sum(mistake.refutation) == min(map(sum, failing))


def test_the_edge_cases_are_within_limits_and_expose_every_mistake(problem):
    cases = problem.edge_cases
    assert all(1 <= count <= problem.limit for case in cases for count in case)
    for mistake in problem.mistakes:
        for program in PROGRAMS[mistake.title]:
            assert any(program(*case) != problem.game.mover_wins(case) for case in cases)


def test_each_preset_has_a_deciding_choice_or_a_mirrored_pair(problem):
    assert bool(problem.presets) == bool(problem.rules)
    for _, rules, position in problem.presets:
        game, start = problem.build(**rules), State(position)
        decides = 0 < len(game.winning_moves(start)) < len(game.moves(start))
        assert decides != bool(Replay(game, position).part_in_pair(1))
