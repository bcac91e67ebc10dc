import random
from itertools import product

import pytest

from tests.brute_force import coin_successors, lengths, searcher, ways_to_pay
from webapp.simulation.coin_game import CoinGame
from webapp.simulation.game import State
from webapp.simulation.replay import Replay

EDGES = [(75, 10, 115), (10, 20, 5), (4, 6, 9), (7, 9, 11), (5, 5, 20), (3, 50, 9), (50, 3, 9)]
EDGES += [(1, 1, 1), (1000, 1000, 1000), (25, 10, 100), (25, 10, 115), (25, 5, 70), (75, 10, 180)]


def seeded_rules(count):
    rng = random.Random(3222)
    for _ in range(count):
        x_value, y_value, unit = rng.randint(1, 12), rng.randint(1, 12), rng.choice([1, 1, 5, 19])
        yield (
            x_value * unit,
            y_value * unit,
            rng.randint(1, min(52, 5 * (x_value + y_value))) * unit,
        )


@pytest.mark.parametrize("last", ["wins", "loses"])
def test_hundreds_of_rule_sets_against_brute_force(last):
    rng = random.Random(last)
    for rules in [*EDGES, *seeded_rules(300)]:
        game, successors = CoinGame(*rules, last), coin_successors(*rules)
        wins = searcher(successors, last == "wins")
        assert [move[:2] for move in game.payments] == ways_to_pay(*rules)
        board = list(product(*(range(4 * part + 4) for part in game.pair)))
        for position in board:
            assert game.mover_wins(position) == wins(position), (rules, position)
        for position in rng.sample(board, min(40, len(board))):
            state, replay = State(position), Replay(game, position)
            assert [state.after(move).position for move in game.winning_moves(state)] == [
                option for option in successors(position) if not wins(option)
            ]
            for before, _, after in replay.steps(0, replay.length):
                assert after.position in successors(before.position), (rules, position)
                assert wins(after.position) == (after.mover == replay.winner), (rules, position)
            assert not successors(replay.state(replay.length).position)


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("rules", [(1, 1, 1000), (1, 2, 999), (3, 2, 1000)])
def test_bisection_finds_every_winning_move_among_hundreds(rules, last):
    game, rng = CoinGame(*rules, last), random.Random(1)
    for _ in range(20):
        state = State((rng.randrange(5000), rng.randrange(5000)))
        scanned = [move for move in game.moves(state) if game.wins_with(state, move)]
        assert list(game.winning_moves(state)) == scanned


@pytest.mark.parametrize(
    ("rules", "position", "if_last_wins", "if_last_loses"),
    [
        ((25, 10, 115), (10**15, 10**15 - 7), "Alice", "Bob"),
        ((25, 10, 115), (1001, 3003), "Bob", "Alice"),
        ((25, 10, 100), (3, 10**15), "Bob", "Alice"),
        ((10, 20, 5), (9, 9), "Bob", "Alice"),
    ],
)
def test_known_verdicts(rules, position, if_last_wins, if_last_loses):
    assert CoinGame(*rules, "wins").winner(State(position)) == if_last_wins
    assert CoinGame(*rules, "loses").winner(State(position)) == if_last_loses


@pytest.mark.parametrize(
    ("rules", "position", "paid"),
    [
        ((25, 10, 115, "wins"), (3, 18), [(3, 4)]),
        ((25, 10, 115, "wins"), (11, 44), [(3, 4), (1, 9), (3, 4), (1, 9), (3, 4)]),
        ((25, 10, 115, "wins"), (6, 40), [(1, 9), (3, 4), (1, 9), (1, 9)]),
        ((25, 10, 115, "wins"), (50, 22), [(1, 9), (1, 9), (3, 4)]),
        ((25, 10, 115, "loses"), (8, 26), [(3, 4), (1, 9), (3, 4), (1, 9)]),
        ((25, 10, 115, "loses"), (7, 22), [(1, 9), (3, 4), (3, 4)]),
        ((1, 1, 3, "wins"), (2, 2), [(2, 1)]),
        ((1, 1, 3, "loses"), (1, 5), [(1, 2), (0, 3)]),
    ],
)
def test_the_replays_that_links_depend_on(rules, position, paid):
    assert [step.move[:2] for step in Replay(CoinGame(*rules), position).steps(0, 99)] == paid


def test_only_whole_payments_count_as_moves_taken():
    game = CoinGame(25, 10, 115)
    assert game.moves_to_take((4, 13)) == 2
    assert game.moves_to_take((4, 12)) is None
    assert game.moves_to_take((0, 23)) is None


def test_whether_the_length_can_vary_agrees_with_a_search():
    many_rules = [*product(range(1, 6), range(1, 6), range(2, 14)), (75, 10, 150), (25, 10, 115)]
    for rules in many_rules:
        game, search = CoinGame(*rules), lengths(coin_successors(*rules))
        for at in product(range(11), range(0, 33, 2)):
            assert game.length_can_vary(at) == (len(search(at)) > 1), (rules, at)
