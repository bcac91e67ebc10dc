"""The two players along the top of a board: who moves, what they take, and who wins."""

from itertools import cycle

from webapp.drawing.colours import (
    CHALK,
    FELT,
    INK,
    LAMP,
    MUTED,
    PLAYER_COLOURS,
    PLAYER_TINTS,
    TRAY,
)
from webapp.drawing.parts import MARGIN, TOP, WIDTH, Moment
from webapp.drawing.shapes import Box, Group, Polygon, Shape, Stamp, Text
from webapp.simulation.game import PLAYERS, Game, Move, Player, State

_WIDE, _HIGH = (WIDTH - 3 * MARGIN) // 2, TOP - 2 * MARGIN
_LEFT = {"Alice": MARGIN, "Bob": WIDTH - MARGIN - _WIDE}
_MIDDLE = MARGIN + _HIGH // 2
_WINNER_WIDE = 300
_CROWN = (-17, 12, -20, -9, -9, 0, 0, -14, 9, 0, 20, -9, 17, 12)


def draw_seats(game: Game, moment: Moment) -> list[Shape]:
    """A replay lights the player whose move is shown, and a match the one who is to move.

    A still picture lights the one who will win, as its headline says.
    """
    made = {step.before.mover: step.move for step in moment.steps}
    shapes: list[Shape] = []
    for player in PLAYERS:
        left, is_next = _LEFT[player], player == moment.state.mover
        is_lit = is_next if moment.is_match or not made else player in made
        if moment.favourite:
            is_lit = player == moment.favourite
        shapes.append(
            Box(left, MARGIN, _WIDE, _HIGH, 14, PLAYER_COLOURS[player] if is_lit else TRAY)
        )
        ink = CHALK if is_lit else PLAYER_TINTS[player]
        room = 150
        if player in made:
            words = _deed(game, made[player], moment.is_match)
            room = room if made[player].swap else 76  # The rest is for the coins.
        elif player == moment.favourite:
            words = "will win"
        elif is_next and not moment.winner:
            words = "to move" if moment.is_match else "is next" if made else "starts"
        else:
            shapes.append(Text(left + 12, 40, player, 19, 78, ink, "start"))
            continue
        status = Text(left + 12, 49, words, 14, room, CHALK if is_lit else MUTED, "start")
        is_reply = len(made) == 2 and player == moment.steps[1].before.mover
        name = Text(left + 12, 30, player, 19, 78, ink, "start")
        shapes += [name, Group("deed reply", [status]) if is_reply else status]
    return shapes


def _deed(game: Game, move: Move, is_past: bool) -> str:
    worth = move.first * game.coin_values[0] + move.second * game.coin_values[1]
    swap, take = ("swapped, ", "took") if is_past else ("swaps, ", "takes")
    return f"{swap * move.swap}{take} {worth:,}"


def draw_taking(player: Player, lying: list[Stamp], hand: list[Shape]) -> list[Shape]:
    """Each coin flies from where it lay to its own place in `hand`, which ends at its origin."""
    right = _LEFT[player] + _WIDE - MARGIN
    held = [shape for shape in hand if isinstance(shape, Stamp)]
    places = {coin.name: cycle([each for each in held if each.name == coin.name]) for coin in held}
    flights = []
    for coin in lying:
        place = next(places[coin.name])
        x, y = right + place.x, _MIDDLE + place.y
        flight = Group("flying", [Stamp(coin.name, scale=coin.scale)], coin.x - x, coin.y - y)
        flights.append(Group("", [flight], x, y))
    # The first to leave is on top of its stack, so it is painted last.
    return [Group("hand", hand, right, _MIDDLE), Group("flights", flights[::-1], is_passing=True)]


def draw_ending(winner: Player, end: State) -> list[Shape]:
    """First who is stuck, and then the crown.

    They take the place of the seats, so that the coins that are left stay in sight.
    """
    stuck, seat = end.mover, _LEFT[end.mover]
    is_stuck: list[Shape] = [
        Box(seat, MARGIN, _WIDE, _HIGH, 14, PLAYER_COLOURS[stuck]),
        Text(seat + _WIDE // 2, 40, f"{stuck} cannot move", 19, _WIDE - 16, CHALK),
    ]
    loser = PLAYERS[winner == "Alice"]
    narrow = WIDTH - 3 * MARGIN - _WINNER_WIDE
    left = MARGIN if winner == "Alice" else WIDTH - MARGIN - _WINNER_WIDE
    other = WIDTH - MARGIN - narrow if winner == "Alice" else MARGIN
    fate = "cannot move" if loser == stuck else "moved last" if end.moves_made else "has no turn"
    banner: list[Shape] = [
        Box(MARGIN - 2, MARGIN - 2, WIDTH - 2 * MARGIN + 4, _HIGH + 4, 4, FELT),
        Box(left, MARGIN, _WINNER_WIDE, _HIGH, 14, LAMP),
        Group("", [Polygon(_CROWN, PLAYER_COLOURS[winner])], left + 38, _MIDDLE),
        Text(left + 180, 44, f"{winner} wins!", 30, 200, INK),
        Box(other, MARGIN, narrow, _HIGH, 14, TRAY),
        Text(other + 12, 30, loser, 19, narrow, PLAYER_TINTS[loser], "start"),
        Text(other + 12, 49, fate, 14, narrow, MUTED, "start"),
    ]
    return [Group("stuck", is_stuck, is_passing=True), Group("ending", banner)]
