from itertools import product

from tests.brute_force import searcher, wallet_successors
from webapp.simulation.game import State
from webapp.simulation.replay import Replay
from webapp.simulation.wallet_exchange import WalletExchange

GAME = WalletExchange()


def test_moves_and_winner_agree_with_an_independent_search():
    wins = searcher(wallet_successors, last_move_wins=True)
    for position in product(range(25), repeat=2):
        state = State(position)
        reached = [state.after(move).position[::-1] for move in GAME.moves(state)]
        assert reached == wallet_successors(position)
        assert GAME.mover_wins(position) == wins(position)


def test_the_replay_that_links_depend_on():
    steps = Replay(GAME, (1, 4)).steps(0, 5)
    assert [step.after.position for step in steps] == [(0, 4), (0, 3), (2, 0), (0, 1), (0, 0)]
    assert [step.after.swapped for step in steps] == [False, False, True, False, True]


def test_a_player_swaps_exactly_when_their_wallet_is_empty():
    for position in product(range(9), repeat=2):
        for before, move, _ in Replay(GAME, position).steps(0, 99):
            assert move.swap == (before.position[before.moves_made % 2] == 0)
