"""Random access to an optimal game of any length."""

from bisect import bisect_left
from typing import Literal, NamedTuple

from webapp.simulation.game import Game, Move, Player, Position, State, Step


class Option(NamedTuple):
    pick: int  # Its place among the legal moves, from 0.
    move: Move
    after: State
    winner: Player  # With best play from there.
    is_played: bool  # Whether the replay makes it.


class Replay:
    """Held as a few runs, so that no question about it walks the game."""

    def __init__(self, game: Game, position: Position) -> None:
        self.game = game
        self.start = State(position)
        self.runs = [run for run in game.runs(self.start) if run.length]
        self.length = sum(run.length for run in self.runs)
        self.winner = game.winner(self.start)

    def state(self, moves_made: int) -> State:
        """The state after so many moves. Past the end means the end."""
        state = self.start
        for (opening, reply), length in self.runs:
            if state.moves_made >= moves_made:
                break
            rounds, odd = divmod(min(length, moves_made - state.moves_made), 2)
            if rounds:
                (first, second), so_far, swapped = state
                next_first, next_second = state.after(opening).after(reply).position
                first += rounds * (next_first - first)
                second += rounds * (next_second - second)
                state = State((first, second), so_far + 2 * rounds, swapped)
            if odd:
                state = state.after(opening)
        return state

    def steps(self, start: int, stop: int) -> list[Step]:
        """The steps from the state after `start` moves to the state after `stop`."""
        before = self.state(max(start, 0))
        steps = []
        for index in range(before.moves_made, min(stop, self.length)):
            move = self.move(index + 1)
            after = before.after(move)
            steps.append(Step(before, move, after))
            before = after
        return steps

    def move(self, number: int) -> Move:
        """Move `number`, counted from 1."""
        cycle, place = self._place(number - 1)
        return cycle[place % 2]

    def options(self, moves_made: int, most: int) -> list[Option]:
        """The legal moves after so many moves. Of more than `most`, those around the one played."""
        state = self.state(moves_made)
        moves = self.game.moves(state)
        if not moves:
            return []
        played = bisect_left(moves, self.move(moves_made + 1))
        first = max(0, min(played - most // 2, len(moves) - most))
        options = []
        for pick, move in enumerate(moves[first : first + most], first):
            after = state.after(move)
            options.append(Option(pick, move, after, self.game.winner(after), pick == played))
        return options

    def part_in_pair(self, number: int) -> Literal["opens", "answers"] | None:
        """What move `number` does in a mirrored pair, if it is in one."""
        (opening, reply), index = self._place(number - 1)
        if opening == reply or not self.game.period:
            return None
        return "answers" if index % 2 else "opens"

    def _place(self, index: int) -> tuple[tuple[Move, Move], int]:
        """The cycle of the run that holds this move, and how far into that run it is."""
        for cycle, length in self.runs:
            if index < length:
                return cycle, index
            index -= length
        raise IndexError("past the last move")
