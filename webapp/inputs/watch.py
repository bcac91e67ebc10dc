"""What a replay is asked, beside its form."""

from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl

from webapp.inputs.form import SPEEDS, Form, read_form
from webapp.inputs.reader import Reader
from webapp.problems.setup import Setup
from webapp.simulation.game import MAX_MOVES, PLAYERS, Player, Position

_PLACE = ("move", "cell", "quiz", "guess")  # These belong to one game.


class Watch(NamedTuple):
    form: Form
    move: int
    is_quiz: bool
    guess: Player | None
    cell: Position | None
    is_embed: bool
    is_playing: bool
    is_resting: bool
    is_form: bool  # It asks for the numbers, or has no game to show.
    is_for_the_judge: bool  # It asks to drop the house rules.
    other_game: Setup | None  # An example or a preset.


def read_watch(form: Form) -> Watch:
    fields, problem = Reader(form.typed), form.setup.problem
    has_game = bool(form.counts) and not form.errors
    if form.errors and form.is_live and (shown := _read_shown(form)).counts:
        # While a field cannot be read, the last game stays. The hiding and the speed still act.
        form, has_game = replace(form, counts=shown.counts, setup=shown.setup), True
    place = _read_place(form)
    is_quiz, guess = place.flag("quiz"), None
    if is_quiz and "guess" in place.typed:
        named = place.option("guess", PLAYERS)
        guess = None if place.errors else named
    move = 0
    if guess or not is_quiz:
        move = _read_move(place, form)
        fields.option("speed", SPEEDS)

    other_game = None
    presets = {str(number): preset for number, preset in enumerate(problem.presets, 1)}
    if (example := fields.position("example")) and not form.errors.keys() - problem.fields:
        other_game = Setup(problem, example, form.setup.rules)
    elif preset := presets.get(fields.word("preset")):
        other_game = Setup(problem, preset.position, preset.rules)
    return Watch(
        form=form.with_errors(place.errors | fields.errors),
        move=move,
        is_quiz=is_quiz,
        guess=guess,
        cell=place.position("cell"),
        is_embed=fields.flag("embed"),
        is_playing=fields.flag("autoplay"),
        is_resting=fields.flag("rest"),
        is_form=fields.flag("form") or not has_game,
        is_for_the_judge="judge" in (fields.word("preset"), fields.word("form")),
        other_game=other_game,
    )


def read_move(form: Form) -> tuple[Form, int]:
    """For what takes a move, and nothing else of a replay."""
    place = _read_place(form)
    move = _read_move(place, form)
    return form.with_errors(place.errors), move


def _read_move(fields: Reader, form: Form) -> int:
    """Past the end means the end. A move that cannot be read leaves the replay at `from`."""
    end = form.setup.last_move(bool(form.hide))
    # A message that named the length would give a hidden result away.
    move = fields.number("move", 0, MAX_MOVES if form.hide else end, clamp=True)
    if "move" in fields.errors:
        move = Reader(fields.typed).number("from", 0, MAX_MOVES, clamp=True)
    return min(move, end)


def _read_shown(form: Form) -> Form:
    query = form.typed.get("shown", "").partition("?")[2]
    return read_form(dict(parse_qsl(query)), form.setup.problem)


def _read_place(form: Form) -> Reader:
    """A page's form sends the address that is `shown`. Only that same game stays at its move."""
    if "shown" not in form.typed:
        return Reader(form.typed)
    shown = _read_shown(form)
    if shown.setup.params != form.setup.params:
        return Reader({})
    place = {name: shown.typed[name] for name in _PLACE if name in shown.typed} | dict(form.typed)
    move = _read_move(Reader(place), form)
    # From the end, Play starts again. So does hiding, since the last move shows the result.
    starts_again = Reader(place).flag("autoplay") or (form.hide and not shown.hide)
    if starts_again and move == form.setup.last_move(bool(form.hide)):
        move = 0
    return Reader(place | {"move": str(move)})


def read_map_click(form: Form, width: int) -> Position:
    """A browser sends the pixel that was clicked, under the map's name, which is its width."""
    fields, size = Reader(form.typed), form.setup.problem.map_size
    across, down = (fields.number(f"{width}.{axis}", 0, width - 1, clamp=True) for axis in "xy")
    picked = across * size // width + 1, size - down * size // width
    # For Enter, which points at nothing, it sends 0 and 0.
    return picked if across or down else fields.position("ring") or picked
