"""The coin game, for any coins and price: mirror, then be greedy (docs/house-rules.md)."""

from bisect import bisect_left
from typing import NamedTuple

from webapp.simulation.game import Game, Move, Position, Run, State
from webapp.simulation.payments import Payments


class Plan(NamedTuple):
    """An optimal game in three parts. Moves are given by their index among the payments."""

    pairs: int
    core: Position  # What the mirrored pairs leave.
    short: int  # The pile, 0 or 1, that cannot pay for another pair.
    greedy: int | None  # None when no move fits in the core.
    forced: int  # The move that is repeated after the greedy one,
    rest: int  # this many times.


class CoinGame(Game):
    """A move takes coins worth exactly `target` from x coins of one value and y of another."""

    def __init__(
        self, x_value: int = 75, y_value: int = 10, target: int = 115, last: str = "wins"
    ) -> None:
        self.coin_values = (x_value, y_value)
        self.target = target
        self.last_move_wins = last == "wins"
        self.payments = ways = Payments.of(x_value, y_value, target)
        self.choices_can_matter = len(ways) > 1
        # What a payment and its mirror image take together.
        self.pair = (
            (ways.firsts[0] + ways.firsts[-1], ways.seconds[0] + ways.seconds[-1])
            if ways
            else (0, 0)
        )

    def moves(self, state: State) -> Payments:
        low, high = self.payments.affordable(*state.position)
        return self.payments[low : max(low, high + 1)]

    def plan(self, position: Position) -> Plan:
        ways, (x, y), (pair_x, pair_y) = self.payments, position, self.pair
        pairs = _times(x, y, pair_x, pair_y)
        x, y = x - pairs * pair_x, y - pairs * pair_y
        low, high = ways.affordable(x, y)
        if self.last_move_wins:
            short = 0 if x < pair_x else 1
        else:
            # Nobody wants the last move: stop mirroring, and be greedy, while one is still left.
            if low > high and pairs:
                pairs, x, y = pairs - 1, x + pair_x, y + pair_y
                low, high = ways.affordable(x, y)
            short = 0 if x < pair_x + ways.firsts.start else 1
            low_two, high_two = ways.affordable(x, y, moves=2)
            if low_two <= high_two:
                low, high = max(low, low_two - len(ways) + 1), min(high, high_two)
        if low > high:
            return Plan(pairs, (x, y), short, None, 0, 0)

        core, greedy = (x, y), low if short else high
        x, y = x - ways.firsts[greedy], y - ways.seconds[greedy]
        low, high = ways.affordable(x, y)
        if low > high:
            return Plan(pairs, core, short, greedy, 0, 0)
        forced = high if short else low
        rest = _times(x, y, ways.firsts[forced], ways.seconds[forced])
        return Plan(pairs, core, short, greedy, forced, rest)

    def length(self, position: Position) -> int:
        pairs, _, _, greedy, _, rest = self.plan(position)
        return 2 * pairs + (greedy is not None) + rest

    def runs(self, state: State) -> list[Run]:
        """A mover who wins is greedy first; one who loses opens the mirrored pairs."""
        ways, plan = self.payments, self.plan(state.position)
        if not ways:
            return []
        pairs = Run((ways[0], ways[-1]), 2 * plan.pairs)
        if plan.greedy is None:
            return [pairs]
        greedy, rest = _repeat(ways[plan.greedy], 1), _repeat(ways[plan.forced], plan.rest)
        return [greedy, pairs, rest] if self.mover_wins(state.position) else [pairs, greedy, rest]

    def winning_moves(self, state: State) -> Payments:
        """They lie side by side around the greedy move, so two bisections find them all."""
        moves, greedy = self.moves(state), self.plan(state.position).greedy
        if greedy is None or not self.mover_wins(state.position):
            return moves[:0]
        best = moves.firsts.index(self.payments.firsts[greedy])
        start = bisect_left(moves, True, hi=best, key=lambda move: self.wins_with(state, move))
        stop = bisect_left(moves, True, best + 1, key=lambda move: not self.wins_with(state, move))
        return moves[start:stop]

    def moves_to_take(self, taken: Position) -> int | None:
        worth = taken[0] * self.coin_values[0] + taken[1] * self.coin_values[1]
        moves, change = divmod(worth, self.target)
        low, high = self.payments.affordable(*taken, moves)
        return None if change or low > high else moves


def _times(x: int, y: int, take_x: int, take_y: int) -> int:
    """How often (take_x, take_y) fits in (x, y); 0 if it takes nothing."""
    if take_x and (not take_y or x * take_y < y * take_x):
        return x // take_x
    return y // take_y if take_y else 0


def _repeat(move: Move, times: int) -> Run:
    return Run((move, move), times)
