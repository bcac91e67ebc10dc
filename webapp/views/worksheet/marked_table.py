"""The worksheet's table, as a pupil has marked it."""

from typing import NamedTuple

from webapp.drawing.worksheet_table import WorksheetTable
from webapp.inputs.exercises import Sheet
from webapp.simulation.game import Game, Position

# With check=few, of this many wrong cells or more, only the first few are pointed out.
MANY_WRONG, FIRST_FEW = 7, 3


class MarkedTable(NamedTuple):
    table: WorksheetTable
    truth: dict[Position, str]  # "W" or "L".
    examples: list[Position]  # They are done already, and cannot be changed.
    marks: dict[Position, str]  # The pupil's. "WL" if both were ticked with no script.
    pointed_out: list[Position]  # Found wrong by a check, and not changed since.
    wrong: int | None  # How many this page's own check has found, if it makes one.
    empty_is_l: bool  # As with check=1 and check=few.

    @classmethod
    def of(cls, game: Game, sheet: Sheet) -> "MarkedTable":
        table = WorksheetTable.of(game)
        truth = {at: "W" if game.mover_wins(at) else "L" for at in table.cells}
        examples = _examples(truth) if sheet.has_examples else []
        to_do = [at for at in truth if at not in examples]

        ticks = {
            at: "W" * (_name(at) in sheet.won) + "L" * (_name(at) in sheet.lost) for at in to_do
        }
        marks = {at: mark for at, mark in ticks.items() if mark}
        wrong = [at for at, mark in marks.items() if mark not in ("WL", truth[at])]
        if not sheet.check:
            still_wrong = [at for at in wrong if _name(at) in sheet.wrong]
            return cls(table, truth, examples, marks, still_wrong, None, False)
        if sheet.check == "marked":
            return cls(table, truth, examples, marks, wrong, len(wrong), False)
        mistakes = [at for at in to_do if marks.get(at, "L") != truth[at]]
        is_limited = sheet.check in ("few", "again") and len(mistakes) >= MANY_WRONG
        shown = mistakes[:FIRST_FEW] if is_limited else mistakes
        return cls(table, truth, examples, marks, shown, len(mistakes), True)

    @property
    def answered(self) -> int:
        return sum(mark != "WL" for mark in self.marks.values())

    @property
    def left(self) -> int:
        return len(self.truth) - len(self.examples) - self.answered

    @property
    def params(self) -> dict[str, list[str]]:
        """Of the link that opens this table again."""
        return {
            "examples" if self.examples else "draft": ["1"],
            "w": [_name(at) for at, mark in self.marks.items() if "W" in mark],
            "l": [_name(at) for at, mark in self.marks.items() if "L" in mark],
            "wrong": [_name(at) for at in self.pointed_out],
        }


def _name(position: Position) -> str:
    return f"{position[0]}.{position[1]}"


def _examples(truth: dict[Position, str]) -> list[Position]:
    """The three smallest cells, and the first one that has the other mark."""
    cells = list(truth)
    other = [at for at in cells if truth[at] != truth[0, 0]]
    return list(dict.fromkeys(cells[:3] + other[:1]))
