"""Five questions from a seed.

A class shares them by a link, so the same seed and rules must give the same five in every
release: change nothing here that tests/problems/test_quiz.py pins, a problem's traps included.
"""

import random
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from typing import Literal, NamedTuple

from webapp.problems.problem import Problem
from webapp.simulation.game import MAX_COUNT, PLAYERS, Game, Move, Position, State

Kind = Literal["winner", "length", "pile", "opening"]

CANDIDATES = 120  # Positions drawn for each question, of which the most telling is asked.


class Question(NamedTuple):
    kind: Kind
    position: Position
    answer: str  # A player, a number of moves, a pile from 1, or an opening from 1 (0 for none).
    openings: tuple[Move, ...] = ()

    @property
    def options(self) -> tuple[str, ...]:
        """The answers to choose from; none where a number is typed."""
        if self.kind == "opening":
            return (*(str(index + 1) for index in range(len(self.openings))), "0")
        return {"winner": PLAYERS, "pile": ("1", "2"), "length": ()}[self.kind]


class Merits(NamedTuple):
    """What makes a position worth asking about. An earlier merit outweighs all later ones."""

    is_new: bool
    has_a_move: bool
    has_planned_winner: bool
    suits_the_kind: bool
    has_planned_pile: bool
    traps_sprung: tuple[bool, ...]


def usual_counts(game: Game) -> Position:
    """A few moves' worth of each pile, so that a question can be worked out in the head."""
    moves = game.moves(State((MAX_COUNT, MAX_COUNT)))
    first, second = (moves[-1].first, moves[0].second) if moves else (0, 0)
    return max(12, 6 * first), max(12, 6 * second)


def can_be_asked(game: Game) -> bool:
    return bool(game.moves(State((MAX_COUNT, MAX_COUNT))))


def new_seed() -> int:
    return random.randint(1, 99_999)


def question_set(problem: Problem, game: Game, seed: int) -> list[Question]:
    dice, usual = _dice(seed), usual_counts(game)
    kinds: list[Kind] = ["winner", "length", "winner", "length", "winner"]
    if game.choices_can_matter:  # The length of the game depends on the choices.
        kinds[1] = kinds[3] = "opening"
    elif None not in game.supplies(usual):
        kinds[3] = "pile"
    toss = next(dice) % 2 == 1
    alice_wins = (toss, True, not toss, next(dice) % 2 == 1, next(dice) % 2 == 1)

    questions: list[Question] = []
    for index, kind in enumerate(kinds):
        most = usual
        if kind == "opening":  # Choices matter only where both piles are short.
            most = usual[0] // 2, usual[1] // 2
        elif index == 4:
            most = max(usual[0], problem.limit), max(usual[1], problem.limit)
        drawn = [(1 + next(dice) % most[0], 1 + next(dice) % most[1]) for _ in range(CANDIDATES)]
        if kind == "opening" and not any(_is_decided_by_choice(game, at) for at in drawn):
            kind = "winner"
        asked = {question.position for question in questions}
        traps = problem.traps[0], problem.traps[index % len(problem.traps)]
        merits = {
            at: Merits(
                is_new=at not in asked,
                has_a_move=bool(game.moves(State(at))),
                has_planned_winner=game.mover_wins(at) == alice_wins[index],
                suits_the_kind=_suits(kind, game, at),
                has_planned_pile=kind == "pile" and _first_pile_ends(game, at) == toss,
                traps_sprung=tuple(trap(*at) != game.mover_wins(at) for trap in traps),
            )
            for at in drawn
        }
        questions.append(_ask(kind, game, max(drawn, key=merits.__getitem__)))
    return questions


def _dice(seed: int) -> Iterator[int]:
    """Not `random`, whose ranges may differ from one Python to the next."""
    for turn in count():
        yield int.from_bytes(sha256(f"{seed}:{turn}".encode()).digest()[:8])


def _suits(kind: Kind, game: Game, position: Position) -> bool:
    """Whether the question has one right answer here, and a wrong one."""
    if kind == "pile":
        first, second = game.supplies(position)
        return first != second
    if kind == "opening":
        is_lost = len(game.moves(State(position))) > 1 and not game.mover_wins(position)
        return is_lost or _is_decided_by_choice(game, position)
    return True


def _first_pile_ends(game: Game, position: Position) -> bool:
    return game.supplies(position)[0] == game.length(position)


def _is_decided_by_choice(game: Game, position: Position) -> bool:
    return 0 < len(game.winning_moves(State(position))) < len(game.moves(State(position)))


def _ask(kind: Kind, game: Game, position: Position) -> Question:
    state = State(position)
    if kind == "winner" or not _suits(kind, game, position):
        return Question("winner", position, game.winner(state))
    if kind == "length":
        return Question(kind, position, str(game.length(position)))
    if kind == "pile":
        supplies = game.supplies(position)
        return Question(kind, position, str(supplies.index(game.length(position)) + 1))
    # Four are offered where there are enough, and at most one of them wins.
    winning = list(game.winning_moves(state)[:1])
    losing = [move for move in game.moves(state) if not game.wins_with(state, move)]
    room = 4 - len(winning)
    openings = tuple(sorted(winning + losing[:: max(1, len(losing) // room)][:room]))
    return Question(kind, position, str(openings.index(winning[0]) + 1 if winning else 0), openings)
