"""What Play it is asked: a match to and from the parameters of its link."""

import re
from bisect import bisect_left
from typing import NamedTuple

from webapp.inputs import InputError
from webapp.inputs.form import Form
from webapp.inputs.reader import Reader
from webapp.inputs.watch import read_move
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_COUNT, Player, State
from webapp.simulation.match import MEMORY, IllegalPickError, Match
from webapp.simulation.replay import Replay

SIDES: dict[str, Player | None] = {"alice": "Alice", "bob": "Bob", "both": None}

_STATE = re.compile(r"([0-9]{1,16})\.([0-9]{1,16})(\.swapped)?")
# A link to a choice holds one pick more than the match remembers.
_PICKS = re.compile(rf"[0-9]{{1,4}}(\.[0-9]{{1,4}}){{0,{MEMORY}}}")


class Play(NamedTuple):
    form: Form
    start: State
    match: Match
    hints: bool
    skip: int  # Choices before those that are shown.
    is_from_replay: bool  # Its link names the move at which the replay was left.


def read_play(form: Form) -> Play | None:
    """None if it asks for the page on which a match is started."""
    fields, setup = Reader(form.typed), form.setup
    if not form.counts or form.errors or fields.flag("start"):
        return None
    is_from_replay = "move" in form.typed
    form, move = read_move(form) if is_from_replay else (form, 0)
    replay = Replay(setup.game, setup.position)
    start = replay.state(min(move, replay.length))
    match = Match(setup.game, SIDES[fields.option("side", list(SIDES))], start)
    try:
        match = _resume(match, setup, fields)
    except (InputError, IllegalPickError) as fault:
        fields.errors["link"] = f"This game cannot be resumed, because {fault}."
    if "take" in form.typed and not (form.errors or fields.errors):
        match = _take(match, fields)
    skip = fields.number("skip", 0, MAX_COUNT)
    skip = skip if skip < len(match.choices) else 0
    form = form.with_errors(fields.errors)
    return Play(form, start, match.trimmed(), fields.flag("hints"), skip, is_from_replay)


def _resume(fresh: Match, setup: Setup, fields: Reader) -> Match:
    game, person, start = fresh.game, fresh.person, fresh.base
    base, slip = (
        _read_state(fields.typed[name], setup, start) if fields.typed.get(name) else None
        for name in ("base", "slip")
    )
    base = base or start
    if slip and not (
        slip.moves_made < base.moves_made
        and slip.mover == person == game.winner(slip) != game.winner(base)
    ):
        raise InputError("the losing move in it is not one")
    return Match(game, person, base, _read_picks(fields.typed.get("picks", "")), slip)


def _take(match: Match, fields: Reader) -> Match:
    """The match after the move that takes the typed number of coins from the first pile."""
    choices = match.choices
    if not choices:
        fields.errors["take"] = "The game is over."
        return match
    coins = fields.number("take", choices[0].first, choices[-1].first)
    pick = bisect_left(choices, coins, key=lambda move: move.first)
    if choices[pick].first != coins:
        nearest = f"{choices[pick - 1].first} and {choices[pick].first}"
        fields.errors["take"] = f"No move takes {coins} of them. The nearest take {nearest}."
    if fields.errors:
        return match
    return Match(match.game, match.person, match.base, (*match.picks, pick), match.slip)


def write_state(state: State) -> str:
    return "{}.{}".format(*state.position) + (".swapped" if state.swapped else "")


def _read_state(text: str, setup: Setup, start: State) -> State:
    """The state that `text` names, which must follow `start`. The coins gone date it."""
    found = _STATE.fullmatch(text)
    if not found:
        raise InputError("a position in it cannot be read")
    state = State((int(found[1]), int(found[2])), swapped=bool(found[3]))
    taken = start.piles[0] - state.piles[0], start.piles[1] - state.piles[1]
    moves = setup.game.moves_to_take(taken)
    if min(taken) < 0 or moves is None or not setup.game.allows(state):
        raise InputError("a position in it cannot be reached from its start")
    return state._replace(moves_made=start.moves_made + moves)


def write_picks(picks: tuple[int, ...]) -> str | None:
    return ".".join(map(str, picks)) or None


def _read_picks(text: str) -> tuple[int, ...]:
    if text and not _PICKS.fullmatch(text):
        raise InputError("its list of moves cannot be read")
    return tuple(map(int, text.split("."))) if text else ()
