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


class Attempt(NamedTuple):
    """A try at the price with so many of the first coin."""

    first: int
    rest: int  # What the second coin must make. It is negative if the first coins are too much.
    second: int  # How many of the second coin fit in that.
    makes: bool  # Whether they make it exactly.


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
        self.period = self.pair if self.choices_can_matter else None

    def moves(self, state: State) -> Payments:
        low, high = self.payments.affordable(*state.position)
        return self.payments[low : max(low, high + 1)]

    def supplies(self, position: Position) -> tuple[int | None, int | None]:
        if len(self.payments) != 1:
            return None, None
        (x, y), way = position, self.payments[0]
        return x // way.first if way.first else None, y // way.second if way.second else None

    def attempt(self, first: int) -> Attempt:
        rest = self.target - first * self.coin_values[0]
        second, change = divmod(max(rest, 0), self.coin_values[1])
        return Attempt(first, rest, second, makes=rest >= 0 and not change)

    def plan(self, position: Position) -> Plan:
        pairs, core = self._mirror(position)
        short = self._short_pile(core)
        greedy = self._greedy(core, short)
        if greedy is None:
            return Plan(pairs, core, short, None, 0, 0)
        return Plan(pairs, core, short, greedy, *self._forced(core, short, greedy))

    def _mirror(self, position: Position) -> tuple[int, Position]:
        """How many mirrored pairs are played, and the core that they leave."""
        (x, y), (pair_x, pair_y) = position, self.pair
        pairs = _times(x, y, pair_x, pair_y)
        if pairs and not self.last_move_wins:
            # Nobody wants the last move, so the mirroring stops while one is still left.
            first, last = self.payments.affordable(x - pairs * pair_x, y - pairs * pair_y)
            if first > last:
                pairs -= 1
        return pairs, (x - pairs * pair_x, y - pairs * pair_y)

    def _short_pile(self, core: Position) -> int:
        reserve = 0 if self.last_move_wins else self.payments.firsts.start
        return 0 if core[0] < self.pair[0] + reserve else 1

    def _greedy(self, core: Position, short: int) -> int | None:
        """The way that takes most from the short pile, and leaves a move if the last one loses."""
        first, last = self.payments.affordable(*core)
        if not self.last_move_wins:
            least_sum, greatest_sum = self.payments.affordable(*core, moves=2)
            if least_sum <= greatest_sum:
                first = max(first, least_sum - len(self.payments) + 1)
                last = min(last, greatest_sum)
        if first > last:
            return None
        return first if short else last

    def _forced(self, core: Position, short: int, greedy: int) -> tuple[int, int]:
        """The way that is repeated after the greedy one, and how often it fits."""
        ways = self.payments
        x, y = core[0] - ways.firsts[greedy], core[1] - ways.seconds[greedy]
        first, last = ways.affordable(x, y)
        if first > last:
            return 0, 0
        forced = last if short else first
        return forced, _times(x, y, ways.firsts[forced], ways.seconds[forced])

    def length(self, position: Position) -> int:
        plan = self.plan(position)
        return 2 * plan.pairs + (plan.greedy is not None) + plan.rest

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

    def length_can_vary(self, position: Position) -> bool:
        """A game that ends early has spent one pile too quickly, so two games are enough to try."""
        if not self.choices_can_matter:
            return False

        def is_too_many(moves: int) -> bool:
            low, high = self.payments.affordable(*position, moves)
            return low > high

        longest = bisect_left(range(sum(position) + 1), True, key=is_too_many) - 1
        return any(self._length_if_spending(pile, position) < longest for pile in (0, 1))

    def _length_if_spending(self, pile: int, position: Position) -> int:
        """The length of the game in which each move takes as much from this pile as it can."""
        (x, y), length = position, 0
        while moves := self.moves(State((x, y))):
            first, second, _ = moves[0] if pile else moves[-1]
            times = _times(x, y, first, second)
            x, y, length = x - times * first, y - times * second, length + times
        return length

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
