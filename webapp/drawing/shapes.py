"""What a drawing is made of. y grows downwards, and `kind` tells a template which shape it has.

Shapes are never changed once made. They are not frozen only because that makes them slow to make.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Spot = tuple[int, int]

_LETTER_WIDTH = 0.63  # Of the font size, in the widest common system font.


@dataclass(slots=True, unsafe_hash=True)
class Box:
    kind = "box"
    left: int
    top: int
    width: int
    height: int
    radius: int
    fill: str


@dataclass(slots=True, unsafe_hash=True)
class Oval:
    kind = "oval"
    x: float
    y: float
    across: float  # The two radii.
    down: float
    fill: str
    rim: str = "none"


@dataclass(slots=True, unsafe_hash=True)
class Polygon:
    kind = "polygon"
    corners: tuple[int, ...]  # x, y, x, y…
    fill: str


@dataclass(slots=True, unsafe_hash=True)
class Text:
    """`y` is the baseline. The size shrinks if the words would be wider than `room`."""

    kind = "text"
    x: int
    y: int
    words: str
    size: float
    room: int
    fill: str
    anchor: str = "middle"  # Or "start" or "end".

    def __post_init__(self) -> None:
        self.size = min(self.size, round(self.room / _LETTER_WIDTH / len(self.words), 1))

    @property
    def width(self) -> int:
        return round(self.size * _LETTER_WIDTH * len(self.words))


@dataclass(slots=True, unsafe_hash=True)
class Stamp:
    """A drawing that a page holds once, so that a step need not send it again."""

    kind = "stamp"
    name: str
    x: float = 0
    y: float = 0
    scale: float = 1


@dataclass(slots=True)
class Group:
    """Shapes around an origin of their own. board.css moves a group by its `role`."""

    kind = "group"
    role: str
    shapes: Sequence["Shape"]
    x: float = 0
    y: float = 0
    is_passing: bool = False  # It is seen only while it moves, so a picture leaves it out.


Shape = Box | Oval | Polygon | Text | Stamp | Group
Drawings = Mapping[str, Sequence[Shape]]
