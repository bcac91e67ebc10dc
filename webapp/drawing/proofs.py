"""Each game's hard step, as small drawings made of the board's own coins."""

from collections.abc import Iterable
from typing import NamedTuple

from webapp.drawing.colours import CHALK, LAMP, LEATHERS
from webapp.drawing.shapes import Box, Group, Shape, Stamp, Text
from webapp.simulation.coin_game import Attempt, CoinGame
from webapp.simulation.game import PLAYERS, Move, Position, State, Step
from webapp.simulation.wallet_exchange import WalletExchange

_ALL_TRIES = 8  # If more counts than this fit in the price, some rows are left out.
_COINS_IN_A_ROW = 12  # More are written as a multiplication.
_PITCH = 27
_OWN_WALLETS = 8  # The most coins with which the visitor's own game is shown.
_EXAMPLE = (1, 2)


class AttemptRow(NamedTuple):
    attempt: Attempt
    shapes: list[Shape]
    follows_a_gap: bool


class Formula(NamedTuple):
    in_letters: str
    in_numbers: str
    divides: bool
    takes_the_smaller: bool


class CoinProof(NamedTuple):
    rows: list[AttemptRow]
    formula: Formula | None  # There is none where there is a choice, or no move at all.
    core: Position | None  # What the mirrored pairs leave, if there are any in this game.
    length_can_vary: bool


def draw_coin_proof(game: CoinGame, position: Position) -> CoinProof:
    formula = _formula(game.payments[0], position) if len(game.payments) == 1 else None
    core = game.plan(position).core if game.period else None
    return CoinProof(_rows(game), formula, core, game.length_can_vary(position))


def _formula(way: Move, position: Position) -> Formula:
    takes = way.first, way.second

    def written(counts: Iterable[object]) -> str:
        piles = [(count, take) for count, take in zip(counts, takes, strict=True) if take]
        lengths = [f"{count} // {take}" if take > 1 else f"{count}" for count, take in piles]
        return f"min({', '.join(lengths)}) % 2" if all(takes) else f"{lengths[0]} % 2"

    return Formula(written("xy"), written(position), max(takes) > 1, all(takes))


def _rows(game: CoinGame) -> list[AttemptRow]:
    """A row for each count of the first coin, up to the first count that is too much."""
    too_much, ways = game.target // game.coin_values[0] + 1, game.payments.firsts
    counts = list(range(min(too_much, _ALL_TRIES) + 1))
    if too_much > _ALL_TRIES:
        counts = sorted({0, 1, 2, *ways[:2], *ways[-1:], too_much})
    attempts = map(game.attempt, counts)
    return [
        AttemptRow(each, _coins(each), each.first - 1 not in (-1, *counts)) for each in attempts
    ]


def _coins(attempt: Attempt) -> list[Shape]:
    shapes: list[Shape] = []
    x = 17
    for kind, count in enumerate((attempt.first, attempt.second)):
        is_many = attempt.first + attempt.second > _COINS_IN_A_ROW and count > 4
        for _ in range(1 if is_many else count):
            shapes.append(Stamp(f"tower{kind}-1", x, 12, 0.85))
            x += _PITCH
        if is_many:
            shapes.append(Text(x - 6, 19, f"× {count:,}", 16, 72, CHALK, "start"))
            x += 72
        x += 8 if count else 0
    if attempt.rest > 0 and not attempt.makes:  # One more coin goes past the price.
        shapes.append(Group("one-too-many", [Stamp("tower1-1", x, 12, 0.85)]))
    return shapes


class Stop(NamedTuple):
    """A position on a route, with the step that led to it."""

    state: State
    step: Step | None
    shapes: list[Shape]


class Routes(NamedTuple):
    start: Position
    is_example: bool
    width: int  # Of the two wallets' drawing.
    games: list[list[Stop]]  # With the fewest swaps, and with the most.
    rescue: State | None  # The first state in which the mover must swap. Their wallet is framed.
    core: None = None


Proof = CoinProof | Routes


def draw_routes(game: WalletExchange, position: Position) -> Routes:
    is_own = min(position) > 0 and sum(position) <= _OWN_WALLETS
    start = State(position if is_own else _EXAMPLE)
    width = min(68, 30 + 12 * max(start.position))
    routes = [game.route(start.position, likes_to_swap=likes) for likes in (False, True)]
    going_on = (step.after for steps in routes for step in steps[:-1])
    rescue = next((state for state in going_on if game.moves(state)[0].swap), None)

    def stop(state: State, step: Step | None) -> Stop:
        return Stop(state, step, _wallets(state, width, is_framed=state is rescue))

    games = [[stop(start, None), *(stop(step.after, step) for step in steps)] for steps in routes]
    return Routes(start.position, not is_own, 2 * width + 4, games, rescue)


def _wallets(state: State, width: int, is_framed: bool) -> list[Shape]:
    """Alice's on the left. A wallet keeps its colour through a swap."""
    shapes: list[Shape] = []
    for side, count in enumerate(state.position):
        left, pitch = (width + 4) * side, min(12, 28 // max(count - 1, 1))
        leather = LEATHERS[side ^ state.swapped]
        shapes.append(Box(left, 0, width, 26, 7, leather))
        if is_framed and PLAYERS[side] == state.mover:
            frame = [Box(left, 0, width, 26, 7, LAMP), Box(left + 3, 3, width - 6, 20, 4, leather)]
            shapes.append(Group("rescue", frame))
        shapes.append(Text(left + 11, 19, str(count), 16, 20, CHALK))
        shapes += [Stamp("piece", left + 30 + pitch * n, 12, 0.5) for n in range(count)]
    return shapes
