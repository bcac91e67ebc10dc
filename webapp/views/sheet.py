"""The worksheet's table, as a pupil has marked it."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from webapp.drawing.method_table import Corner
from webapp.inputs.form import Form
from webapp.simulation.game import Game, Position

# With check=few, of this many wrong cells or more, only the first few are pointed out.
MANY_WRONG, FIRST_FEW = 7, 3


class Sheet(NamedTuple):
    corner: Corner
    marks: dict[Position, str]  # "W" or "L", or "WL" if both were ticked with no script.
    pointed_out: list[Position]  # Found wrong by a check, and not put right since.
    wrong: int | None  # How many this page's own check has found, if it makes one.
    empty_is_l: bool  # As with check=1 and check=few.
    has_examples: bool

    @classmethod
    def of(cls, game: Game, args: "MultiDict[str, str]") -> "Sheet":
        corner, form = Corner.of(game), Form(args)
        truth = {at: "W" if game.mover_wins(at) else "L" for at in corner.cells}
        if form.flag("key"):
            return cls(corner, truth, [], None, False, False)
        if not {"w", "l", "check", "draft"} & args.keys():
            return cls(corner, {at: truth[at] for at in _examples(truth)}, [], None, False, True)

        won, lost, flagged = (set(args.getlist(name)) for name in ("w", "l", "wrong"))
        ticks = {at: "W" * (name_of(at) in won) + "L" * (name_of(at) in lost) for at in truth}
        marks = {at: mark for at, mark in ticks.items() if mark}
        # An empty cell that was once judged counted as L.
        mistakes = [at for at in truth if marks.get(at, "L") != truth[at]]
        if not form.flag("check"):
            still_wrong = [at for at in mistakes if name_of(at) in flagged]
            return cls(corner, marks, still_wrong, None, False, False)
        if args["check"] == "marked":
            wrong = [at for at in mistakes if marks.get(at) in ("W", "L")]
            return cls(corner, marks, wrong, len(wrong), False, False)
        is_limited = args["check"] in ("few", "again") and len(mistakes) >= MANY_WRONG
        shown = mistakes[:FIRST_FEW] if is_limited else mistakes
        return cls(corner, marks, shown, len(mistakes), True, False)

    @property
    def answered(self) -> int:
        return sum(mark != "WL" for mark in self.marks.values())

    @property
    def left(self) -> int:
        return len(self.corner.cells) - self.answered

    @property
    def letters(self) -> str:
        """One for each cell: its mark, in lower case if it is pointed out, or a dash."""
        marks = {at: mark for at, mark in self.marks.items() if mark != "WL"}
        marks |= {at: marks[at].lower() for at in self.pointed_out if at in marks}
        return "".join(marks.get(at, "-") for at in self.corner.cells).rstrip("-")


def params_of(game: Game, letters: str) -> dict[str, list[str]]:
    """The parameters of the sheet that has these `letters`."""
    cells = list(zip(Corner.of(game).cells, letters, strict=False))
    kinds = {"w": "Ww", "l": "Ll", "wrong": "wl"}
    return {name: [name_of(at) for at, mark in cells if mark in kinds[name]] for name in kinds}


def name_of(position: Position) -> str:
    return f"{position[0]}.{position[1]}"


def _examples(truth: dict[Position, str]) -> list[Position]:
    """The three smallest cells, and the first one that has the other mark."""
    cells = list(truth)
    return cells[:3] + [at for at in cells if truth[at] != truth[0, 0]][:1]
