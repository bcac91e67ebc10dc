"""What a game is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple

Player = Literal["Alice", "Bob"]
Position = tuple[int, int]

PLAYERS: tuple[Player, Player] = ("Alice", "Bob")
MAX_COUNT = 10**15
MAX_MOVES = 2 * MAX_COUNT  # Still exact in JavaScript and JSON.


class Move(NamedTuple):
    """Swap the piles if `swap`, then take `first` coins from one and `second` from the other."""

    first: int
    second: int
    swap: bool = False


class State(NamedTuple):
    position: Position
    moves_made: int = 0
    swapped: bool = False

    @property
    def mover(self) -> Player:
        return PLAYERS[self.moves_made % 2]

    @property
    def opponent(self) -> Player:
        return PLAYERS[1 - self.moves_made % 2]

    @property
    def piles(self) -> Position:
        """The counts in the order in which the piles started, whatever was swapped since."""
        return self.position[::-1] if self.swapped else self.position

    def after(self, move: Move) -> "State":
        (first, second), moves_made, swapped = self
        if move.swap:
            first, second, swapped = second, first, not swapped
        return State((first - move.first, second - move.second), moves_made + 1, swapped)


class Step(NamedTuple):
    before: State
    move: Move
    after: State


class Run(NamedTuple):
    """`length` moves that alternate within `cycle`, whose two moves both swap or both do not."""

    cycle: tuple[Move, Move]
    length: int


class Game(ABC):
    """Alice moves first, the players alternate, and the game ends when the mover cannot move."""

    coin_values: tuple[int, int]
    last_move_wins = True
    choices_can_matter = False
    period: Position | None = None  # What a move and its mirror image take, where that is the plan.

    @abstractmethod
    def moves(self, state: State) -> Sequence[Move]:
        """The legal moves, sorted: the fewest from the first pile first, and keep before swap."""

    @abstractmethod
    def runs(self, state: State) -> Sequence[Run]:
        """An optimal game from here to the end. Shared links depend on which one."""

    @abstractmethod
    def length(self, position: Position) -> int:
        """How many moves that game has, in constant time."""

    @abstractmethod
    def moves_to_take(self, taken: Position) -> int | None:
        """How many moves remove exactly this much from the piles; None if no number does."""

    def supplies(self, position: Position) -> tuple[int | None, int | None]:
        """How many moves each pile is enough for, if every move takes the same from it."""
        return None, None

    def length_can_vary(self, position: Position) -> bool:
        """Whether two games from here can differ in length, if the players make any moves."""
        return False

    def plan(self, position: Position) -> object:
        """The working behind `length`, if there is any to show in a lesson."""
        return None

    def allows(self, state: State) -> bool:
        """Whether the piles can lie this way round."""
        return not state.swapped

    def mover_wins(self, position: Position) -> bool:
        return self.length(position) % 2 == self.last_move_wins

    def winner(self, state: State) -> Player:
        return state.mover if self.mover_wins(state.position) else state.opponent

    def wins_with(self, state: State, move: Move) -> bool:
        return not self.mover_wins(state.after(move).position)

    def winning_moves(self, state: State) -> Sequence[Move]:
        return [move for move in self.moves(state) if self.wins_with(state, move)]

    def best_move(self, state: State) -> Move:
        """The first move of an optimal game. The game must not be over."""
        return next(run.cycle[0] for run in self.runs(state) if run.length)
